import { isPlayable, MAX_SEATS, PLAYABLE_MODES } from '#sim/match/index.ts';
import type { Session } from './attachment.ts';
import { deny, type Denial } from './denial.ts';
import { closeRoom } from './expiry.ts';
import { playIntent, startPlay } from './play.ts';
import type { RequestOf } from './protocol/index.ts';
import type { Room, Seat } from './state.ts';
import { log, seatOf, type Peer, type Turn } from './turn.ts';

const MATCH_RUNNING = deny('ROOM_STARTED', 'The room is in a match.');

const newSeat = (seat: number, session: Session): Seat => ({
  ...session,
  seat,
  ready: false,
  droppedAt: null,
});

export function createRoom(
  turn: Turn,
  peer: Peer,
  session: Session,
  { mode, difficulty }: RequestOf<'room.create'>,
): Denial | null {
  const { code, minted } = peer.attachment;
  if (turn.room) return deny('WRONG_ROOM', `Room ${code} exists. Open /ws with no code to create another.`);
  if (!minted) return deny('WRONG_ROOM', 'Only a socket opened at /ws with no code can create a room.');
  if (!isPlayable({ mode, difficulty })) {
    const playable = PLAYABLE_MODES.map((choice) => `${choice.mode} ${choice.difficulty}`);
    return deny('BAD_TARGET', `This server cannot play ${mode} ${difficulty}, only ${playable.join(', ')}.`);
  }
  turn.room = {
    code,
    mode,
    difficulty,
    hostId: session.playerId,
    seats: [newSeat(0, session)],
    clock: { lagMs: 0, stoppedAt: null },
    expiry: { at: turn.now, sparedOnce: false },
    matchNo: 0,
    play: null,
    lastResult: null,
  };
  log(turn, turn.room, 'room.created', { mode, difficulty });
  return null;
}

export function joinRoom(
  turn: Turn,
  peer: Peer,
  session: Session,
  { code }: RequestOf<'room.join'>,
): Denial | null {
  const { room } = turn;
  if (code !== peer.attachment.code) {
    return deny('WRONG_ROOM', `This socket serves room ${peer.attachment.code}. Open /ws?room=${code}.`);
  }
  if (!room) return deny('ROOM_NOT_FOUND', `No room has the code ${code}.`);
  if (!seatOf(room, peer)) {
    if (room.play) return MATCH_RUNNING;
    if (room.seats.length >= MAX_SEATS[room.mode]) return deny('ROOM_FULL', 'The room has no free seat.');
    // Seats are in order, so the first one out of place follows a gap.
    const gap = room.seats.findIndex(({ seat }, place) => seat !== place);
    const free = gap < 0 ? room.seats.length : gap;
    room.seats.splice(free, 0, newSeat(free, session));
  }
  peer.resync = true;
  return null;
}

export function setReady(room: Room, seat: Seat, ready: boolean): Denial | null {
  if (room.play) return MATCH_RUNNING;
  seat.ready = ready;
  return null;
}

export function startRoom(turn: Turn, room: Room, seat: Seat): Denial | null {
  if (seat.playerId !== room.hostId) return deny('NOT_HOST', 'Only the host can start the match.');
  if (room.play) return MATCH_RUNNING;
  if (room.seats.some((other) => other !== seat && (!other.ready || other.droppedAt !== null))) {
    return deny('NOT_READY', 'Every other player must be ready and connected.');
  }
  seat.ready = true;
  startPlay(turn, room);
  return null;
}

export function vacate(turn: Turn, room: Room, seat: Seat): void {
  if (room.play) playIntent(turn, room, room.play, seat.playerId, { t: 'g.leave' });
  room.seats = room.seats.filter((other) => other !== seat);
  const heir = room.seats.find(({ droppedAt }) => droppedAt === null) ?? room.seats[0];
  if (!heir) closeRoom(turn, room, 'empty');
  else if (room.hostId === seat.playerId) room.hostId = heir.playerId;
}
