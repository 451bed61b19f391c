// Routes a parsed request to its handler, once the sender has what the request needs: a session, a seat, a match.
import { unitStatsView } from '#sim/match/index.ts';
import { deny, denyIntent, type Denial } from './denial.ts';
import { sendHistory } from '../match/history.ts';
import { isHostRequest, obeyHost } from '../lobby/host-requests.ts';
import { setLoadout, setRoster } from '../lobby/loadouts.ts';
import { createRoom, enterRoom, leave, setReady } from '../lobby/membership.ts';
import { requestPause, requestResume } from '../match/pause.ts';
import { playIntent, takeResult } from '../match/driver.ts';
import { claimSeat } from '../lobby/practice.ts';
import { takeProgress } from '../battles/progress.ts';
import { EMOTE_COOLDOWN_MS, type Emote, type Request, type RequestOf } from '#protocol/index.ts';
import { sendReplay } from '../match/replays.ts';
import { hello } from '../lobby/sessions.ts';
import { wishSpeed } from '../match/speed.ts';
import type { Play } from '../state.ts';
import { broadcast, memberOf, seatOf, type Peer, type Turn } from './event-context.ts';
import { formerPlayer, markResultsSeen, sendMissedReplay } from '../match/waiting-results.ts';
import { watch } from '../sync/watching.ts';

const needsMatch = ({ t: type }: Request): Denial => deny('WRONG_PHASE', `${type} needs a running match.`);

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
  if (request.t === 'room.join' || request.t === 'room.spectate') {
    return enterRoom(turn, peer, session, request);
  }

  const { room } = turn;
  const member = memberOf(room, peer);
  if (room && !member && request.t === 'room.replay' && formerPlayer(room, session.token)) {
    return sendMissedReplay(turn, room, peer, session.playerId);
  }
  if (!room || !member) return deny('NOT_IN_ROOM', `${request.t} needs a seat in a room.`);
  const { play } = room;
  const { playerId } = member;
  switch (request.t) {
    case 'g.leave':
    case 'room.leave':
      if (request.t === 'g.leave' && !play) return needsMatch(request);
      leave(turn, room, peer, member);
      return null;
    case 'g.watch':
      return play ? watch(play, peer, playerId, request) : needsMatch(request);
    case 'room.replay':
      return sendReplay(turn, room, peer, playerId);
    case 'room.history':
      return sendHistory(turn, room, peer, request.round);
    // A report may cross the end of its match on the wire, which is no fault.
    case 'b.progress':
      if (play) takeProgress(turn, room, play, peer, playerId, request);
      return null;
    case 'b.result':
      if (play) takeResult(turn, room, play, playerId, request);
      return null;
  }

  const seat = seatOf(room, peer);
  if (!seat) return deny('SPECTATOR', `A spectator cannot send ${request.t}.`);
  if (isHostRequest(request)) return obeyHost(turn, room, seat, request);
  if (request.t === 'room.ready') return setReady(room, seat, request.ready);
  if (request.t === 'room.claimSeat') return claimSeat(room, seat, request.seat);
  if (request.t === 'g.speed') return wishSpeed(turn, room, seat, request.speed);
  if (request.t === 'room.loadout') return setLoadout(turn, room, seat, request);
  if (request.t === 'room.ownership' || request.t === 'room.diy') return setRoster(turn, room, seat, request);

  if (!play) return needsMatch(request);
  switch (request.t) {
    case 'g.pause':
      return (request.on ? requestPause : requestResume)(turn, room, play, playerId);
    case 'g.emote':
      return emote(turn, peer, playerId, request.id);
    case 'g.unitStats':
      return sendUnitStats(turn, play, peer, playerId, request);
  }
  const denial = playIntent(turn, room, play, playerId, request);
  if (!denial) markResultsSeen(turn, room, playerId);
  return denial;
}

function emote(turn: Turn, { attachment }: Peer, playerId: string, id: Emote): Denial | null {
  if (turn.now - attachment.emotedAt < EMOTE_COOLDOWN_MS) {
    return deny('RATE', 'A player may send one emote a second.');
  }
  attachment.emotedAt = turn.now;
  broadcast(turn, { t: 'm.emote', playerId, id });
  return null;
}

function sendUnitStats(
  turn: Turn,
  { match }: Play,
  peer: Peer,
  playerId: string,
  { t: type, seq }: RequestOf<'g.unitStats'>,
): Denial | null {
  const view = unitStatsView(match, turn.env.content, playerId);
  if (typeof view === 'string') return denyIntent(type, view);
  peer.after.push({ t: 'm.unitStats', seq, ...view });
  return null;
}
