// Runs of UTC days on which the daily challenge was played.
import type { MatchRecord } from '#web/features/statistics/record.ts';

const MS_PER_DAY = 86_400_000;

const dayOf = (time: number): number => Math.floor(time / MS_PER_DAY);

/** The day is the challenge's own, so a match that runs past midnight counts for the day that it began. */
const daysPlayed = (records: readonly MatchRecord[]): Set<number> =>
  new Set(
    records.flatMap(({ daily, outcome }) =>
      daily && outcome !== 'abandoned' ? dayOf(Date.parse(daily)) : [],
    ),
  );

function runUpTo(days: ReadonlySet<number>, last: number): number {
  let length = 0;
  while (days.has(last - length)) length++;
  return length;
}

export function bestStreak(records: readonly MatchRecord[]): number {
  const days = daysPlayed(records);
  return Math.max(0, ...[...days].filter((day) => !days.has(day + 1)).map((day) => runUpTo(days, day)));
}

/** Yesterday's run stands until today is over. A clock that is slow may put the last day after today. */
export function currentStreak(records: readonly MatchRecord[], now: number): number {
  const days = daysPlayed(records);
  const last = Math.max(...days);
  return last >= dayOf(now) - 1 ? runUpTo(days, last) : 0;
}
