import * as z from 'zod';
import { col, id, row, uid } from './scalars.ts';

const tile = z.object({ what: z.literal('tile'), ownerId: id, row, col });
/** Of the sender's own shop or free pick. It is named, so a refresh that crosses it gives no other card away. */
const card = z.object({ what: z.literal('card'), kind: z.enum(['chess', 'item']), id });
const piece = z.object({ what: z.literal('piece'), ownerId: id, uid });
const named = z.object({ what: z.enum(['bond', 'enemy']), id });

export const pingTarget = z.discriminatedUnion('what', [tile, card, piece, named]);

/** A reader may not see the piece, so the room says what it is. A stand-in has the id that it is shown under. */
export const pinged = z.discriminatedUnion('what', [
  tile,
  card,
  piece.extend({ kind: z.enum(['chess', 'item', 'token']), id }),
  named,
]);

export type PingTarget = z.infer<typeof pingTarget>;
export type Pinged = z.infer<typeof pinged>;
