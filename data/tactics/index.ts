import { forAll, passive, type Effect, type Expiry } from '#sim/effects/index.ts';
import {
  addLayers,
  gainFreeRefreshes,
  gainFunds,
  grantOperator,
  grantRandomItem,
  lasts,
  namedBonds,
  onPick,
  upgradesNextBuy,
} from '#sim/effects/prep/index.ts';
import type { TacticDef } from '#sim/match/drafts/choice-types.ts';
import type { TerrainChange } from '#sim/terrain.ts';
import {
  anyRowHolds,
  changeTerrain,
  debuffEnemies,
  handHoldsAtLeast,
  handIsEmpty,
  passiveAtFullHp,
  unitsHealWhenHurt,
} from './effects.ts';
import { switchOnTurret } from './turret.ts';

const until = (expiry: Expiry, effect: Effect): Effect =>
  lasts({ key: 'effect', from: 'picked', expiry }, effect);
const permanently = (effect: Effect): Effect => until({ kind: 'never' }, effect);

function card(
  series: string,
  reach: 'team' | 'picker',
  lateWeight: number,
  effect: Effect,
  variant?: string,
): TacticDef {
  return {
    id: variant ? `${series}-${variant}` : series,
    series,
    team: reach === 'team',
    lateWeight,
    effects: [effect],
  };
}

/** Each is named after its first bond. */
const PLEDGES: readonly [layers: number, lateWeight: number, bonds: readonly [string, ...string[]]][] = [
  [8, 2, ['leviathan', 'sortie', 'seawall']],
  [8, 1, ['foundry', 'almanac', 'buoy']],
  [8, 3, ['rime', 'charter', 'rekindle']],
  [10, 1, ['pyre', 'charter']],
  [10, 3, ['broadside', 'witchlight']],
  [10, 1, ['surge', 'spyglass']],
  [10, 1, ['fogbank', 'sortie']],
  [12, 2, ['muster']],
];

/** Late weights. */
const RECRUITS = {
  pyre: 1,
  surge: 2,
  foundry: 1,
  rime: 2,
  broadside: 1,
  leviathan: 3,
  fogbank: 2,
  muster: 1,
};

const HEXES = [
  { rank: 'all', atkPct: -5, def: -100, res: -3 },
  { rank: 'elite', atkPct: -6, def: -150, res: -5 },
  { rank: 'leader', atkPct: -7, def: -200, res: -7 },
] as const;

const EARTHWORKS: Record<string, TerrainChange> = {
  clear: 'clearCrates',
  'clear-left': 'clearLeftCrates',
  raise: 'raiseCrates',
  flatten: 'flattenRightPlatforms',
  drain: 'drain',
  still: 'stopBlowers',
};

const pledges = PLEDGES.map(([amount, weight, bonds]) => {
  const gain = onPick(addLayers({ to: namedBonds(...bonds), amount, unconditional: true }));
  return { ...card('pledge', 'team', weight, gain, bonds[0]), bonds };
});

const recruits = Object.entries(RECRUITS).map(([bond, weight]) => ({
  ...card('recruit', 'picker', weight, onPick(grantOperator({ bond, anyTierIfNone: true })), bond),
  bonds: [bond],
}));

export const tactics: TacticDef[] = [
  card('kit-issue', 'team', 4, onPick(grantRandomItem({ count: 2, tier: 1 }))),
  ...pledges,
  card('prize-share', 'team', 3, onPick(gainFunds(1))),
  card('fair-wind', 'team', 4, onPick(gainFreeRefreshes(2))),
  card('fine-work', 'picker', 2, permanently(upgradesNextBuy('item'))),
  card('commission', 'picker', 4, permanently(upgradesNextBuy('chess'))),
  ...recruits,
  card('salt-cure', 'team', 1, permanently(unitsHealWhenHurt(50))),
  card('full-hold', 'team', 1, permanently(forAll(passive({ ignoreRes: 20 }, handHoldsAtLeast(3))))),
  card('clear-decks', 'team', 2, permanently(forAll(passive({ ignoreDefPct: 30 }, handIsEmpty)))),
  card('line-abreast', 'team', 1, permanently(forAll(passive({ redeployTimes: 0.5 }, anyRowHolds(3))))),
  card('fresh-paint', 'team', 1, permanently(forAll(passiveAtFullHp({ atkPct: 30, defPct: 30 })))),
  ...HEXES.flatMap(({ rank, atkPct, def, res }) =>
    Object.entries({ atk: { atkPct }, def: { def }, res: { res } }).map(([stat, mods]) =>
      card('hex', 'picker', 0, permanently(debuffEnemies(rank, mods)), `${rank}-${stat}`),
    ),
  ),
  ...Object.entries(EARTHWORKS).map(([variant, terrain]) => ({
    ...card('earthworks', 'picker', 0, onPick(changeTerrain(terrain)), variant),
    terrain,
  })),
  card('earthworks', 'picker', 0, until({ kind: 'perfectBattles', left: 5 }, switchOnTurret), 'turret'),
  card(
    'earthworks',
    'picker',
    0,
    until({ kind: 'leakyBattles', left: 2 }, forAll(passive({ defPct: 40 }))),
    'sandbags',
  ),
];
