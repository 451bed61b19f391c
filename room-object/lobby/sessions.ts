// Who is on each socket: `hello`, resuming a seat, and letting go of sockets that are of no more use.
import { isCustom } from '#sim/content.ts';
import { NOTHING_SHOWN, type Session } from '../runtime/attachment.ts';
import { deny, type Denial } from '../runtime/denial.ts';
import { kickedSession } from './kicks.ts';
import { turnAway } from './closing.ts';
import { hasMoved, moveToDevice } from './device-move.ts';
import { isTimedWait } from './presence.ts';
import { CLOSE_CODES, PROTOCOL_VERSION, type RequestOf, type ServerMessageOf } from '#protocol/index.ts';
import { hashOfKey, passOf } from '#protocol/key-hash.ts';
import type { Room } from '../state.ts';
import { HELLO_TIMEOUT, SILENCE_WATCH, SOCKET_SILENCE } from '../runtime/durations.ts';
import {
  audience,
  dismiss,
  isSilent,
  memberOf,
  membersOf,
  openPeers,
  peerOf,
  randomHex,
  roomNow,
  seatOf,
  type Peer,
  type EventContext,
} from '../runtime/event-context.ts';
import { formerPlayer, missedResults } from '../match/waiting-results.ts';

const MAX_SOCKETS = 16;

const TOKEN_BYTES = 16;
const PLAYER_ID_BYTES = 6;

function keepsSeat(ctx: EventContext, holder: Peer, { noReplace, claimAt }: RequestOf<'hello'>): boolean {
  if (isSilent(ctx, holder)) return false;
  const heldSince = holder.attachment.claimAt;
  return noReplace === true || (claimAt !== undefined && heldSince !== null && claimAt > heldSince);
}

export const newPlayerId = (ctx: EventContext): string => `p${randomHex(ctx, PLAYER_ID_BYTES)}`;

function newSession(ctx: EventContext, name: string): Session {
  return { playerId: newPlayerId(ctx), token: randomHex(ctx, TOKEN_BYTES), name };
}

export function welcome(
  { now, env }: EventContext,
  { attachment }: Peer,
  { playerId, token, name }: Session,
  resumed: boolean,
): ServerMessageOf<'welcome'> {
  return {
    t: 'welcome',
    playerId,
    token,
    pass: passOf(token),
    name,
    serverNow: now,
    resumed,
    version: PROTOCOL_VERSION,
    rules: env.rules,
    code: attachment.code,
    diyKitted: [...env.content.operators.values()].filter(isCustom).map(({ id }) => id),
  };
}

export function hello(ctx: EventContext, peer: Peer, request: RequestOf<'hello'>): Denial | null {
  const { version = PROTOCOL_VERSION } = request;
  if (version !== PROTOCOL_VERSION) {
    return deny('BAD_MSG', `This server speaks protocol version ${PROTOCOL_VERSION}, not ${version}.`);
  }
  const { room } = ctx;
  const { attachment } = peer;
  const { onlyPass } = attachment;
  if (onlyPass && (request.newToken || passOf(request.token ?? '') !== onlyPass)) {
    return deny('RATE', "This address is past its limit, so the socket serves only its pass's seat.");
  }
  if (request.newToken) moveToDevice(ctx, peer, request.token, request.newToken);
  const presented = request.newToken ?? request.token;
  if (hasMoved(room, presented)) {
    turnAway(peer, 'moved');
    return null;
  }
  const seat = membersOf(room).find(({ token }) => token === presented) ?? memberOf(room, peer);
  const kicked = seat ? undefined : kickedSession(room, request.token, request.name);
  const known = seat ?? formerPlayer(room, request.token) ?? kicked;
  const holder = known && peerOf(ctx, known.playerId);
  if (holder && holder !== peer) {
    if (keepsSeat(ctx, holder, request)) return deny('SESSION_IN_USE', 'Another socket holds this seat.');
    dismiss(holder, CLOSE_CODES.replaced, 'Another socket took this seat');
  }

  const { playerId, token, name } = known ?? {
    ...(attachment.session ?? newSession(ctx, request.name)),
    name: request.name,
  };
  // A seat keeps the key with which it was taken.
  const keyHash = seat ? seat.keyHash : request.playerKey && hashOfKey(request.playerKey);
  const session = { playerId, token, name, ...(keyHash && { keyHash }) };
  attachment.session = session;
  attachment.rules = request.rules ?? null;
  attachment.claimAt = request.claimAt ?? null;
  attachment.reportedAt = room ? roomNow(ctx, room) : 0;
  attachment.watch = (holder?.attachment ?? seat)?.watch ?? null;
  attachment.shown = NOTHING_SHOWN;
  attachment.overview = request.overview ? { ids: '', clocks: [], paused: false } : null;
  attachment.held = request.patches ? {} : undefined;
  peer.resync = seat !== undefined;
  const missed = room && known ? missedResults(ctx, room, known.playerId) : [];
  peer.before.push({
    ...welcome(ctx, peer, session, seat !== undefined),
    ...(missed.length > 0 && { missedResults: missed.length }),
    ...(room?.play?.absent.includes(session.playerId) && { wasAbsent: true }),
    ...(kicked && { wasKicked: true }),
  });
  peer.before.push(...missed.flat());
  return null;
}

/** The earliest time at which `sweepSockets` could close one of the present sockets for its age or silence. */
export function nextSweepAt(ctx: EventContext): number {
  const staleAt = ({ attachment, heardAt }: Peer): number =>
    attachment.session ? heardAt + SOCKET_SILENCE : attachment.openedAt + HELLO_TIMEOUT;
  return Math.min(...openPeers(ctx).map(staleAt));
}

/** When to wake and look for a member's socket that has died with no close. Never, unless somebody would see it. */
export function nextSilenceCheckAt(ctx: EventContext, room: Room): number {
  const members = audience(ctx);
  if (members.length < 2 || room.attendedSince === null) return Infinity;
  const at = Math.min(...members.map(({ heardAt }) => heardAt)) + SOCKET_SILENCE;
  return at <= Math.max(room.changedAt, room.attendedSince) + SILENCE_WATCH ? at : Infinity;
}

/** If no player can be heard, none can act. A keepalive would not wake the room, so they must say hello again. */
function closeIfAllSilent(ctx: EventContext): void {
  const { room } = ctx;
  const players = openPeers(ctx).filter((peer) => seatOf(room, peer));
  if (!room?.play || !players.every((peer) => isSilent(ctx, peer)) || !isTimedWait(room.play)) return;
  for (const peer of players) dismiss(peer, CLOSE_CODES.goingAway, 'Silent for too long');
}

export function sweepSockets(ctx: EventContext): void {
  closeIfAllSilent(ctx);
  for (const peer of openPeers(ctx)) {
    if (!peer.attachment.session && ctx.now - peer.attachment.openedAt >= HELLO_TIMEOUT) {
      dismiss(peer, CLOSE_CODES.noHello, 'No hello in time');
    } else if (ctx.now - peer.heardAt >= SOCKET_SILENCE) {
      dismiss(peer, CLOSE_CODES.goingAway, 'Silent for too long');
    }
  }

  const peers = openPeers(ctx);
  const unseated = peers
    .filter((peer) => !memberOf(ctx.room, peer))
    .sort((a, b) => a.attachment.openedAt - b.attachment.openedAt);
  for (const peer of unseated.slice(0, Math.max(0, peers.length - MAX_SOCKETS))) {
    dismiss(peer, CLOSE_CODES.goingAway, 'The room has too many sockets');
  }
}
