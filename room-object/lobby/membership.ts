// Entering and leaving a room.
import { DAILY_DIFFICULTY } from '#sim/daily/index.ts';
import { defaultLoadouts } from '#sim/match/loadouts.ts';
import { isAlive, playerOf } from '#sim/match/state.ts';
import {
  MAX_SEATS,
  STANDARD_HOUSE,
  USUAL_BOT_LEVEL,
  type BotLevel,
  type ModeChoice,
} from '#sim/ruleset/index.ts';
import { text } from '#sim/text.ts';
import { askOfAttempts, makeDaily } from '../daily/lobby.ts';
import type { Session } from '../runtime/attachment.ts';
import { deny, MATCH_RUNNING, type Denial } from '../runtime/denial.ts';
import { closeRoom, turnAway } from './closing.ts';
import { kickDenial } from './kicks.ts';
import { allowForNewcomer } from '../public/countdown.ts';
import { aiName, withDistinctName } from './distinct-names.ts';
import { playIntent } from '../match/driver.ts';
import { BATTLE_SPEEDS, LIMITS, type ClosedReason, type RequestOf } from '#protocol/index.ts';
import type { QuickChoice } from '#protocol/directory.ts';
import { isCreateKey } from '#protocol/key-hash.ts';
import { lastReplayIfWhole, mayHaveReplay } from '../match/replays.ts';
import type { Bot, Member, Room, Seat } from '../state.ts';
import {
  audience,
  log,
  memberOf,
  peerOf,
  randomHex,
  seatOf,
  type Peer,
  type EventContext,
} from '../runtime/event-context.ts';
import { markResultsSeen } from '../match/waiting-results.ts';

const BOT_ID_BYTES = 5;

export const NO_FREE_SEAT = deny('ROOM_FULL', 'The room has no free seat.');

export const newMember = (session: Session): Member => ({ ...session, droppedAt: null, watch: null });

export const newSeat = (seat: number, session: Session): Seat => ({
  ...newMember(session),
  seat,
  ready: false,
  speed: BATTLE_SPEEDS[0],
  loadouts: defaultLoadouts(),
});

export const newBot = (ctx: EventContext, seat: number, level: BotLevel = USUAL_BOT_LEVEL): Bot => ({
  playerId: `ai${randomHex(ctx, BOT_ID_BYTES)}`,
  seat,
  name: aiName(seat),
  level,
});

/** A room that has closed may still be stored, for a result that waits. */
export const isOpen = (room: Room | null): room is Room => room !== null && room.seats.length > 0;

/** Lowest first. */
export function freeSeats({ mode, seats, bots }: Room): number[] {
  const taken = [...seats, ...bots].map(({ seat }) => seat);
  return Array.from({ length: MAX_SEATS[mode] }, (_, seat) => seat).filter((seat) => !taken.includes(seat));
}

export const hasSpectatorPlace = ({ spectators }: Room): boolean =>
  spectators.filter(({ extraPlace }) => !extraPlace).length < LIMITS.spectators;

export function createRoom(
  ctx: EventContext,
  peer: Peer,
  session: Session,
  { mode, difficulty = DAILY_DIFFICULTY, daily, key }: RequestOf<'room.create'>,
): Denial | null {
  const { code, minted } = peer.attachment;
  if (ctx.room) return deny('WRONG_ROOM', `Room ${code} exists. Open /ws with no code to create another.`);
  if (!minted) return deny('WRONG_ROOM', 'Only a socket opened at /ws with no code can create a room.');
  if (!isCreateKey(ctx.env.settings, key)) {
    return deny('BAD_KEY', 'This server creates a room only for those who send its key as "key".');
  }
  const room = openRoom(ctx, code, session, { mode, difficulty: daily ? DAILY_DIFFICULTY : difficulty });
  if (daily) makeDaily(ctx, room);
  return null;
}

/** Every room begins here, whether by `room.create` or by quick play. */
function openRoom(ctx: EventContext, code: string, session: Session, { mode, difficulty }: ModeChoice): Room {
  ctx.room = {
    code,
    mode,
    difficulty,
    aiPicksLast: mode === 'coop',
    house: STANDARD_HOUSE,
    hostId: session.playerId,
    seats: [newSeat(0, withDistinctName(null, session))],
    bots: [],
    spectators: [],
    clock: { lagMs: 0, stoppedAt: null },
    expiry: { at: ctx.now, sparedOnce: false },
    changedAt: ctx.now,
    attendedSince: ctx.now,
    matchNo: 0,
    play: null,
    lastResult: null,
    waitingResults: [],
  };
  log(ctx, ctx.room, 'room.created', { mode, difficulty });
  return ctx.room;
}

