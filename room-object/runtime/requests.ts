// Routes a parsed request to its handler, once the sender has what the request needs: a session, a seat, a match.
import { unitStatsView } from '#sim/match/index.ts';
import { deny, denyIntent, needsMatch, type Denial } from './denial.ts';
import { dailyDenial } from '../daily/lobby.ts';
import { sendHistory } from '../match/history.ts';
import { isHostRequest, handleHostRequest } from '../lobby/host-requests.ts';
import { setLoadout, setRoster } from '../lobby/loadouts.ts';
import { createRoom, enterRoom, leave, setReady } from '../lobby/membership.ts';
import { requestPause, requestResume } from '../match/pause.ts';
import { playIntent, takeResult } from '../match/driver.ts';
import { agreePractice } from '../lobby/practice-check.ts';
import { claimSeat } from '../lobby/practice.ts';
import { takeProgress } from '../battles/progress.ts';
import { EMOTE_COOLDOWN_MS, type Emote, type Request, type RequestOf } from '#protocol/index.ts';
import { isRepeat } from '../match/repeats.ts';
import { sendReplay } from '../match/replays.ts';
import { askSeat, cancelAsk } from '../seats/asks.ts';
import { leaveToAi } from '../seats/handover.ts';
import { hello } from '../lobby/sessions.ts';
import { wishSpeed } from '../match/speed.ts';
import type { Play } from '../state.ts';
import { broadcast, memberOf, seatOf, type Peer, type EventContext } from './event-context.ts';
import { formerPlayer, markResultsSeen, sendMissedReplay } from '../match/waiting-results.ts';
import { watch } from '../sync/watching.ts';
import { say } from '../talk/chat.ts';
import { ping } from '../talk/pings.ts';

export function handleRequest(ctx: EventContext, peer: Peer, request: Request): Denial | null {
  switch (request.t) {
    case 'ka':
      peer.after.push({ t: 'ka' });
      return null;
    case 'ping':
      peer.after.push({ t: 'pong', c: request.c, s: ctx.now });
      return null;
    case 'hello':
      return hello(ctx, peer, request);
  }

  const { session } = peer.attachment;
  if (!session) return deny('BAD_MSG', `Send hello before ${request.t}.`);
  if (request.t === 'room.create') return createRoom(ctx, peer, session, request);
  if (request.t === 'room.join' || request.t === 'room.spectate') {
    return enterRoom(ctx, peer, session, request);
  }
  if (request.t === 'room.askSeat')
    return dailyDenial(ctx.room, request) ?? askSeat(ctx, peer, session, request);

  const { room } = ctx;
  const member = memberOf(room, peer);
  if (room && !member && request.t === 'room.replay' && formerPlayer(room, session.token)) {
    return sendMissedReplay(ctx, room, peer, session.playerId);
  }
  if (!room || !member) return deny('NOT_IN_ROOM', `${request.t} needs a seat in a room.`);
  const { play } = room;
  const { playerId } = member;
  switch (request.t) {
    case 'g.leave':
      if (!play) return needsMatch(request);
      leave(ctx, room, peer, member);
      return null;
    case 'room.leave': {
      const forAi = request.toAi && seatOf(room, peer);
      if (!(play && forAi && leaveToAi(ctx, room, play, forAi))) leave(ctx, room, peer, member);
      return null;
    }
    case 'room.cancelAsk':
      return cancelAsk(ctx, room, playerId);
    case 'g.watch':
      return play ? watch(play, peer, playerId, request) : needsMatch(request);
    case 'room.replay':
      return sendReplay(ctx, room, peer, playerId);
    case 'room.history':
      return sendHistory(ctx, room, peer, request.round);
    case 'room.chat':
    case 'room.phrase':
      return say(ctx, peer, playerId, request);
    // A report may cross the end of its match on the wire, which is no fault.
    case 'b.progress':
      if (play) takeProgress(ctx, room, play, peer, playerId, request);
      return null;
    case 'b.result':
      if (play) takeResult(ctx, room, play, playerId, request);
      return null;
  }

  const seat = seatOf(room, peer);
  if (!seat) return deny('SPECTATOR', `A spectator cannot send ${request.t}.`);
  if (isHostRequest(request)) return handleHostRequest(ctx, room, seat, request);
  if (request.t === 'room.ready') return setReady(room, seat, request.ready);
  if (request.t === 'room.claimSeat') return claimSeat(room, seat, request.seat);
  if (request.t === 'room.agreePractice') return agreePractice(ctx, room, seat, request.round);
  if (request.t === 'g.speed') return wishSpeed(ctx, room, seat, request.speed);
  if (request.t === 'room.loadout') return setLoadout(ctx, room, seat, request);
  if (request.t === 'room.ownership' || request.t === 'room.diy') return setRoster(ctx, room, seat, request);

  if (!play) return needsMatch(request);
  switch (request.t) {
    case 'g.pause':
      return (request.on ? requestPause : requestResume)(ctx, room, play, playerId);
    case 'g.emote':
      return emote(ctx, peer, playerId, request.id);
    case 'g.ping':
      return ping(ctx, play, peer, playerId, request.target);
    case 'g.unitStats':
      return sendUnitStats(ctx, play, peer, playerId, request);
  }
  if (isRepeat(play.match, playerId, request)) return null;
  const denial = playIntent(ctx, room, play, playerId, request);
  if (!denial) markResultsSeen(ctx, room, playerId);
  return denial;
}

function emote(ctx: EventContext, { attachment }: Peer, playerId: string, id: Emote): Denial | null {
  if (ctx.now - attachment.emotedAt < EMOTE_COOLDOWN_MS) {
    return deny('RATE', 'A player may send one emote a second.');
  }
  attachment.emotedAt = ctx.now;
  broadcast(ctx, { t: 'm.emote', playerId, id });
  return null;
}

function sendUnitStats(
  ctx: EventContext,
  { match }: Play,
  peer: Peer,
  playerId: string,
  { t: type, seq }: RequestOf<'g.unitStats'>,
): Denial | null {
  const view = unitStatsView(match, ctx.env.content, playerId);
  if (typeof view === 'string') return denyIntent(type, view);
  peer.after.push({ t: 'm.unitStats', seq, ...view });
  return null;
}
