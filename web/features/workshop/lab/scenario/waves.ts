// What a scenario's line-up faces: a round's wave, a leader, or enemies chosen one by one.
import type { BattleSpec, Multipliers, PlayerSpec, RouteSpec } from '#sim/battle/index.ts';
import { lookup, type Content } from '#sim/content.ts';
import { GOAL, LOWER_GATE, sameTile, UPPER_GATE } from '#sim/grid.ts';
import { emptySpec, fillTemplate, frameOf, isFlyer, leaderSpec, type Wave } from '#sim/match/index.ts';
import { nth } from '#sim/nth.ts';
import {
  hasHiddenCore,
  leaderRoundOf,
  modeIdOf,
  resolveRuleset,
  roundOf,
  type ModeChoice,
} from '#sim/ruleset/index.ts';
import { bondSettingsOf, withBonds } from './bonds.ts';
import { mapFields, mapPlayers, modeOf, playersOf, type Scenario } from './scenario.ts';

export const FOES = ['wave', 'leader', 'enemies'] as const;
export const GATES = { lower: LOWER_GATE, upper: UPPER_GATE };
export const GROUP_NUMBERS = ['count', 'time', 'interval'] as const;
export const GROUP_LIMITS = { groups: 20, count: 50, time: 300, interval: 30 } as const;

export interface Group {
  enemyKey: string;
  count: number;
  /** Game seconds until the first, and between one and the next. */
  time: number;
  interval: number;
  gate: keyof typeof GATES;
}

/** It has a value for every kind of foe, so that any one setting can be changed alone. */
export interface WaveChoice extends ModeChoice {
  foe: (typeof FOES)[number];
  round: number;
  entryId: string;
  leaderId: string;
  groups: Group[];
}

/** In the place of a template's id. */
const CHOSEN_ENEMIES = 'enemies';

export const newGroup = (enemyKey: string): Group => ({
  enemyKey,
  count: 1,
  time: 3,
  interval: 3,
  gate: 'lower',
});

/** The rounds before the leader's. */
export const lastRoundOf = (content: Content, choice: ModeChoice): number =>
  Math.min(content.waveTemplates.length, leaderRoundOf(resolveRuleset(content, choice)) - 1);

export const leadersFor = (content: Content, choice: ModeChoice): string[] =>
  [...content.leaders.values()]
    .filter(({ hidden }) => !hidden || hasHiddenCore(resolveRuleset(content, choice)))
    .map(({ id }) => id);

/** A file may hold more than the page offers, and one more group could then pass a scenario's own limits. */
const fitsGroups = ({ spawns }: BattleSpec): boolean =>
  spawns.length <= GROUP_LIMITS.groups &&
  spawns.every((spawn) => GROUP_NUMBERS.every((name) => spawn[name] <= GROUP_LIMITS[name]));

export function waveChoiceOf(content: Content, spec: BattleSpec): WaveChoice {
  const [templateId, written = ''] = spec.waveId.split(':');
  const entry = content.waveEntries.get(written) ?? nth([...content.waveEntries.values()], 1);
  const isChosen = templateId === CHOSEN_ENEMIES && fitsGroups(spec);
  const foe = spec.bossId ? 'leader' : isChosen ? 'enemies' : 'wave';
  const chosen = (): Group[] =>
    spec.spawns.map(({ enemyKey, count, time, interval, routeIndex }) => {
      const gate = nth(spec.routes, routeIndex + 1).start.row === UPPER_GATE.row ? 'upper' : 'lower';
      return { enemyKey, count, time, interval, gate };
    });
  return {
    ...modeOf(spec),
    foe,
    round: Math.min(spec.round, lastRoundOf(content, modeOf(spec))),
    entryId: entry.id,
    leaderId: spec.bossId ?? nth([...content.leaders.keys()], 1),
    groups: foe === 'enemies' ? chosen() : [newGroup(entry.normal)],
  };
}

/** Against a leader every player stays. Any other field holds `player` alone. */
export function facing(content: Content, before: Scenario, player: PlayerSpec, choice: WaveChoice): Scenario {
  const against = choice.foe === 'leader' ? againstLeader : againstWave;
  const spec = mapPlayers(
    { ...against(content, before.spec, choice, player), modeId: modeIdOf(choice) },
    (each) =>
      withBonds(content, resolveRuleset(content, choice), rested(each), bondSettingsOf(content, each)),
  );
  return { spec, fieldId: spec.linked ? before.fieldId : spec.fieldId };
}

