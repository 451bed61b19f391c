import type { Snapshot } from '#sim/battle/index.ts';
import type { Fighter } from './fighter.ts';

/** The marked enemy keeps its mark within these, so that the mark does not flicker in a crowd. */
const BENEFIT_OF_DOUBT = { seconds: 0.2, hpTimes: 2 };

/**
 * The first to reach a goal, of those whose HP will last the way at the rate at which they lose it.
 * Null if that one is in the dark.
 */
export function nextLeak(
  { leaking = [] }: Snapshot,
  fighters: ReadonlyMap<number, Fighter>,
  marked: Fighter | null,
): Fighter | null {
  let next: Fighter | null = null;
  let soonest = Infinity;
  for (const [id, seconds] of leaking) {
    const enemy = fighters.get(id);
    if (!enemy?.present) continue;
    const isMarked = enemy === marked;
    const lasts = enemy.hp * (isMarked ? BENEFIT_OF_DOUBT.hpTimes : 1) > enemy.hpLostPerSecond * seconds;
    const due = seconds - (isMarked ? BENEFIT_OF_DOUBT.seconds : 0);
    if (lasts && due < soonest) [next, soonest] = [enemy, due];
  }
  return next?.has('dark') ? null : next;
}
