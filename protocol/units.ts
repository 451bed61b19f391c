// Pieces, as their owner holds them and as they stand on a field before a battle.
import * as z from 'zod';
import type { BossMate, PrepUnit, UnitStatsView } from '#sim/match/views/view-types.ts';
import { terrain } from './battle.ts';
import { amount, col, counter, dir, id, row, side, uid } from './scalars.ts';

export const cardKind = z.enum(['chess', 'item']);
const pieceKind = z.enum([...cardKind.options, 'token']);
export const wornItem = z.object({ uid, id, golden: z.boolean() });
export const kit = z
  .object({ skillIndex: counter, moduleId: id, potential: counter, cultivation: counter, standIn: id })
  .partial();
export const piece = wornItem.extend({
  kind: pieceKind,
  tier: counter,
  items: z.array(wornItem).optional(),
  kit: kit.optional(),
  ownerUid: uid.optional(),
  count: counter.optional(),
});
export const placedPiece = piece.extend({ row, col, dir });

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
  moduleId: id.optional(),
  items: z.array(id).optional(),
}) satisfies z.ZodType<PrepUnit>;

export const bossMate = z.object({
  playerId: id,
  side,
  terrain,
  units: z.array(prepUnit),
  board: z.array(placedPiece),
}) satisfies z.ZodType<BossMate>;

/** They are only shown, so no figure is a reason to refuse the message. */
const figure = z.number();
export const shownStats = z.object({
  maxHp: figure,
  atk: figure,
  def: figure,
  res: figure,
  interval: figure,
  blockCnt: figure,
  moveSpeed: figure,
});

export const unitStatsEntry = shownStats.extend({
  id: counter,
  uid: uid.nullable(),
  defId: id,
  hp: figure,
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
