import * as z from 'zod';
import {
  END_REASONS,
  GOAL_STATES,
  RESULT_LIMITS,
  type BattleResult,
} from '#sim/battle/output/result-types.ts';
import { SPAWN_TAGS, UNSCALED, type BattleSpec, type BondState } from '#sim/battle/spec.ts';
import { SOURCE_KINDS } from '#sim/effects/lasting.ts';
import { TERRAIN_CHANGES } from '#sim/terrain.ts';
import {
  amount,
  byId,
  col,
  counter,
  dir,
  fieldId,
  fieldKind,
  id,
  rect,
  row,
  seat,
  side,
  uid,
} from './scalars.ts';

export const multipliers = z.object({ hp: amount, atk: amount, def: amount, res: amount, speed: amount });
export const point = z.object({ row: z.number(), col: z.number() });
export const spawnTag = z.enum(SPAWN_TAGS);
export const terrain = z.array(z.enum(TERRAIN_CHANGES));
export const lastingRefs = z.array(
  z.object({ source: z.object({ kind: z.enum(SOURCE_KINDS), id }), key: z.string() }),
);

export const bondState = z.object({
  bondId: id,
  count: counter,
  active: z.boolean(),
  tier: counter,
  layers: counter,
}) satisfies z.ZodType<BondState>;

export const unitSpec = z.object({
  uid,
  id,
  golden: z.boolean(),
  row,
  col,
  dir,
  skillIndex: counter,
  items: z.array(z.object({ id, golden: z.boolean() })),
  moduleId: id.optional(),
  potential: counter.optional(),
  cultivation: counter.optional(),
  standIn: z.boolean().optional(),
  tier: z.literal([1, 2, 3, 4, 5, 6]).optional(),
  carry: z.object({ hpPct: amount, sp: amount, alive: z.boolean() }).optional(),
});

export const summonSpec = z.object({
  uid,
  id,
  ownerUid: uid,
  row,
  col,
  dir,
  carry: z.object({ sp: amount }).optional(),
});

export const goalSpec = z.object({ id, amount: counter, enemyKey: id.optional(), operatorId: id.optional() });
export const goalStatus = z.object({ id, state: z.enum(GOAL_STATES), figure: counter });

export const playerSpec = z.object({
  playerId: id,
  seat,
  side,
  colOffset: z.int(),
  bonds: z.array(bondState),
  bandId: id.nullable(),
  units: z.array(unitSpec),
  summons: z.array(summonSpec).optional(),
  playerEffects: lastingRefs.optional(),
  terrain: terrain.optional(),
  held: counter.optional(),
  operatorsGained: counter.optional(),
  goals: z.array(goalSpec).max(RESULT_LIMITS.goals).optional(),
});

export const spawnSpec = z.object({
  time: amount,
  enemyKey: id,
  routeIndex: counter,
  count: counter,
  interval: amount,
  mods: multipliers,
  tag: spawnTag.optional(),
  bounty: z.object({ coins: counter, ownerId: id }).optional(),
  sourcePlayerId: id.optional(),
});

const routeStep = z.discriminatedUnion('do', [
  point.extend({ do: z.literal('move') }),
  z.object({ do: z.literal('wait'), seconds: amount }),
  z.object({ do: z.literal('disappear') }),
  point.extend({ do: z.literal('appear') }),
]);

export const linkedSpec = z.object({
  fieldId,
  seed: z.uint32(),
  players: z.array(playerSpec),
  spawns: z.array(spawnSpec),
  routes: z.array(z.object({ start: point, steps: z.array(routeStep), end: point.nullable() })),
});

export const battleSpec = linkedSpec.extend({
  v: z.literal(1),
  battleId: id,
  kind: fieldKind,
  modeId: id,
  round: counter,
  stageId: id,
  rect,
  timeLimit: amount.nullable(),
  flags: z.object({ layerGainsEnabled: z.boolean(), dpInit: amount, dpPerSec: amount, dpMax: amount }),
  enemyOverrides: z.record(id, multipliers.partial()),
  waveId: id,
  bossId: id.nullable(),
  rules: z.string(),
  night: z.literal(true).optional(),
  boss: z.object({ poolHp: amount, poolMax: amount, teamLp: amount }).optional(),
  linked: linkedSpec.optional(),
}) satisfies z.ZodType<BattleSpec>;

// A result's schema checks its shape and size, and fills in what a report leaves out. Whether the figures
// could be true is for the room to judge.
const figure = z.number().default(0);
const list = <Item extends z.ZodType>(item: Item, max: number) => z.array(item).max(max).default([]);

export const leak = z.object({
  enemyKey: id,
  mods: multipliers.default(UNSCALED),
  lpr: z.number().default(1),
  counted: z.boolean().default(true),
  tag: spawnTag.optional(),
  sourcePlayerId: id.optional(),
});

export const playerResult = z.object({
  killed: figure,
  total: figure,
  resolved: figure,
  perfect: z.boolean().default(false),
  leaked: list(leak, RESULT_LIMITS.leaks),
  layerGains: byId(z.number(), RESULT_LIMITS.layerGains).default({}),
  coins: figure,
  damageDealt: figure,
  bossDamage: figure,
  healingDone: figure,
  deaths: figure,
  unitsEnd: list(
    z.object({ uid, hpPct: figure, sp: figure, alive: z.boolean().default(true) }),
    RESULT_LIMITS.unitsEnd,
  ),
  unitStats: list(
    z.object({ uid, dealt: figure, taken: figure, healed: figure, kills: figure }),
    RESULT_LIMITS.unitStats,
  ),
  goals: z.array(goalStatus).max(RESULT_LIMITS.goals).optional(),
});

export const battleResult = z.object({
  time: figure,
  reason: z.enum(END_REASONS).default('cleared'),
  killed: figure,
  total: figure,
  resolved: figure,
  unspawned: list(z.object({ enemyKey: id, sourcePlayerId: id.optional() }), RESULT_LIMITS.unspawned),
  bossHpLeft: z.number().nullable().default(null),
  teamLpLeft: z.number().nullable().default(null),
  perPlayer: byId(playerResult, RESULT_LIMITS.players),
}) satisfies z.ZodType<BattleResult>;
