// The golden battles. They follow from the content alone, and run wherever the rules do.
import { rulesetContent } from '#data/rulesets.ts';
import { Random } from '#sim/battle/tick/random.ts';
import { STANDARD_DP, type BattleSpec, type LinkedSpec, type PlayerSpec } from '#sim/battle/spec.ts';
import type { Content } from '#sim/content.ts';
import { FIELD_RECTS, GOAL, LOWER_GATE, UNITE_COL_SHIFT, type FieldKind } from '#sim/grid.ts';
import { hashOf } from '#sim/match/random.ts';
import type { LeaderDef, WaveTemplate } from '#sim/match/rounds/wave-defs.ts';
import { fillTemplate, type Wave } from '#sim/match/rounds/waves.ts';
import { nth } from '#sim/nth.ts';
import type { StageDef } from '#sim/stage.ts';
import { deal, dealBoard, type Deck } from './boards.ts';

const MODE = { mode: 'coop', difficulty: 'HARD' } as const;
const ROUNDS = rulesetContent.rulesets[MODE.mode][MODE.difficulty].rounds;
const NORMAL_ROUNDS = [5, 8, 11, 13];
const UNITE_ROUND = 10;
const LEADER_ROUND = 14;
const BOUNTIES = 3;
/** Little, so that a leader that is not beaten soon ends the battle. */
const TEAM_LP = 8;

/** By name: four rounds and a unite on each stage, and each leader against one player and against a team. */
export function goldenScenes(content: Content): Map<string, BattleSpec> {
  const deck: Deck = { content, dealt: new Map() };
  const specs = [
    ...[...content.stages.values()].flatMap((stage) => [
      ...NORMAL_ROUNDS.map((round) => normalScene(deck, stage, round)),
      uniteScene(deck, stage),
    ]),
    ...[...content.leaders.values()].flatMap((leader, index) => [
      leaderScene(deck, leader, 1),
      leaderScene(deck, leader, 2 + (index % 3)),
    ]),
  ];
  return new Map(specs.map((spec) => [spec.battleId, spec]));
}

function normalScene(deck: Deck, stage: StageDef, round: number): BattleSpec {
  const name = `${stage.id}/round-${round}`;
  const field = dealField(deck, name, stage, [0], dealWave(deck, templateOf(deck, round), round));
  return { ...frameOf(name, 'normal', stage, round), ...field };
}

/** Two helpers, some hurt and some down, against a wave that crosses both boards. */
function uniteScene(deck: Deck, stage: StageDef): BattleSpec {
  const name = `${stage.id}/unite`;
  const { spawns } = dealWave(deck, templateOf(deck, UNITE_ROUND), UNITE_ROUND);
  const start = { ...LOWER_GATE, col: LOWER_GATE.col + UNITE_COL_SHIFT };
  const field = dealField(deck, name, stage, [0, 1], {
    routes: [{ start, steps: [{ do: 'move', ...LOWER_GATE }], end: GOAL }],
    spawns: spawns.map((spawn, index) => ({
      ...spawn,
      routeIndex: 0,
      sourcePlayerId: `p${3 + (index % 2)}`,
    })),
  });
  return { ...frameOf(name, 'unite', stage, UNITE_ROUND), ...field, players: field.players.map(wornOut) };
}

function wornOut(player: PlayerSpec): PlayerSpec {
  const units = player.units.map((unit, index) => {
    const quarters = index % 5;
    return { ...unit, carry: { hpPct: quarters / 4, sp: 3 * quarters, alive: quarters > 0 } };
  });
  return { ...player, units };
}

function leaderScene(deck: Deck, leader: LeaderDef, players: number): BattleSpec {
  const name = `${leader.id}/${players}-player`;
  const stage = deal(deck, 'stages', deck.content.stages.values());
  const fieldOf = (fieldId: string, seats: number[]): LinkedSpec => {
    const wave = dealWave(deck, seats.length > 1 ? leader.pair : leader.solo, LEADER_ROUND);
    return { ...dealField(deck, `${name}/${fieldId}`, stage, seats, wave), fieldId };
  };
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const pool = leader.pool[players > 1 ? MODE.difficulty : 'NORMAL'] * players;
  return {
    ...frameOf(name, leader.hidden ? 'hidden' : 'boss', stage, LEADER_ROUND),
    ...fieldOf('b1', seats.slice(0, 2)),
    ...(players > 2 && { linked: fieldOf('b2', seats.slice(2)) }),
    bossId: leader.id,
    boss: { poolHp: pool, poolMax: pool, teamLp: TEAM_LP * players },
  };
}

const templateOf = ({ content }: Deck, round: number): WaveTemplate =>
  content.waveTemplates[round - 1] as WaveTemplate;

function dealWave(deck: Deck, template: WaveTemplate, round: number): Wave {
  const { content } = deck;
  const bounties = Array.from({ length: round === LEADER_ROUND ? 0 : BOUNTIES }, () => {
    const { enemy, pay } = deal(deck, 'bounties', content.bounties.values());
    return { enemyKey: enemy, bounty: { coins: pay, ownerId: 'p1' } };
  });
  const entry = deal(deck, 'entries', content.waveEntries.values());
  return fillTemplate(template, entry, nth(ROUNDS, round).enemies, content, bounties);
}

function dealField(
  deck: Deck,
  name: string,
  stage: StageDef,
  seats: number[],
  { spawns, routes }: Omit<Wave, 'waveId'>,
): LinkedSpec {
  const random = new Random(hashOf(`boards:${name}`));
  const players = seats.map((seat, index) => dealBoard(deck, random, stage, seat, index === 0 ? 'L' : 'R'));
  return { fieldId: 'golden', seed: hashOf(name), players, spawns, routes };
}

function frameOf(
  name: string,
  kind: FieldKind,
  stage: StageDef,
  round: number,
): Omit<BattleSpec, keyof LinkedSpec> {
  return {
    ...{ v: 1, battleId: name, kind, round, stageId: stage.id, rect: FIELD_RECTS[kind] },
    ...{ modeId: 'golden', waveId: 'golden', rules: 'golden', enemyOverrides: {}, bossId: null },
    timeLimit: nth(ROUNDS, round).battleSeconds,
    flags: { layerGainsEnabled: kind === 'normal', ...STANDARD_DP },
  };
}
