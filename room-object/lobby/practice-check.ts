// The ready check before a practice match.
import { text } from '#sim/text.ts';
import { NO_MATCH_YET } from '../match/replays.ts';
import { deny, MATCH_RUNNING, type Denial } from '../runtime/denial.ts';
import { broadcast, type EventContext } from '../runtime/event-context.ts';
import type { Origin, Room, Seat } from '../state.ts';

export const openCheck = ({ origin, hostId }: Room): Origin['check'] =>
  origin?.check?.by === hostId ? origin.check : undefined;

/** The host opens the ready check, guests agree to its round, and anyone ends it with null. It starts nothing. */
export function agreePractice(
  ctx: EventContext,
  room: Room,
  { playerId, name }: Seat,
  round: number | null,
): Denial | null {
  const { play, origin } = room;
  if (play) return MATCH_RUNNING;
  if (!origin) return NO_MATCH_YET;
  const check = openCheck(room);
  if (round === null) {
    const news = text('ui.practice.check.declined', { name });
    if (check) broadcast(ctx, { t: 'm.toast', kind: 'info', text: news });
    delete origin.check;
  } else if (check?.round === round) {
    if (!check.agreed.includes(playerId)) check.agreed.push(playerId);
  } else if (playerId !== room.hostId) {
    return deny('BAD_TARGET', `The host has not asked to practise round ${round}.`);
  } else if (round < 1 || round > origin.lastRound) {
    return deny('BAD_TARGET', `The match had no prep in round ${round}.`);
  } else {
    origin.check = { round, by: playerId, agreed: [playerId] };
  }
  return null;
}
