import { noteDisconnect } from '#sim/match/index.ts';
import type { Attachment } from './attachment.ts';
import { replaceAuthorities } from './authority.ts';
import { setRunning } from './clock.ts';
import { follow } from './play.ts';
import type { Member, Room } from './state.ts';
import { EVERY_VIEW, membersOf, peerOf, roomNow, type Turn } from './turn.ts';

/** Spectators do not count. */
export const anyoneConnected = (room: Room): boolean =>
  room.seats.some(({ droppedAt }) => droppedAt === null);

/** Brings the room in line with the sockets that there are. After a restart no close event tells of a drop. */
export function reviewPresence(turn: Turn, parted?: Attachment): void {
  const { room } = turn;
  if (!room) return;
  const { play } = room;
  for (const member of membersOf(room)) {
    if (peerOf(turn, member.playerId)) Object.assign(member, { droppedAt: null, watch: null });
    else if (member.droppedAt === null) drop(turn, room, member, parted);
  }
  const running = !play || (!play.paused && (anyoneConnected(room) || play.battles.length > 0));
  setRunning(room.clock, running, turn.now);
  if (play) replaceAuthorities(turn, room, play);
}

function drop(turn: Turn, room: Room, member: Member, parted?: Attachment): void {
  const { playerId } = member;
  const sockets = [parted, ...turn.peers.map(({ attachment }) => attachment)];
  member.watch = sockets.find((attachment) => attachment?.session?.playerId === playerId)?.watch ?? null;
  member.droppedAt = roomNow(turn, room);
  // A socket can be gone before its close event, and be missed in the turn of another's intent.
  turn.intent &&= EVERY_VIEW;

  const { play } = room;
  if (!play || room.spectators.includes(member)) return;
  play.paused = false;
  if (noteDisconnect(play.match, playerId)) follow(turn, room, play);
}
