import { ABSENCE_MS, CLOSE_CODES, type ClosedReason } from '#protocol/index.ts';
import type { Room } from '../state.ts';
import { forPeople, OUTAGE } from '../runtime/durations.ts';
import { audience, dismiss, log, roomNow, type Peer, type Turn } from '../runtime/event-context.ts';
import { keptUntil } from '../match/waiting-results.ts';

export function renewExpiry(turn: Turn, room: Room): void {
  const lifetime = room.seats.length === 0 ? 0 : room.play ? ABSENCE_MS.match : ABSENCE_MS.lobby;
  const results = room.waitingResults.map((waiting) => keptUntil(turn, waiting));
  room.expiry = {
    at: Math.max(turn.now + forPeople(turn.env.settings, lifetime), ...results),
    sparedOnce: false,
  };
}

/** A player has changed the room. */
export function noteChange(turn: Turn, room: Room): void {
  room.changedAt = turn.now;
  if (room.play) room.play.attendedAt = roomNow(turn, room);
  renewExpiry(turn, room);
}

export function expire(turn: Turn, room: Room): void {
  // Nobody could have acted during an outage, so it does not count as idleness.
  if (turn.now - room.expiry.at > OUTAGE && !room.expiry.sparedOnce) {
    const lifetime = room.play
      ? ABSENCE_MS.match
      : room.waitingResults.length > 0
        ? ABSENCE_MS.result
        : ABSENCE_MS.lobby;
    room.expiry = { at: turn.now + forPeople(turn.env.settings, lifetime), sparedOnce: true };
    return;
  }
  closeRoom(turn, room, 'timeout');
}

/** `room.closed` is the last push, so whatever the event has already queued goes ahead of it. */
export function turnAway(peer: Peer, reason: ClosedReason): void {
  peer.before.push(...peer.after.splice(0), { t: 'room.closed', reason });
  dismiss(peer, CLOSE_CODES.normal, reason);
}

/** The host then deletes all that was stored, unless a result still waits for somebody. */
export function closeRoom(turn: Turn, room: Room, reason: 'timeout' | 'empty'): void {
  for (const peer of audience(turn)) turnAway(peer, reason);
  if (reason === 'empty' && room.waitingResults.some((waiting) => keptUntil(turn, waiting) > turn.now)) {
    room.spectators = [];
    return renewExpiry(turn, room);
  }
  log(turn, room, 'room.closed', { reason });
  turn.room = null;
}
