// Requests for an AI's seat, from the asking to the host's answer. They are stored, and shown in `room.state`.
import { LIMITS, SEAT_ASKS, type RequestOf } from '#protocol/index.ts';
import type { PlayerState } from '#sim/match/index.ts';
import { kickDenial } from '../lobby/kicks.ts';
import { withDistinctName } from '../lobby/distinct-names.ts';
import { expel, hasSpectatorPlace, isOpen, newMember } from '../lobby/membership.ts';
import type { Session } from '../runtime/attachment.ts';
import { deny, type Denial } from '../runtime/denial.ts';
import { forPeople } from '../runtime/durations.ts';
import { seatOf, type EventContext, type Peer } from '../runtime/event-context.ts';
import type { Play, Room, Spectator } from '../state.ts';
import { aiSeatsOf } from './ai-seats.ts';
import { seatSpectator } from './handover.ts';

const spectatorOf = ({ spectators }: Room, playerId: string): Spectator | undefined =>
  spectators.find((spectator) => spectator.playerId === playerId);

const seatFor = (room: Room, wanted: number | null): PlayerState | undefined =>
  aiSeatsOf(room).find(({ seat }) => seat === (wanted ?? seat));

/** One who is not in the room yet enters it, and watches until the answer comes. */
export function askSeat(
  ctx: EventContext,
  peer: Peer,
  session: Session,
  { seat = null }: RequestOf<'room.askSeat'>,
): Denial | null {
  const { room, now, env } = ctx;
  if (!isOpen(room)) return deny('ROOM_NOT_FOUND', `No room has the code ${peer.attachment.code}.`);
  const kicked = kickDenial(room, session);
  if (kicked) return kicked;
  const { play } = room;
  if (seatOf(room, peer)) return deny('ALREADY', 'A player cannot ask for a second seat.');
  if (!play) return deny('WRONG_PHASE', 'room.askSeat needs a running match. In a lobby, send room.join.');
  if (!seatFor(room, seat)) {
    return deny(
      'NO_AI_SEAT',
      seat === null ? 'The match has no living AI.' : `Seat ${seat} is no living AI's.`,
    );
  }
  const known = spectatorOf(room, session.playerId);
  if (known?.ask) {
    return known.ask.seat === seat ? null : deny('ALREADY', 'Cancel the open request before making another.');
  }

  const windowMs = forPeople(env.settings, SEAT_ASKS.windowMs);
  const recent = (play.askedAt ?? []).filter((at) => now - at < windowMs);
  if (now < (known?.mayAskAt ?? now)) {
    return deny(
      'ASK_LATER',
      `A spectator may ask again ${SEAT_ASKS.gapMs / 1000} s after a request or a no.`,
    );
  }
  // Counted by room, since a new session costs nothing.
  if (
    recent.length >= SEAT_ASKS.perWindow ||
    room.spectators.filter(({ ask }) => ask).length >= LIMITS.extraPlaces
  ) {
    return deny('ASK_LATER', 'The host has had too many requests for now.');
  }

  const spectator = known ?? admit(room, session);
  peer.resync = !known;
  spectator.ask = { seat };
  delete spectator.refused;
  holdBack(ctx, spectator);
  play.askedAt = [...recent, now];
  return null;
}

function admit(room: Room, session: Session): Spectator {
  const spectator: Spectator = newMember(withDistinctName(room, session));
  if (!hasSpectatorPlace(room)) spectator.extraPlace = 'asking';
  room.spectators.push(spectator);
  return spectator;
}

function holdBack({ now, env }: EventContext, spectator: Spectator): void {
  spectator.mayAskAt = now + forPeople(env.settings, SEAT_ASKS.gapMs);
}

export function cancelAsk(ctx: EventContext, room: Room, playerId: string): null {
  const spectator = spectatorOf(room, playerId);
  if (spectator?.ask) endAsk(ctx, room, spectator);
  return null;
}

export function answerAsk(
  ctx: EventContext,
  room: Room,
  play: Play,
  { playerId, accept }: RequestOf<'room.answerAsk'>,
): Denial | null {
  const spectator = spectatorOf(room, playerId);
  const player = spectator?.ask && seatFor(room, spectator.ask.seat);
  if (!spectator || !player) return deny('BAD_TARGET', 'Nobody with this id is asking for a seat.');
  if (!accept) {
    holdBack(ctx, spectator);
    endAsk(ctx, room, spectator, 'declined');
    return null;
  }
  if (spectator.droppedAt !== null)
    return deny('NOT_READY', 'Only one who is connected can be given a seat.');
  seatSpectator(ctx, room, play, spectator, player);
  return null;
}

/** Ends each request whose seat has been taken or is out, and all of them as the match ends. */
export function endLapsedAsks(ctx: EventContext, room: Room): void {
  for (const spectator of room.spectators) {
    if (spectator.ask && !seatFor(room, spectator.ask.seat)) endAsk(ctx, room, spectator, 'unavailable');
  }
}

/** One who was let in only to ask stays if a spectator's place has come free. */
function endAsk(ctx: EventContext, room: Room, spectator: Spectator, refused?: Spectator['refused']): void {
  delete spectator.ask;
  if (refused) spectator.refused = refused;
  if (spectator.extraPlace !== 'asking') return;
  if (hasSpectatorPlace(room)) delete spectator.extraPlace;
  else expel(ctx, room, spectator, refused === 'declined' ? 'declined' : 'noSeat');
}
