// Seats and rooms are kept for as long as players are promised.
import type { Room } from '#room/state.ts';
import { demand } from './breach.ts';
import { DAY, MINUTE } from '../durations.ts';
import type { World } from '../world.ts';

export function checkHolders({ seats, bots, spectators, play }: Room): void {
  const ids = [...seats, ...bots, ...spectators].map(({ playerId }) => playerId);
  const tokens = [...seats, ...spectators].map(({ token }) => token);
  demand(new Set([...ids, ...tokens]).size === ids.length + tokens.length, 'nobody shares an id or a token');
  for (const { playerId, name, isBot, left } of play?.match.players ?? []) {
    const holder = (isBot ? bots : seats).find((one) => one.playerId === playerId);
    demand(left || holder?.name === name, 'the room and its match agree on who holds a seat');
  }
}

/** Takes the stored room before a commit and after it. */
export function checkSeats({ now, auditor }: World, before: Room, after: Room | null): void {
  const { attendance } = auditor;
  const leaver = attendance.askerOf('room.leave');
  const mayKick = !before.play && attendance.askerOf('room.kick') !== undefined;
  const isUnseated = (token: string): boolean =>
    attendance.askerOf('room.seatToAi') === before.hostId &&
    Boolean(after?.spectators.some((spectator) => spectator.token === token && spectator.lostSeat));
  const hasCountedDown = before.countdown?.kind === 'start' && now >= before.countdown.at;
  const lost = before.seats.filter(
    ({ playerId, token, ready }) =>
      !(hasCountedDown && !ready && playerId !== before.hostId) &&
      playerId !== leaver &&
      !isUnseated(token) &&
      !after?.seats.some((seat) => seat.playerId === playerId),
  );
  if (lost.length === 0 || mayKick) return;
  const rule = 'a seat is lost only by leaving, a kick or a long absence';
  if (after) {
    demand(!before.play, rule, 'in a match');
    demand(after.seats.length > 0, rule, "the last human's");
    for (const { playerId } of lost)
      demand(attendance.awayMs(playerId) >= 15 * MINUTE, rule, 'within 15 minutes');
    auditor.cases.push('lobbySeatLost');
  } else if (before.play) {
    const awayMs = Math.min(...lost.map(({ playerId }) => attendance.awayMs(playerId)));
    demand(awayMs >= 7 * DAY, 'a match waits 7 days for its players');
  } else demand(now >= before.expiry.at, rule, 'before the room expired');
}