function openQuickLobby(
  ctx: EventContext,
  code: string,
  session: Session,
  choice: QuickChoice,
): Denial | null {
  const room = openRoom(ctx, code, session, { mode: 'coop', difficulty: choice.difficulty });
  room.house = { ...room.house, format: choice.format };
  room.isPublic = true;
  for (const { attachment } of ctx.peers) delete attachment.mayOpen;
  return null;
}

export function enterRoom(
  ctx: EventContext,
  peer: Peer,
  session: Session,
  { t: type, code }: RequestOf<'room.join' | 'room.spectate'>,
): Denial | null {
  if (code !== peer.attachment.code) {
    return deny('WRONG_ROOM', `This socket serves room ${peer.attachment.code}. Open /ws?room=${code}.`);
  }
  const { room } = ctx;
  const { mayOpen } = peer.attachment;
  if (!room && mayOpen && type === 'room.join') return openQuickLobby(ctx, code, session, mayOpen);
  if (!isOpen(room)) return deny('ROOM_NOT_FOUND', `No room has the code ${code}.`);
  const wasSeated = seatOf(room, peer) !== undefined;
  const denial =
    kickDenial(room, session) ??
    (type === 'room.join' ? takeSeat(ctx, room, peer, session) : spectate(room, peer, session));
  peer.resync = denial === null;
  if (!wasSeated && seatOf(room, peer)) askOfAttempts(ctx, room);
  return denial;
}

function takeSeat(ctx: EventContext, room: Room, peer: Peer, session: Session): Denial | null {
  if (seatOf(room, peer)) return null;
  if (room.play) return MATCH_RUNNING;
  const [free] = freeSeats(room);
  if (free === undefined) return NO_FREE_SEAT;
  const { firstId } = memberOf(room, peer) ?? {};
  const seat = { ...newSeat(free, withDistinctName(room, session)), ...(firstId && { firstId }) };
  room.spectators = room.spectators.filter(({ playerId }) => playerId !== session.playerId);
  room.seats = [...room.seats, seat].sort((a, b) => a.seat - b.seat);
  allowForNewcomer(ctx, room);
  return null;
}

function spectate(room: Room, peer: Peer, session: Session): Denial | null {
  if (seatOf(room, peer)) return deny('ALREADY', 'A player cannot also be a spectator.');
  if (memberOf(room, peer)) return null;
  if (room.mode === 'solo') return deny('ROOM_FULL', 'A solo room has no seats for spectators.');
  if (!hasSpectatorPlace(room)) {
    return deny('ROOM_FULL', `The room already has ${LIMITS.spectators} spectators.`);
  }
  room.spectators.push(newMember(withDistinctName(room, session)));
  return null;
}

export function setReady(room: Room, seat: Seat, ready: boolean): Denial | null {
  if (room.play) return MATCH_RUNNING;
  seat.ready = ready;
  return null;
}

/** A player who ends the match by leaving gets its replay, as there is no asking for it afterwards. */
export function leave(ctx: EventContext, room: Room, peer: Peer, member: Member): void {
  const { play } = room;
  const { playerId } = member;
  if (play && seatOf(room, peer)) {
    const wasPlaying = isAlive(playerOf(play.match, playerId));
    playIntent(ctx, room, play, playerId, { t: 'g.leave' });
    if (wasPlaying && room.play) {
      const news = text('ui.seats.news.abandoned', { name: member.name });
      for (const other of audience(ctx)) {
        if (other !== peer) other.after.push({ t: 'm.toast', kind: 'info', text: news });
      }
    }
    const file = !room.play && mayHaveReplay(room, playerId) && lastReplayIfWhole(ctx, room);
    if (file) peer.after.push({ t: 'm.replay', matchNo: room.matchNo, file });
  }
  markResultsSeen(ctx, room, playerId);
  vacate(ctx, room, member);
}

export function expel(ctx: EventContext, room: Room, member: Member, reason: ClosedReason): null {
  const peer = peerOf(ctx, member.playerId);
  if (peer) turnAway(peer, reason);
  vacate(ctx, room, member);
  return null;
}

/** Frees a spectator's place, or the seat of a player who is in no match. */
export function vacate(ctx: EventContext, room: Room, member: Member): void {
  room.spectators = room.spectators.filter((other) => other !== member);
  if (!room.seats.some((seat) => seat === member)) return;

  room.seats = room.seats.filter((other) => other !== member);
  const heir = room.seats.find(({ droppedAt }) => droppedAt === null) ?? room.seats[0];
  if (!heir) closeRoom(ctx, room, 'empty');
  else if (room.hostId === member.playerId) room.hostId = heir.playerId;
}
