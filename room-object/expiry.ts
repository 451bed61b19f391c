import { CLOSE_CODES, type ClosedReason } from './protocol/index.ts';
import type { Room } from './state.ts';
import { EXPIRY, forPeople, OUTAGE } from './times.ts';
import { audience, dismiss, log, type Peer, type Turn } from './turn.ts';

export function renewExpiry(turn: Turn, room: Room): void {
  const lifetime = forPeople(turn.env.settings, room.play ? EXPIRY.match : EXPIRY.lobby);
  room.expiry = { at: turn.now + lifetime, sparedOnce: false };
}

export function expire(turn: Turn, room: Room): void {
  // Nobody could have acted during an outage, so it does not count as idleness.
  if (turn.now - room.expiry.at > OUTAGE && !room.expiry.sparedOnce) {
    renewExpiry(turn, room);
    room.expiry.sparedOnce = true;
    return;
  }
  closeRoom(turn, room, 'timeout');
}

/** `room.closed` is the last push, so whatever the event has already queued goes ahead of it. */
export function turnAway(peer: Peer, reason: ClosedReason): void {
  peer.before.push(...peer.after.splice(0), { t: 'room.closed', reason });
  dismiss(peer, CLOSE_CODES.normal, reason);
}

/** The host then deletes all that was stored. */
export function closeRoom(turn: Turn, room: Room, reason: 'timeout' | 'empty'): void {
  for (const peer of audience(turn)) turnAway(peer, reason);
  log(turn, room, 'room.closed', { reason });
  turn.room = null;
}
