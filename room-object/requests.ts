// Routes a parsed request to its handler, once the sender has what the request needs: a session, a seat, a match.
import { deny, type Denial } from './denial.ts';
import { createRoom, joinRoom, setReady, startRoom, vacate } from './lobby.ts';
import { playIntent, setPaused, takeResult } from './play.ts';
import { takeProgress } from './progress.ts';
import type { Request } from './protocol/index.ts';
import { hello } from './sessions.ts';
import { seatOf, type Peer, type Turn } from './turn.ts';

export function handleRequest(turn: Turn, peer: Peer, request: Request): Denial | null {
  switch (request.t) {
    case 'ka':
      peer.after.push({ t: 'ka' });
      return null;
    case 'ping':
      peer.after.push({ t: 'pong', c: request.c, s: turn.now });
      return null;
    case 'hello':
      return hello(turn, peer, request);
  }

  const { session } = peer.attachment;
  if (!session) return deny('BAD_MSG', `Send hello before ${request.t}.`);
  if (request.t === 'room.create') return createRoom(turn, peer, session, request);
  if (request.t === 'room.join') return joinRoom(turn, peer, session, request);

  const { room } = turn;
  const seat = seatOf(room, peer);
  if (!room || !seat) return deny('NOT_IN_ROOM', `${request.t} needs a seat in a room.`);
  const { play } = room;
  switch (request.t) {
    case 'room.ready':
      return setReady(room, seat, request.ready);
    case 'room.start':
      return startRoom(turn, room, seat);
    case 'room.leave':
      vacate(turn, room, seat);
      return null;
    // A report may cross the end of its match on the wire, which is no fault.
    case 'b.progress':
      if (play) takeProgress(turn, room, play, peer, seat.playerId, request);
      return null;
    case 'b.result':
      if (play) takeResult(turn, room, play, seat.playerId, request);
      return null;
  }

  if (!play) return deny('WRONG_PHASE', `${request.t} needs a running match.`);
  if (request.t === 'g.pause') return setPaused(room, play, request.on);
  if (request.t !== 'g.leave') return playIntent(turn, room, play, seat.playerId, request);
  vacate(turn, room, seat);
  return null;
}
