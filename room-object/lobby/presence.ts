// Who is connected, and what the room does when all have gone and when they come back.
import { noteDisconnect, waitOf } from '#sim/match/index.ts';
import { replaceAuthorities } from '../battles/authority.ts';
import { scheduleBots } from '../match/bot-schedule.ts';
import { setRunning } from '../runtime/clock.ts';
import { renewExpiry } from './closing.ts';
import { awaitedPlayers, endPause } from '../match/pause.ts';
import { afterMatchChange } from '../match/driver.ts';
import { reviewCountdown } from '../public/countdown.ts';
import { ABSENCE_MS } from '#protocol/index.ts';
import type { Member, Play, Room } from '../state.ts';
import { forPeople, SOCKET_SILENCE } from '../runtime/durations.ts';
import {
  isSilent,
  membersOf,
  presentPeerOf,
  roomNow,
  type Peer,
  type EventContext,
} from '../runtime/event-context.ts';

/** A socket that has closed, or is being closed. */
export type LostSocket = Pick<Peer, 'attachment' | 'heardAt'>;

/** Whether a timer is counting down on the players' decisions. */
export const isTimedWait = (play: Play): boolean =>
  !play.pause && play.dueAt !== null && waitOf(play.match)?.kind === 'people';

/** Brings the room in line with the sockets that there are. After a restart no close event tells of a drop. */
export function reviewPresence(ctx: EventContext, parted?: LostSocket): void {
  const { room } = ctx;
  if (!room) return;
  const sockets = parted ? [parted, ...ctx.peers] : ctx.peers;
  const socketOf = ({ playerId }: Member): LostSocket | undefined =>
    sockets.find(({ attachment }) => attachment.session?.playerId === playerId);
  const dropped = membersOf(room).filter(
    (member) => member.droppedAt === null && !presentPeerOf(ctx, member.playerId),
  );
  // Spectators do not count.
  const isAttended = room.seats.some(({ playerId }) => presentPeerOf(ctx, playerId));

  if (room.play) {
    for (const seat of room.seats)
      if (dropped.includes(seat)) noteLastHeard(ctx, room, room.play, socketOf(seat));
    // Ahead of the drops, which may end a vote and so start the timer that it held.
    if (!isAttended) waitForPlayers(ctx, room, room.play);
  }
  for (const member of dropped) drop(ctx, room, member, socketOf(member));
  for (const member of membersOf(room)) {
    if (presentPeerOf(ctx, member.playerId)) Object.assign(member, { droppedAt: null, watch: null });
  }

  const { play } = room;
  if (play && isAttended) welcomeBack(ctx, room, play);
  room.attendedSince = isAttended ? (room.attendedSince ?? ctx.now) : null;
  // A battle asks nothing of its players, so one that all have left is played to its end.
  const finishesBattle = play?.pause?.by === null && !isAttended && play.battles.length > 0;
  setRunning(room.clock, !play?.pause || finishesBattle, ctx.now);
  if (play) replaceAuthorities(ctx, room, play);
  reviewCountdown(ctx, room);
}

/** A socket that a restart took tells nothing, so the last stored sign of a player stands. */
function noteLastHeard(ctx: EventContext, room: Room, play: Play, socket?: LostSocket): void {
  if (!socket) return;
  const silentMs = isSilent(ctx, socket) ? ctx.now - socket.heardAt : 0;
  play.attendedAt = Math.max(play.attendedAt, roomNow(ctx, room) - silentMs);
}

function waitForPlayers(ctx: EventContext, room: Room, play: Play): void {
  if (room.attendedSince !== null) renewExpiry(ctx, room);
  if (isTimedWait(play)) giveBackWait(ctx, room, play);
  play.pause ??= { by: null, at: ctx.now };
}

/** The part of the wait that has run since a player was last known to be there does not count. */
export function giveBackWait(ctx: EventContext, room: Room, play: Play): void {
  const now = roomNow(ctx, room);
  const whole = forPeople(ctx.env.settings, (waitOf(play.match)?.seconds ?? 0) * 1000);
  if (play.dueAt !== null) play.dueAt = now + Math.min(whole, play.dueAt - play.attendedAt);
  play.attendedAt = now;
}

function welcomeBack(ctx: EventContext, room: Room, play: Play): void {
  const { pause, absent } = play;
  // After a reload or a deploy the match goes on as it was. After a real break it waits for everybody.
  const endsBreak =
    room.attendedSince === null &&
    pause?.by === null &&
    ctx.now - pause.at >= forPeople(ctx.env.settings, ABSENCE_MS.grace);
  play.absent = endsBreak ? [] : absent.filter((playerId) => !presentPeerOf(ctx, playerId));
  if (play.absent.length < absent.length) scheduleBots(ctx, room, play);
  if (pause?.by === null && awaitedPlayers(room, play).length === 0) endPause(ctx, room, play);
}

function drop(ctx: EventContext, room: Room, member: Member, socket?: LostSocket): void {
  member.watch = socket?.attachment.watch ?? null;
  // A socket that died with no close has been offline since it was last heard.
  member.droppedAt = socket && ctx.now - socket.heardAt >= SOCKET_SILENCE ? socket.heardAt : ctx.now;

  const { play } = room;
  if (!play || room.spectators.some((spectator) => spectator === member)) return;
  if (noteDisconnect(play.match, member.playerId)) afterMatchChange(ctx, room, play);
}
