import type { NumberKind } from '../colours.ts';
import type { Place } from '../plot.ts';

export interface Tally {
  targetId: number;
  kind: NumberKind;
  amount: number;
  /** Where it starts to rise. */
  place: Place;
  bornAt: number;
  /** Counts the tallies of its target that were alive before it, so that they do not cover each other. */
  lane: number;
}

export const TALLY_MS = 600;
const SUM_MS = 250;
const MOST_TALLIES = 28;

/** The numbers in the air. Hits of one kind on one target in quick succession share a number. */
export class Tallies {
  private readonly tallies: Tally[] = [];

  /** False if the amount joins a number that is already there. */
  add(targetId: number, kind: NumberKind, amount: number, place: Place, now: number): boolean {
    const own = this.alive(now).filter((tally) => tally.targetId === targetId);
    const open = own.find((tally) => tally.kind === kind && now - tally.bornAt < SUM_MS);
    if (open) open.amount += amount;
    else if (this.tallies.length < MOST_TALLIES) {
      this.tallies.push({ targetId, kind, amount, place, bornAt: now, lane: (own.at(-1)?.lane ?? -1) + 1 });
    }
    return !open;
  }

  alive(now: number): readonly Tally[] {
    while (this.tallies[0] && now - this.tallies[0].bornAt >= TALLY_MS) this.tallies.shift();
    return this.tallies;
  }
}
