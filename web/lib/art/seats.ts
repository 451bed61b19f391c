// What tells one player's things from another's: a colour, and an emblem for those who cannot see it.

export interface SeatLook {
  /** The same as `--seat-N` in the style sheet. */
  colour: string;
  /** Path data within 10 units of the origin. */
  emblem: string;
}

const FIRST: SeatLook = {
  colour: '#ffb62e',
  emblem: 'M-9.5 0a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0ZM-4.6 0a4.6 4.6 0 1 1 9.2 0a4.6 4.6 0 1 1-9.2 0Z',
};
const SEATS: readonly SeatLook[] = [
  FIRST,
  { colour: '#58c8ff', emblem: 'M0-9.5L10 8H-10Z' },
  { colour: '#f08fc4', emblem: 'M-7.5-7.5H7.5V7.5H-7.5Z' },
  { colour: '#9be07a', emblem: 'M0-10L10 0L0 10L-10 0Z' },
];

export const seatLook = (seat: number): SeatLook => SEATS[seat] ?? FIRST;
