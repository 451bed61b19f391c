// The host's switches for a room that strangers can find.
import { deny, type Denial } from '../runtime/denial.ts';
import type { Room } from '../state.ts';
import { noteMove } from './idle.ts';

export function setPublic(room: Room, on: boolean): Denial | null {
  if (room.mode === 'solo') return deny('BAD_TARGET', 'A solo room cannot be public.');
  if (on === (room.isPublic ?? false)) return null;
  delete room.freeChat;
  if (on) room.isPublic = true;
  else delete room.isPublic;
  for (const seat of room.seats) {
    // The moves of a private match were not noted.
    noteMove(room, seat.playerId);
    // In a public lobby the host's mark means "start", and it was not given for this kind of room.
    if (!room.play && seat.playerId === room.hostId) seat.ready = false;
  }
  return null;
}

export function setFreeChat(room: Room, on: boolean): Denial | null {
  if (!room.isPublic) return deny('BAD_TARGET', 'A private room always has free chat.');
  if (on) room.freeChat = true;
  else delete room.freeChat;
  return null;
}

export const isPhrasesOnly = ({ isPublic, freeChat }: Room): boolean => isPublic === true && !freeChat;
