import * as z from 'zod';
import { amount, counter, seat } from './scalars.ts';

export const roundOutcome = z.object({
  /** Those who fought. */
  seats: z.array(
    z.object({
      seat,
      /** As the prep opened. */
      lp: amount,
      places: counter,
      /** The LP that its leaks cost, even if it had fewer. 0 in a leader round, whose cost is the team's. */
      loss: amount,
      /** Of its leaks, by their LP: those that the unite stopped. */
      stopped: amount,
    }),
  ),
  /** In a leader round: the pool and the team's LP at its end. */
  leader: z.object({ hpLeft: amount, lpLeft: amount }).optional(),
});
export type RoundOutcome = z.infer<typeof roundOutcome>;
