import type { Listing, RoomSummary } from '#protocol/directory.ts';
import { freeSeats, hasSpectatorPlace, isOpen } from '../lobby/membership.ts';
import { aiSeatsOf } from '../seats/ai-seats.ts';
import type { Room } from '../state.ts';

const listingOf = (room: Room): Listing => ({
  house: room.house,
  seatsFree: room.play ? 0 : freeSeats(room).length,
  aiSeats: aiSeatsOf(room).length,
  canWatch: room.play !== null && hasSpectatorPlace(room),
});

export const summaryOf = (room: Room): RoomSummary => ({
  mode: room.mode,
  difficulty: room.difficulty,
  players: room.seats.length,
  people: room.seats.map(({ name, keyHash }) => ({ name, keyHash })),
  isAttended: room.attendedSince !== null,
  inMatch: room.play !== null,
  ...(!isOpen(room) && { isKept: true }),
  isDaily: room.daily !== undefined,
  listing: room.isPublic && room.mode === 'coop' && isOpen(room) ? listingOf(room) : null,
});

export function closedSummaryOf(room: Room): RoomSummary {
  const { isKept: _isKept, ...summary } = summaryOf({ ...room, seats: [], attendedSince: null, play: null });
  return summary;
}
