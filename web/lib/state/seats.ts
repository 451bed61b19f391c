// The seats that this browser can return to. Entering a room uses the one that is kept for that room and
// role, so there is one of each, and no tab ever writes over another's.
import * as z from 'zod';
import { ABSENCE_MS, LIMITS, parseRoomCode, ROOM_MODES, SEAT_PASS } from '#protocol/constants.ts';
import { defineFormat } from '#protocol/format.ts';
import { difficulty } from '#protocol/scalars.ts';
import { localRecord } from '#web/lib/storage/shared-record.svelte.ts';
import { tabRecord } from './tab-record.ts';

const MOST_KEPT = 60;

export const roomCode = z.string().refine((code) => parseRoomCode(code) === code);

const seat = z.object({
  code: roomCode,
  token: z.string().max(LIMITS.tokenLength),
  /** Absent from a seat of 0.1.0, until it is resumed. */
  pass: z.string().regex(SEAT_PASS).optional(),
  name: z.string(),
  /** The server's time when this tab first held the seat. */
  claimAt: z.number().min(0),
});
export type SeatTicket = z.infer<typeof seat>;

const keptSeat = seat.extend({
  role: z.enum(['player', 'spectator']),
  /** The server's time when a tab last entered it. */
  heldAt: z.number(),
  /** Absent from a seat of 0.1.0, until it is resumed. */
  room: z.object({ mode: z.enum(ROOM_MODES), difficulty, playerId: z.string() }).optional(),
});
export type KeptSeat = z.infer<typeof keptSeat>;

const SEAT = defineFormat({ name: 'seat', schema: seat });

/** Outlives a reload, which resumes it unasked. */
export const tabSeat = tabRecord(SEAT);

/** The list has another key than 0.1.0's one seat, which a tab of that version may still write. */
const onlySeat = localRecord(SEAT);
const list = localRecord(defineFormat({ name: 'seats', schema: z.array(keptSeat) }));

/** The latest first. */
export function keptSeats(): KeptSeat[] {
  const seats = list.read() ?? [];
  const old = onlySeat.read();
  if (!old || seats.some(({ token }) => token === old.token)) return seats;
  return [{ ...old, role: 'player', heldAt: old.claimAt }, ...seats];
}

export const keptSeatIn = (code: string, role: KeptSeat['role']): KeptSeat | undefined =>
  keptSeats().find((kept) => kept.code === code && kept.role === role);

/** A seat comes before a spectator's place. */
export const seatToResume = (seats: KeptSeat[]): KeptSeat | undefined =>
  seats.find(({ role }) => role === 'player') ?? seats[0];

const allBut = ({ token }: SeatTicket): KeptSeat[] => keptSeats().filter((other) => other.token !== token);

export function keepSeat(kept: KeptSeat): void {
  const { code, token, pass, name, claimAt } = kept;
  tabSeat.write({ code, token, pass, name, claimAt });
  list.write([kept, ...allBut(kept)].slice(0, MOST_KEPT));
}

export function forgetSeat(gone: SeatTicket): void {
  list.write(allBut(gone));
  if (onlySeat.read()?.token === gone.token) onlySeat.write(null);
}

/** Asks only after rooms for which every promise has run out, since a look-up wakes a room. */
export async function forgetClosedRooms(): Promise<void> {
  const old = keptSeats().filter(({ heldAt }) => Date.now() - heldAt > ABSENCE_MS.match + ABSENCE_MS.result);
  for (const kept of old) {
    const answer = await fetch(`/api/rooms/${kept.code}`).catch(() => null);
    if (answer?.status === 404) forgetSeat(kept);
  }
}
