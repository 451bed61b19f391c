// The list that anybody may ask for. It is built from listings alone, so it can hold no private code.
import type { RoomList } from '#protocol/index.ts';
import type { DirectoryContext } from '../context.ts';

type ListedRoom = RoomList['rooms'][number];

/** Of lobbies, and again of matches, so that neither crowds the other out. */
const MOST_LISTED = 50;

export function listRooms({ rooms, holds, now }: DirectoryContext): RoomList {
  const attended = rooms.live(now).filter(({ isAttended }) => isAttended);
  const listed = attended.flatMap(
    ({ code, difficulty, inMatch, players, isDaily, listing }): ListedRoom[] => {
      if (!listing) return [];
      const { house, aiSeats, canWatch } = listing;
      const seatsFree = Math.max(0, listing.seatsFree - holds.count(code, now));
      return [{ code, difficulty, house, seatsFree, inMatch, players, aiSeats, canWatch, daily: isDaily }];
    },
  );
  // A full lobby stays on the list, last, as it is about to become a match.
  const lobbies = listed
    .filter(({ inMatch }) => !inMatch)
    .sort((a, b) => Math.sign(b.seatsFree) - Math.sign(a.seatsFree) || b.players - a.players);
  const matches = listed
    .filter(({ inMatch }) => inMatch)
    .sort((a, b) => b.aiSeats - a.aiSeats || Number(b.canWatch) - Number(a.canWatch));
  return {
    rooms: [...lobbies.slice(0, MOST_LISTED), ...matches.slice(0, MOST_LISTED)],
    playing: attended.reduce((sum, { players }) => sum + players, 0),
  };
}