/** Without what a unite carries over. */
function rested({ units, summons, ...player }: PlayerSpec): PlayerSpec {
  return {
    ...player,
    colOffset: 0,
    units: units.map(({ carry: _, ...unit }) => unit),
    ...(summons && { summons: summons.map(({ carry: _, ...summon }) => summon) }),
  };
}

function againstWave(
  content: Content,
  before: BattleSpec,
  choice: WaveChoice,
  player: PlayerSpec,
): BattleSpec {
  const { boss: _boss, linked: _linked, ...spec } = before;
  const round = Math.min(choice.round, lastRoundOf(content, choice));
  const entry = lookup(content.waveEntries, choice.entryId);
  const { enemies: mods, battleSeconds } = roundOf(resolveRuleset(content, choice), round);
  const isChosen = choice.foe === 'enemies';
  const wave = isChosen
    ? chosenWave(content, choice, mods)
    : fillTemplate(nth(content.waveTemplates, round), entry, mods, content);
  const lastSpawn = Math.max(
    0,
    ...wave.spawns.map(({ time, count, interval }) => time + (count - 1) * interval),
  );
  return {
    ...{ ...spec, ...frameOf('normal'), ...wave, round, bossId: null },
    timeLimit: (battleSeconds ?? 0) + (isChosen ? lastSpawn : 0),
    players: [{ ...player, side: 'L' }],
  };
}

function chosenWave(content: Content, choice: WaveChoice, mods: Multipliers): Wave {
  const routes: RouteSpec[] = [];
  const spawns = choice.groups.map(({ gate, ...group }) => ({
    ...group,
    routeIndex: routes.push(routeFrom(content, gate, isFlyer(content, group.enemyKey))) - 1,
    mods,
  }));
  return { waveId: `${CHOSEN_ENEMIES}:${choice.entryId}`, spawns, routes };
}

/** The way that the rounds' own walkers or flyers take. */
function routeFrom({ waveTemplates }: Content, gate: Group['gate'], flies: boolean): RouteSpec {
  const usual = waveTemplates
    .flatMap(({ actions }) => actions)
    .find(
      (action) =>
        'slot' in action && action.slot.endsWith('F') === flies && sameTile(action.route.start, GATES[gate]),
    );
  return usual?.route ?? { start: GATES[gate], steps: [], end: GOAL };
}

function againstLeader(content: Content, before: BattleSpec, choice: WaveChoice): BattleSpec {
  const allowed = leadersFor(content, choice);
  const leader = lookup(
    content.leaders,
    allowed.includes(choice.leaderId) ? choice.leaderId : nth(allowed, 1),
  );
  const ruleset = resolveRuleset(content, choice);
  const round = leaderRoundOf(ruleset) + (leader.hidden ? 1 : 0);
  const entry = lookup(content.waveEntries, choice.entryId);
  const { kind, enemies, battleSeconds } = roundOf(ruleset, round);
  const waveFor = (players: readonly PlayerSpec[]): Wave =>
    fillTemplate(leader[players.length > 1 ? 'pair' : 'solo'], entry, enemies, content);
  const spec = mapFields(before, ({ players }) => {
    const { spawns, routes } = waveFor(players);
    return { spawns, routes };
  });
  const players = playersOf(spec);
  const { lp } = nth([...content.strategies.values()], 1);
  return {
    ...{ ...spec, ...frameOf(kind), round, timeLimit: battleSeconds },
    waveId: waveFor(spec.players).waveId,
    ...leaderSpec(ruleset, leader.id, players.length, before.boss?.teamLp ?? lp * players.length),
  };
}

/** An empty board on the first stage, against the first round. */
export function blankScenario(content: Content, rules: string): Scenario {
  const player: PlayerSpec = {
    playerId: 'lab',
    seat: 0,
    side: 'L',
    colOffset: 0,
    bandId: null,
    bonds: [],
    units: [],
  };
  const modeId = modeIdOf({ mode: 'solo', difficulty: content.usualMode.difficulty });
  const stageId = nth([...content.stages.keys()], 1);
  const spec = {
    ...emptySpec({ fieldId: 'lab', kind: 'normal', modeId, round: 1, stageId }),
    rules,
    players: [player],
  };
  return facing(content, { spec, fieldId: spec.fieldId }, player, waveChoiceOf(content, spec));
}
