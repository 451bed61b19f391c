// Every timer of a room. They are derived from its state, so none can be lost or left behind.
import { living } from '#sim/match/state.ts';
import { absenceDeadlines } from '../lobby/absence.ts';
import { authorityDeadline, takeOver } from '../battles/authority.ts';
import { playersOf, releaseTime } from '../battles/timing.ts';
import { reportDeadlines } from '../directory/reports.ts';
import { dailyDeadlines } from '../daily/events.ts';
import { hurryBots } from '../match/hurry.ts';
import { realTime } from './clock.ts';
import { expire } from '../lobby/closing.ts';
import { releaseResult } from '../match/driver.ts';
import { giveBackWait, isTimedWait, reviewPresence } from '../lobby/presence.ts';
import { relieveIdlePlayers } from '../public/idle.ts';
import { countdownDeadlines } from '../public/time-up.ts';
import type { Play, Room, RunningBattle } from '../state.ts';
import { OUTAGE } from './durations.ts';
import { roomNow, type EventContext } from './event-context.ts';
import { viewersOf } from '../sync/watching.ts';

export interface Deadline {
  at: number;
  run(): void;
}

function passDeadline(ctx: EventContext, room: Room, play: Play): void {
  const { dueAt } = play;
  // No alarm is this late unless the server was down, though it kept its sockets.
  if (dueAt !== null && isTimedWait(play) && roomNow(ctx, room) - dueAt > OUTAGE) {
    return giveBackWait(ctx, room, play);
  }
  relieveIdlePlayers(ctx, room, play);
  hurryBots(ctx, room, play, true);
}

/** Nobody is deciding any more, though an absent player's seat cannot get ready. */
function isStalled({ match, botTurns }: Play): boolean {
  const stuck = botTurns.filter((botTurn) => botTurn.stuck).map(({ playerId }) => playerId);
  return stuck.length > 0 && living(match).every(({ playerId, ready }) => ready || stuck.includes(playerId));
}

/** Only bots and absent players are still fighting, and nobody is watching this field. */
function isUnattended(ctx: EventContext, room: Room, play: Play, { spec }: RunningBattle): boolean {
  const fighting = play.battles.flatMap((battle) => playersOf(battle.spec));
  const isAwaited = room.seats.some(
    ({ playerId }) => fighting.includes(playerId) && !play.absent.includes(playerId),
  );
  return !isAwaited && viewersOf(ctx, play, spec.battleId).length === 0;
}

function playDeadlines(ctx: EventContext, room: Room, play: Play): Deadline[] {
  const deadlines: Deadline[] = [];
  if (play.dueAt !== null && !play.hurry) {
    const at = isStalled(play) ? Math.min(play.dueAt, roomNow(ctx, room)) : play.dueAt;
    deadlines.push({ at, run: () => passDeadline(ctx, room, play) });
  }
  for (const battle of play.battles) {
    const release = releaseTime(battle);
    if (release !== null) {
      const at = isUnattended(ctx, room, play, battle) ? Math.min(release, roomNow(ctx, room)) : release;
      deadlines.push({ at, run: () => releaseResult(ctx, room, play, battle) });
    }
    const loss = authorityDeadline(ctx, battle);
    if (loss) deadlines.push({ at: loss.at, run: () => takeOver(ctx, room, play, battle, loss.cause) });
  }
  return deadlines;
}

/** In real time. */
export function nextDeadline(ctx: EventContext, room: Room): Deadline {
  const expiry = { at: room.expiry.at, run: () => expire(ctx, room) };
  const { play, clock } = room;
  const ofPlay = play && clock.stoppedAt === null ? playDeadlines(ctx, room, play) : [];
  return [
    ...absenceDeadlines(ctx, room),
    ...dailyDeadlines(ctx, room),
    ...countdownDeadlines(ctx, room),
    ...reportDeadlines(ctx, room),
    ...ofPlay.map(({ at, run }) => ({ at: realTime(clock, at), run })),
  ].reduce((earliest, deadline) => (deadline.at < earliest.at ? deadline : earliest), expiry);
}

/** What follows a deadline counts from now, however late it ran. Returns whether any ran. */
export function runDeadlines(ctx: EventContext): boolean {
  let ranAny = false;
  while (ctx.room) {
    const deadline = nextDeadline(ctx, ctx.room);
    if (deadline.at > ctx.now) break;
    deadline.run();
    reviewPresence(ctx);
    ranAny = true;
  }
  return ranAny;
}
