// What a room tells its players of the daily challenge.
import * as z from 'zod';
import { UNRANKED_CAUSES, type DailyResult } from '#sim/match/views/view-types.ts';
import { amount, counter, id } from './scalars.ts';

export const dailyState = z.object({
  /** In UTC, as YYYY-MM-DD. A lobby moves on to the next day at `endsAt`. */
  date: id,
  endsAt: amount,
  twist: id,
  /** Whether the running match is ranked, or in a lobby the next one. */
  counts: z.boolean(),
  /** The players who have had their attempt of this day. */
  repeaters: z.array(id),
  /** The last match's replay holds the day's seed, and is withheld until then. */
  replayAt: amount.optional(),
});

export const dailyResult = z.object({
  date: id,
  entryId: id,
  score: counter,
  parts: z.object({ rounds: counter, leader: counter, lp: counter, speed: counter }),
  unranked: z.enum(UNRANKED_CAUSES).optional(),
}) satisfies z.ZodType<DailyResult>;

export type DailyState = z.infer<typeof dailyState>;
