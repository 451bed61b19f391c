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
  /** A message is expected at that time, so no alarm is set for it. */
  isLazy?: boolean;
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

/** Its authority's report will wake the room. If that fails, nobody waits longer than for another person's field. */
function endsBeforeAnother(
  { battles }: Play,
  { authority, report }: RunningBattle,
  release: number,
): boolean {
  const endsLater = (other: RunningBattle): boolean =>
    other.authority !== null && (releaseTime(other) ?? 0) > release;
  return authority !== null && !report && battles.some(endsLater);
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
      const isLazy = endsBeforeAnother(play, battle, release);
      deadlines.push({ at, isLazy, run: () => releaseResult(ctx, room, play, battle) });
    }
    const loss = authorityDeadline(ctx, battle);
    if (loss) deadlines.push({ at: loss.at, run: () => takeOver(ctx, room, play, battle, loss.cause) });
  }
  return deadlines;
}

/** In real time, and never empty. */
function deadlinesOf(ctx: EventContext, room: Room): Deadline[] {
  const { play, clock } = room;
  const ofPlay = play && clock.stoppedAt === null ? playDeadlines(ctx, room, play) : [];
  return [
    { at: room.expiry.at, run: () => expire(ctx, room) },
    ...absenceDeadlines(ctx, room),
    ...dailyDeadlines(ctx, room),
    ...countdownDeadlines(ctx, room),
    ...reportDeadlines(ctx, room),
    ...ofPlay.map((deadline) => ({ ...deadline, at: realTime(clock, deadline.at) })),
  ];
}

const earliestOf = (deadlines: Deadline[]): Deadline =>
  deadlines.reduce((earliest, deadline) => (deadline.at < earliest.at ? deadline : earliest));

/** When the next deadline falls due, and when the next that needs the alarm. */
export function nextDeadlines(ctx: EventContext, room: Room): { deadlineAt: number; alarmAt: number } {
  const deadlines = deadlinesOf(ctx, room);
  return {
    deadlineAt: earliestOf(deadlines).at,
    alarmAt: earliestOf(deadlines.filter(({ isLazy }) => !isLazy)).at,
  };
}

/** What follows a deadline counts from now, however late it ran. Returns whether any ran. */
export function runDeadlines(ctx: EventContext): boolean {
  let ranAny = false;
  while (ctx.room) {
    const deadline = earliestOf(deadlinesOf(ctx, ctx.room));
    if (deadline.at > ctx.now) break;
    deadline.run();
    reviewPresence(ctx);
    ranAny = true;
  }
  return ranAny;
}
