// Who is on each socket: `hello`, resuming a seat, and letting go of sockets that are of no more use.
import { isCustom } from '#sim/content.ts';
import { NOTHING_SHOWN, type Session } from './attachment.ts';
import { deny, type Denial } from './denial.ts';
import { CLOSE_CODES, KEEPALIVE_TIMEOUT_MS, PROTOCOL_VERSION, type RequestOf } from './protocol/index.ts';
import { HELLO_TIMEOUT, SOCKET_SILENCE } from './times.ts';
import {
  dismiss,
  memberOf,
  membersOf,
  openPeers,
  peerOf,
  randomHex,
  roomNow,
  type Peer,
  type Turn,
} from './turn.ts';

const MAX_SOCKETS = 16;

const TOKEN_BYTES = 16;
const PLAYER_ID_BYTES = 6;

function keepsSeat(turn: Turn, holder: Peer, { noReplace, claimAt }: RequestOf<'hello'>): boolean {
  if (turn.now - holder.heardAt >= KEEPALIVE_TIMEOUT_MS) return false;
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
  const holder = seat && peerOf(turn, seat.playerId);
  if (holder && holder !== peer) {
    if (keepsSeat(turn, holder, request)) return deny('SESSION_IN_USE', 'Another socket holds this seat.');
    dismiss(holder, CLOSE_CODES.replaced, 'Another socket took this seat');
  }

  const session = seat
    ? { playerId: seat.playerId, token: seat.token, name: seat.name }
    : { ...(attachment.session ?? newSession(turn, request.name)), name: request.name };
  attachment.session = session;
  attachment.rules = request.rules ?? null;
  attachment.claimAt = request.claimAt ?? null;
  attachment.reportedAt = room ? roomNow(turn, room) : 0;
  attachment.watch = (holder?.attachment ?? seat)?.watch ?? null;
  attachment.shown = NOTHING_SHOWN;
  peer.resync = seat !== undefined;
  peer.before.push({
    t: 'welcome',
    ...session,
    serverNow: turn.now,
    resumed: seat !== undefined,
    version: PROTOCOL_VERSION,
    rules: turn.env.rules,
    code: attachment.code,
    diyKitted: [...turn.env.content.operators.values()].filter(isCustom).map(({ id }) => id),
  });
  return null;
}

/** The earliest time at which `sweepSockets` could close one of the present sockets for its age or silence. */
export function nextSweepAt(turn: Turn): number {
  const staleAt = ({ attachment, heardAt }: Peer): number =>
    attachment.session ? heardAt + SOCKET_SILENCE : attachment.openedAt + HELLO_TIMEOUT;
  return Math.min(...openPeers(turn).map(staleAt));
}

export function sweepSockets(turn: Turn): void {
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
