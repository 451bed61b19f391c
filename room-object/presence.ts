import { replaceAuthorities } from './authority.ts';
import { setRunning } from './clock.ts';
import type { Room } from './state.ts';
import { peerOf, roomNow, type Turn } from './turn.ts';

export const anyoneConnected = (room: Room): boolean =>
  room.seats.some(({ droppedAt }) => droppedAt === null);

/** Brings the room in line with the sockets that there are. After a restart no close event tells of a drop. */
export function reviewPresence(turn: Turn): void {
  const { room } = turn;
  if (!room) return;
  const { play } = room;
  for (const seat of room.seats) {
    if (peerOf(turn, seat.playerId)) {
      seat.droppedAt = null;
    } else if (seat.droppedAt === null) {
      seat.droppedAt = roomNow(turn, room);
      if (play) play.paused = false;
    }
  }
  const running = !play || (!play.paused && (anyoneConnected(room) || play.battles.length > 0));
  setRunning(room.clock, running, turn.now);
  if (play) replaceAuthorities(turn, room, play);
}
