// Stopping a match: a player's pause, and the wait for players when all were away.
import { isAlive, playerOf } from '#sim/match/state.ts';
import { deny, denyIntent, type Denial } from '../runtime/denial.ts';
import { PAUSE_HELD_MS, PAUSES_PER_MATCH, type AbsenceView } from '#protocol/index.ts';
import type { Pause, Play, Room } from '../state.ts';
import { forPeople } from '../runtime/durations.ts';
import { roomNow, type EventContext } from '../runtime/event-context.ts';

type Moment = Pick<EventContext, 'env'>;

const pausesLeftOf = (play: Play, playerId: string): number =>
  PAUSES_PER_MATCH - (play.pausesUsed[playerId] ?? 0);

/** From when any player may go on. One who has left the match holds nobody. */
function anyoneAt({ env }: Moment, room: Room, { by, at }: Pause): number {
  return room.seats.some(({ playerId }) => playerId === by)
    ? at + forPeople(env.settings, PAUSE_HELD_MS)
    : at;
}

export function requestPause(ctx: EventContext, room: Room, play: Play, playerId: string): Denial | null {
  if (!isAlive(playerOf(play.match, playerId))) return denyIntent('g.pause', 'ELIMINATED');
  if (room.mode === 'solo' && play.battles.length === 0) return deny('WRONG_PHASE', 'No battle is running.');
  if (play.pause?.by) return null;
  if (room.mode === 'coop') {
    if (pausesLeftOf(play, playerId) === 0) {
      return deny('NO_PAUSES', `A player may pause a match ${PAUSES_PER_MATCH} times.`);
    }
    play.pausesUsed[playerId] = (play.pausesUsed[playerId] ?? 0) + 1;
  }
  play.pause = { by: playerId, at: ctx.now };
  return null;
}

export function requestResume(ctx: EventContext, room: Room, play: Play, playerId: string): Denial | null {
  const { pause } = play;
  if (!pause) return null;
  const heldMs = anyoneAt(ctx, room, pause) - ctx.now;
  if (pause.by !== playerId && heldMs > 0) {
    return deny(
      'PAUSE_HELD',
      `For ${Math.ceil(heldMs / 1000)} s more, only the player who paused may go on.`,
    );
  }
  endPause(ctx, room, play);
  return null;
}

export function endPause(ctx: EventContext, room: Room, play: Play): void {
  play.pause = null;
  play.attendedAt = roomNow(ctx, room);
}

/** The offline players who still have decisions to make, and have not handed them to the bot. */
export function awaitedPlayers({ seats }: Room, { match, absent }: Play): string[] {
  return seats.flatMap(({ playerId, droppedAt }) => {
    const player = playerOf(match, playerId);
    return droppedAt !== null && isAlive(player) && !player.autoplay && !absent.includes(playerId)
      ? playerId
      : [];
  });
}

export function absenceView(moment: Moment, room: Room, play: Play): AbsenceView {
  const { pause, match } = play;
  const since = room.clock.stoppedAt;
  const view: AbsenceView = {};
  if (pause && since !== null) {
    const waitingFor = pause.by === null ? awaitedPlayers(room, play) : [];
    view.pause = { by: pause.by, since, anyoneAt: anyoneAt(moment, room, pause), waitingFor };
  }
  if (room.mode === 'coop') {
    view.pausesLeft = Object.fromEntries(
      room.seats.map(({ playerId }) => [playerId, pausesLeftOf(play, playerId)]),
    );
  }
  const absent = play.absent.filter((playerId) => isAlive(playerOf(match, playerId)));
  if (absent.length > 0) view.absent = absent;
  return view;
}
