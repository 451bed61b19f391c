// What `room.state` says of a spectator's wish for a seat, and of a seat that they have lost.
import * as z from 'zod';
import { seat } from './scalars.ts';

export const seatInterest = z.object({
  /** The host has yet to answer this. A null `seat` asks for any AI's. */
  ask: z.object({ seat: seat.nullable() }).optional(),
  /** Why the last request ended with no seat. */
  refused: z.enum(['declined', 'unavailable']).optional(),
  /** The host gave this seat of theirs to the AI, while they were `absent` or `present`. */
  lostSeat: z.object({ seat, was: z.enum(['absent', 'present']) }).optional(),
});

export type SeatInterest = z.infer<typeof seatInterest>;
