import * as z from 'zod';
import { LIMITS, parseRoomCode } from '#room/protocol/constants.ts';
import { defineFormat } from '#room/protocol/format.ts';
import { stored, type Stored } from '#web/storage/stored.ts';
import { toasts } from './toasts.svelte.ts';

export const roomCode = z.string().refine((code) => parseRoomCode(code) === code);

const schema = z.object({
  code: roomCode,
  token: z.string().max(LIMITS.tokenLength),
  name: z.string(),
  /** The server's time when this tab first held the seat. */
  claimAt: z.number().min(0),
});
export type Seat = z.infer<typeof schema>;

const seatIn = (area: () => Storage): Stored<Seat> =>
  stored({
    area,
    format: defineFormat({ name: 'seat', schema }),
    onProblem: (problem) => toasts.show('warn', problem),
  });

/** Outlives a reload, which resumes it unasked. */
export const tabSeat = seatIn(() => sessionStorage);

/** Outlives the tab, so that the title can offer it. */
export const browserSeat = seatIn(() => localStorage);

export function keepSeat(seat: Seat): void {
  tabSeat.write(seat);
  browserSeat.write(seat);
}

export function forgetSeat(seat: Seat): void {
  tabSeat.write(null);
  // Another tab may have taken a different seat since.
  if (browserSeat.read()?.token === seat.token) browserSeat.write(null);
}
