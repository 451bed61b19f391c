import { seatLook } from '#web/lib/art/seats.ts';
import type { Series } from '#web/lib/charts/series.ts';

export interface SeatedPlayer {
  playerId: string;
  seat: number;
  name: string;
}

const DASHES = ['', '9 4', '2 5', '10 4 2 4'];

/** A seat's line has its colour, its emblem and a dash of its own. */
export function lineOf({ seat, name }: SeatedPlayer): Omit<Series, 'values'> {
  const { colour, emblem } = seatLook(seat);
  return { name, colour, marker: emblem, dash: DASHES[seat] ?? '' };
}
