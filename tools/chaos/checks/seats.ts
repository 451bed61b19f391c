// Seats and rooms are kept for as long as players are promised.
import type { Room } from '#room/state.ts';
import { demand } from './breach.ts';
import { DAY, MINUTE } from '../durations.ts';
import type { World } from '../world.ts';

/** Takes the stored room before a commit and after it. */
export function checkSeats({ now, auditor }: World, before: Room, after: Room | null): void {
  const { attendance } = auditor;
  const leaver = attendance.askerOf('room.leave');
  const mayKick = !before.play && attendance.askerOf('room.kick') !== undefined;
  const lost = before.seats.filter(
    ({ playerId }) => playerId !== leaver && !after?.seats.some((seat) => seat.playerId === playerId),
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
