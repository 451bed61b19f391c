// A battle's figures, grouped as the charts and the map show them.
import type { Leak, Point, Sample } from '#sim/battle/index.ts';
import type { Tile } from '#sim/grid.ts';
import { groupBy } from '#sim/group-by.ts';

const MOST_PERIODS = 30;
/** Game seconds. Over less than the first, a rate follows single attacks. */
const PERIODS = [2, 5, 10, 20, 30, 60, 120];

export interface Period {
  from: Sample;
  to: Sample;
}

/** Of equal length, but for the last: it also takes a rest too short to give a fair rate. */
export function periodsOf(samples: readonly Sample[]): Period[] {
  const length = PERIODS.find((each) => samples.length <= each * MOST_PERIODS) ?? samples.length;
  const last = samples.at(-1);
  const ends = samples.filter(
    (sample) =>
      sample === last || (sample.time % length === 0 && sample.time + length / 2 <= (last?.time ?? 0)),
  );
  return ends.map((to, index) => ({ from: ends[index - 1] ?? { time: 0, dealt: {}, taken: 0 }, to }));
}

/** How fast a running total rose in each period, by the game second. */
export const ratesOf = (periods: readonly Period[], totalAt: (sample: Sample) => number): number[] =>
  periods.map(({ from, to }) => Math.round((totalAt(to) - totalAt(from)) / (to.time - from.time)));

const tileUnder = ({ x, y }: Point): Tile => ({ row: Math.round(y), col: Math.round(x) });
const tileKey = (point: Point): string => Object.values(tileUnder(point)).join();

/** The most first. */
export function countsByTile(points: readonly Point[]): (Tile & { count: number })[] {
  return [...groupBy(points, tileKey).values()]
    .flatMap((alike) => alike.slice(0, 1).map((first) => ({ ...tileUnder(first), count: alike.length })))
    .sort((a, b) => b.count - a.count);
}

export interface LeakGroup {
  first: Leak;
  leaks: Leak[];
  /** The mean. */
  hpShare: number;
}

/** Enemies of one kind that got through for one reason, the earliest first. */
export function groupLeaks(all: readonly Leak[]): LeakGroup[] {
  return [...groupBy(all, ({ enemyKey, cause }) => `${enemyKey} ${cause}`).values()].flatMap((leaks) => {
    const hpShare = leaks.reduce((total, leak) => total + leak.hpShare, 0) / leaks.length;
    return leaks.slice(0, 1).map((first) => ({ first, leaks, hpShare }));
  });
}
