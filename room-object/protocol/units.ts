// Pieces as they stand on a field before a battle.
import * as z from 'zod';
import type { BossMate, PrepUnit, UnitStatsView } from '#sim/match/view-types.ts';
import { terrain } from './battle.ts';
import { amount, counter, dir, id, side, uid } from './scalars.ts';

export const pieceKind = z.enum(['chess', 'item']);

export const prepUnit = z.object({
  id: counter,
  kind: pieceKind,
  side: z.enum(['ally', 'enemy']),
  ownerId: id.nullable(),
  defId: id,
  uid: uid.optional(),
  tier: counter,
  golden: z.boolean(),
  x: z.number(),
  y: z.number(),
  facing: z.literal([1, -1]),
  dir,
  maxHp: amount,
  skillIndex: counter.optional(),
  items: z.array(id).optional(),
}) satisfies z.ZodType<PrepUnit>;

export const bossMate = z.object({
  playerId: id,
  side,
  terrain,
  units: z.array(prepUnit),
}) satisfies z.ZodType<BossMate>;

const shownStats = z.object({
  maxHp: amount,
  atk: amount,
  def: amount,
  res: z.number(),
  interval: amount,
  blockCnt: amount,
  moveSpeed: amount,
});

const unitStatsEntry = shownStats.extend({
  id: counter,
  uid: uid.nullable(),
  defId: id,
  hp: amount,
  alive: z.boolean(),
  base: shownStats,
  range: z
    .array(z.tuple([z.number(), z.number()]).readonly())
    .readonly()
    .optional(),
  dir: dir.optional(),
});

export const unitStatsView = z.object({
  round: counter,
  units: z.array(unitStatsEntry),
}) satisfies z.ZodType<UnitStatsView>;
