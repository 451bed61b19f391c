import type { NumberKind } from '../colours.ts';
import type { Place } from '../plot.ts';

export interface Tally {
  targetId: number;
  kind: NumberKind;
  amount: number;
  /** Where it starts to rise. */
  place: Place;
  bornAt: number;
}

export const TALLY_MS = 600;
const SUM_MS = 250;
const MOST_TALLIES = 24;
/** Art units that a number keeps to itself. */
const ROOM = { width: 52, height: 22 };
/** Where a number may stand, in rooms from its target's head, best first. */
// prettier-ignore
const SEATS = [[0, 0], [0, -1], [1, 0], [-1, 0], [0.5, 1], [1, -1], [-1, -1]] as const;

const crowds = (a: Place, b: Place): boolean =>
  Math.abs(a.x - b.x) < (ROOM.width - 1) * a.scale && Math.abs(a.y - b.y) < (ROOM.height - 1) * a.scale;

/** The numbers in the air. Hits of one kind on one target in quick succession share a number. */
export class Tallies {
  private tallies: Tally[] = [];

  /** False if the amount joins a number that is already there. */
  add(targetId: number, kind: NumberKind, amount: number, head: Place, now: number): boolean {
    const open = this.alive(now).find(
      (tally) => tally.targetId === targetId && tally.kind === kind && now - tally.bornAt < SUM_MS,
    );
    if (open) {
      open.amount += amount;
      return false;
    }
    const { x, y, scale } = head;
    const seats = SEATS.map(([across, down]) => ({
      x: x + across * ROOM.width * scale,
      y: y + down * ROOM.height * scale,
      scale,
    }));
    const place = seats.find((seat) => !this.tallies.some((tally) => crowds(seat, tally.place))) ?? head;
    // With no seat free, the newest number takes the best one over.
    this.tallies = this.tallies.filter((tally) => !crowds(place, tally.place)).slice(1 - MOST_TALLIES);
    this.tallies.push({ targetId, kind, amount, place, bornAt: now });
    return true;
  }

  alive(now: number): readonly Tally[] {
    while (this.tallies[0] && now - this.tallies[0].bornAt >= TALLY_MS) this.tallies.shift();
    return this.tallies;
  }
}
