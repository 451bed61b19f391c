import { roomTime } from '#room/clock.ts';
import type { Room } from '#room/state.ts';
import { SEAT_WINDOW } from '#room/times.ts';
import { demand } from './breach.ts';
import type { World } from './world.ts';

/** Takes the stored room before a commit and after it. */
export function checkSeats({ now, links }: World, before: Room, after: Room | null): void {
  const wasAsked = links.some(({ handling }) => handling?.t === 'room.leave' || handling?.t === 'room.kick');
  if (wasAsked || (!after && now >= before.expiry.at)) return;
  const window = before.play ? SEAT_WINDOW.match : SEAT_WINDOW.lobby;
  for (const { playerId, droppedAt } of before.seats) {
    const isKept = after?.seats.some((seat) => seat.playerId === playerId) ?? false;
    const wasLongAway = droppedAt !== null && roomTime(before.clock, now) - droppedAt >= window;
    demand(isKept || wasLongAway, 'a seat is lost only by leaving, a kick or a long absence');
  }
}
