import type { ResultView } from '#sim/match/index.ts';

/** The round in which a match was lost. Null if it ended in any other way. */
export function lostRoundOf({ reason, lastRound, roundsPassed }: ResultView): number | null {
  if (reason === 'defeat') return lastRound;
  return reason === 'eliminated' ? roundsPassed + 1 : null;
}
