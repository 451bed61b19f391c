// Who is on each socket: `hello`, resuming a seat, and letting go of sockets that are of no more use.
import { isCustom } from '#sim/content.ts';
import { NOTHING_SHOWN, type Session } from '../runtime/attachment.ts';
import { deny, type Denial } from '../runtime/denial.ts';
import { isTimedWait } from './presence.ts';
import { CLOSE_CODES, PROTOCOL_VERSION, type RequestOf } from '#protocol/index.ts';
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
  type Turn,
} from '../runtime/event-context.ts';
import { formerPlayer, missedResults } from '../match/waiting-results.ts';

const MAX_SOCKETS = 16;

const TOKEN_BYTES = 16;
const PLAYER_ID_BYTES = 6;

function keepsSeat(turn: Turn, holder: Peer, { noReplace, claimAt }: RequestOf<'hello'>): boolean {
  if (isSilent(turn, holder)) return false;
  const heldSince = holder.attachment.claimAt;
  return noReplace === true || (claimAt !== undefined && heldSince !== null && claimAt > heldSince);
}

function newSession(turn: Turn, name: string): Session {
  return { playerId: `p${randomHex(turn, PLAYER_ID_BYTES)}`, token: randomHex(turn, TOKEN_BYTES), name };
}

export function hello(turn: Turn, peer: Peer, request: RequestOf<'hello'>): Denial | null {
  const { version = PROTOCOL_VERSION } = request;
  if (version !== PROTOCOL_VERSION) {
    return deny('BAD_MSG', `This server speaks protocol version ${PROTOCOL_VERSION}, not ${version}.`);
  }
  const { room } = turn;
  const { attachment } = peer;
  const seat = membersOf(room).find(({ token }) => token === request.token) ?? memberOf(room, peer);
  const known = seat ?? formerPlayer(room, request.token);
  const holder = known && peerOf(turn, known.playerId);
  if (holder && holder !== peer) {
    if (keepsSeat(turn, holder, request)) return deny('SESSION_IN_USE', 'Another socket holds this seat.');
    dismiss(holder, CLOSE_CODES.replaced, 'Another socket took this seat');
  }

  const session = known
    ? { playerId: known.playerId, token: known.token, name: known.name }
    : { ...(attachment.session ?? newSession(turn, request.name)), name: request.name };
  attachment.session = session;
  attachment.rules = request.rules ?? null;
  attachment.claimAt = request.claimAt ?? null;
  attachment.reportedAt = room ? roomNow(turn, room) : 0;
  attachment.watch = (holder?.attachment ?? seat)?.watch ?? null;
  attachment.shown = NOTHING_SHOWN;
  peer.resync = seat !== undefined;
  const missed = room && known ? missedResults(turn, room, known.playerId) : [];
  peer.before.push({
    t: 'welcome',
    ...session,
    serverNow: turn.now,
    resumed: seat !== undefined,
    ...(missed.length > 0 && { missedResults: missed.length }),
    ...(room?.play?.absent.includes(session.playerId) && { wasAbsent: true }),
    version: PROTOCOL_VERSION,
    rules: turn.env.rules,
    code: attachment.code,
    diyKitted: [...turn.env.content.operators.values()].filter(isCustom).map(({ id }) => id),
  });
  peer.before.push(...missed.flat());
  return null;
}

/** The earliest time at which `sweepSockets` could close one of the present sockets for its age or silence. */
export function nextSweepAt(turn: Turn): number {
  const staleAt = ({ attachment, heardAt }: Peer): number =>
    attachment.session ? heardAt + SOCKET_SILENCE : attachment.openedAt + HELLO_TIMEOUT;
  return Math.min(...openPeers(turn).map(staleAt));
}

/** When to wake and look for a member's socket that has died with no close. Never, unless somebody would see it. */
export function nextSilenceCheckAt(turn: Turn, room: Room): number {
  const members = audience(turn);
  if (members.length < 2 || room.attendedSince === null) return Infinity;
  const at = Math.min(...members.map(({ heardAt }) => heardAt)) + SOCKET_SILENCE;
  return at <= Math.max(room.changedAt, room.attendedSince) + SILENCE_WATCH ? at : Infinity;
}

/** If no player can be heard, none can act. A keepalive would not wake the room, so they must say hello again. */
function closeIfAllSilent(turn: Turn): void {
  const { room } = turn;
  const players = openPeers(turn).filter((peer) => seatOf(room, peer));
  if (!room?.play || !players.every((peer) => isSilent(turn, peer)) || !isTimedWait(room.play)) return;
  for (const peer of players) dismiss(peer, CLOSE_CODES.goingAway, 'Silent for too long');
}

export function sweepSockets(turn: Turn): void {
  closeIfAllSilent(turn);
  for (const peer of openPeers(turn)) {
    if (!peer.attachment.session && turn.now - peer.attachment.openedAt >= HELLO_TIMEOUT) {
      dismiss(peer, CLOSE_CODES.noHello, 'No hello in time');
    } else if (turn.now - peer.heardAt >= SOCKET_SILENCE) {
      dismiss(peer, CLOSE_CODES.goingAway, 'Silent for too long');
    }
  }

  const peers = openPeers(turn);
  const unseated = peers
    .filter((peer) => !memberOf(turn.room, peer))
    .sort((a, b) => a.attachment.openedAt - b.attachment.openedAt);
  for (const peer of unseated.slice(0, Math.max(0, peers.length - MAX_SOCKETS))) {
    dismiss(peer, CLOSE_CODES.goingAway, 'The room has too many sockets');
  }
}
