import type { RoomState } from '#protocol/index.ts';
import type { Session } from '#web/lib/state/session.svelte.ts';

type Member = NonNullable<RoomState['seats'][number]>;

/** The people whom a practice waits for. One who is offline cannot answer, and holds nobody up. */
export const awaitedBy = (room: RoomState, agreed: readonly string[]): Member[] =>
  room.seats.flatMap((seat) =>
    seat?.connected && !seat.isBot && !agreed.includes(seat.playerId) ? seat : [],
  );

/** For the host. With guests it opens a ready check, and `PracticeCheck.svelte` goes on from there. */
export function startPractice(session: Session, round: number): Promise<boolean> {
  const hasGuests = session.room !== null && awaitedBy(session.room, [session.playerId]).length > 0;
  return session.ask({ t: hasGuests ? 'room.agreePractice' : 'room.branch', round });
}
