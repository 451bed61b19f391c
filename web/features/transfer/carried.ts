// What a one-time code takes from this browser, and what it puts into the next.
import { readName } from '#protocol/player-name.ts';
import type { Transfer } from '#protocol/transfer.ts';
import type { Entry } from '#web/lib/state/entry.ts';
import { adoptKey, newSecret, playerKey } from '#web/lib/state/player-key.ts';
import { keepSeat, keptSeats, seatToResume } from '#web/lib/state/seats.ts';
import type { Session } from '#web/lib/state/session.svelte.ts';
import { changeSettings, settings } from '#web/lib/state/settings.svelte.ts';

/** The place that this tab holds, or else the one that Resume leads to. */
export function seatToCarry(session: Session | null): Transfer['seat'] {
  if (!session?.seat || session.ending) return seatToResume(keptSeats());
  return { ...session.seat, role: session.spectating ? 'spectator' : 'player' };
}

export function packTransfer(seat: Transfer['seat']): Transfer {
  const { name, problem } = readName(settings.nickname);
  return { playerKey: playerKey(), nickname: problem ? '' : name, seat };
}

/** Gives the way to the seat, if one came. */
export function adoptTransfer({ playerKey: key, nickname, seat }: Transfer): Entry | null {
  adoptKey(key);
  if (nickname) changeSettings({ nickname });
  if (!seat) return null;
  const now = Date.now();
  const ticket = { code: seat.code, name: seat.name, token: newSecret(), claimAt: now };
  // Before the room hears of the new token, so that a reload at any moment leaves the seat with one of the two.
  keepSeat({ ...ticket, role: seat.role, heldAt: now });
  return { way: 'resume', seat: ticket, claim: 'take', formerToken: seat.token };
}
