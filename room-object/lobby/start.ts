// From the lobby to a match.
import type { RequestOf } from '#protocol/index.ts';
import { claimAttempt } from '../daily/start.ts';
import { startPlay } from '../match/driver.ts';
import { deny, type Denial } from '../runtime/denial.ts';
import type { EventContext } from '../runtime/event-context.ts';
import type { Room, Seat } from '../state.ts';
import { freeSeats, newBot } from './membership.ts';

export const awaitedGuests = ({ seats, hostId }: Room): Seat[] =>
  seats.filter(({ playerId, ready, droppedAt }) => playerId !== hostId && (!ready || droppedAt !== null));

export function fillWithBots(ctx: EventContext, room: Room): void {
  room.bots.push(...freeSeats(room).map((seat) => newBot(ctx, seat)));
}

/** In a public room the host need not wait for the others: their ready mark begins the countdown. */
export function start(
  ctx: EventContext,
  room: Room,
  host: Seat,
  { fillWithAi }: RequestOf<'room.start'>,
): Denial | null {
  const mustWait = awaitedGuests(room).length > 0;
  if (mustWait && !room.isPublic) return deny('NOT_READY', 'Every other player must be ready and connected.');
  if (room.daily) return claimAttempt(ctx, room, room.daily, fillWithAi);
  host.ready = true;
  if (fillWithAi) fillWithBots(ctx, room);
  if (!mustWait) startPlay(ctx, room);
  return null;
}
