import { endOf } from '#protocol/daily-board.ts';
import { ABSENCE_MS, CLOSE_CODES, type ClosedReason } from '#protocol/index.ts';
import type { Room } from '../state.ts';
import { DAILY_RETRY, forPeople, OUTAGE } from '../runtime/durations.ts';
import { audience, dismiss, log, roomNow, type Peer, type EventContext } from '../runtime/event-context.ts';
import { keptUntil } from '../match/waiting-results.ts';

/** Until when the room is kept for the results, and the daily score or release, that have yet to be delivered. */
function owedUntil(ctx: EventContext, { waitingResults, daily }: Room): number {
  const forScore = daily?.post ? daily.post.notice.endedAt + DAILY_RETRY.keptFor : 0;
  const forRelease = daily?.claim ? endOf(daily.date) : 0;
  return Math.max(forScore, forRelease, ...waitingResults.map((waiting) => keptUntil(ctx, waiting)));
}

export function renewExpiry(ctx: EventContext, room: Room): void {
  const lifetime = room.seats.length === 0 ? 0 : room.play ? ABSENCE_MS.match : ABSENCE_MS.lobby;
  room.expiry = {
    at: Math.max(ctx.now + forPeople(ctx.env.settings, lifetime), owedUntil(ctx, room)),
    sparedOnce: false,
  };
}

/** A player has changed the room. */
export function noteChange(ctx: EventContext, room: Room): void {
  room.changedAt = ctx.now;
  if (room.play) room.play.attendedAt = roomNow(ctx, room);
  renewExpiry(ctx, room);
}

export function expire(ctx: EventContext, room: Room): void {
  // Nobody could have acted during an outage, so it does not count as idleness.
  if (ctx.now - room.expiry.at > OUTAGE && !room.expiry.sparedOnce) {
    const lifetime = room.play
      ? ABSENCE_MS.match
      : room.waitingResults.length > 0
        ? ABSENCE_MS.result
        : ABSENCE_MS.lobby;
    room.expiry = { at: ctx.now + forPeople(ctx.env.settings, lifetime), sparedOnce: true };
    return;
  }
  closeRoom(ctx, room, 'timeout');
}

/** `room.closed` is the last push, so whatever the event has already queued goes ahead of it. */
export function turnAway(peer: Peer, reason: ClosedReason): void {
  peer.before.push(...peer.after.splice(0), { t: 'room.closed', reason });
  dismiss(peer, CLOSE_CODES.normal, reason);
}

/** The host then deletes all that was stored, unless a result, or a daily score or release, has yet to be delivered. */
export function closeRoom(ctx: EventContext, room: Room, reason: 'timeout' | 'empty' | 'closed'): void {
  for (const peer of audience(ctx)) turnAway(peer, reason);
  if (reason === 'empty' && owedUntil(ctx, room) > ctx.now) {
    room.spectators = [];
    return renewExpiry(ctx, room);
  }
  log(ctx, room, 'room.closed', { reason });
  ctx.room = null;
}
