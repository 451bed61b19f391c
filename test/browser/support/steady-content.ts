// Content whose outcomes need no luck: any fielded operator stops a whole wave, and nobody runs out of LP.
// It borrows released ids for their names and figures, and no shipped number, so new content cannot change it.
import { catalog, lookup, type Content, type OperatorDef, type Tier } from '#sim/content.ts';
import { drawRange } from '#sim/grid.ts';
import type { LeaderDef, WaveTemplate } from '#sim/match/rounds/wave-defs.ts';
import { BRANCHES, enemy, LOWER_LANE, operator, plainContent } from '#test/fixtures/match-content.ts';

const STEADY_LP = 99;
export const WAVE_SIZE = 5;
/** In game seconds. Round 1 and the leader last long enough to be interrupted, and the rest are brief. */
const SPAWN_INTERVAL = { first: 8, later: 0.5 };
const LEADER_ARRIVES = 100;

const CAST = [
  ['pennant', 'oilskin', 'hawser', 'sleet'],
  ['tinder', 'fathom'],
  ['kedge', 'grapeshot'],
  ['stoker', 'farsight'],
  ['pharos', 'icebreaker'],
  ['commodore', 'squall'],
];

const REACH = 9;
const fullRow = '#'.repeat(2 * REACH + 1);
const everywhere = drawRange(
  ...Array.from({ length: 2 * REACH + 1 }, (_, row) =>
    row === REACH ? `${'#'.repeat(REACH)}O${'#'.repeat(REACH)}` : fullRow,
  ),
);
const branch = { ...BRANCHES.melee, id: 'brawler', range: everywhere, attackTime: 0.5 };

const operators = CAST.flatMap((ids, index) =>
  ids.map((id, place): OperatorDef =>
    operator(id, { tier: (index + 1) as Tier, bonds: [place % 2 ? 'rime' : 'pyre'], branch }),
  ),
);

const waveTemplates = plainContent.waveTemplates.map(({ id }, index): WaveTemplate => {
  const interval = index === 0 ? SPAWN_INTERVAL.first : SPAWN_INTERVAL.later;
  return { id, actions: [{ enemy: 'sand-grub', count: WAVE_SIZE, start: 1, interval, route: LOWER_LANE }] };
});

function lateLeader(id: string): LeaderDef {
  const leader = lookup(plainContent.leaders, id);
  const late = (template: WaveTemplate): WaveTemplate => ({
    ...template,
    actions: template.actions.map((action) => ({ ...action, start: LEADER_ARRIVES })),
  });
  const pool = { FUNNY: 2000, NORMAL: 2000, HARD: 2000, ABYSS: 2000 };
  return { ...leader, pool, solo: late(leader.solo), pair: late(leader.pair) };
}

export const steadyContent: Content = {
  ...plainContent,
  operators: catalog(operators),
  enemies: catalog([
    enemy('sand-grub', { hp: 50, def: 0 }),
    ...[...plainContent.leaders.keys()].map((id) => lookup(plainContent.enemies, id)),
  ]),
  items: catalog([...plainContent.items.values()].filter(({ offShop }) => !offShop)),
  // The gist of Ice Toll names its bond.
  strategies: catalog(
    [...plainContent.strategies.values()].map((each) => ({
      ...each,
      lp: STEADY_LP,
      ...(each.id === 'ice-toll' && { bond: 'rime' }),
    })),
  ),
  stages: catalog([{ ...lookup(plainContent.stages, 'yard'), id: 'gannet-quay' }]),
  leaders: catalog([...plainContent.leaders.keys()].map(lateLeader)),
  waveEntries: catalog(
    [...plainContent.waveEntries.values()].map((entry) => {
      return { ...entry, normal: 'sand-grub', elite: 'sand-grub', special: 'sand-grub' };
    }),
  ),
  waveTemplates,
};

/** The name under which the site imports it, in place of `#data/index.ts`. */
export { steadyContent as content };
