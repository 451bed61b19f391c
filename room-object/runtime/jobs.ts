// The room's heavy work. It runs only from alarms, a slice at a time, so that messages get in between.
import { needsJob } from '../battles/timing.ts';
import { playBotTurn, rehearse } from '../match/bots.ts';
import { hurryOn } from '../match/hurry.ts';
import { realTime } from './clock.ts';
import { computeBattles } from '../battles/headless.ts';
import type { BotTurn, Play, Room } from '../state.ts';
import { roomNow, type EventContext } from './event-context.ts';

/** For all jobs together, and each field of a battle counts. The runtime's clock stands still during work. */
const TICKS_PER_ALARM = 1500;

/** While the clock is stopped the bots wait too. */
const botTurnsOf = ({ clock }: Room, play: Play): BotTurn[] =>
  clock.stoppedAt === null ? play.botTurns.filter(({ stuck }) => !stuck) : [];

/** In real time; Infinity when there is no work to come. */
export function nextJobAt({ now }: EventContext, room: Room): number {
  const { play, clock } = room;
  if (!play) return Infinity;
  if (play.hurry || play.battles.some(needsJob)) return now;
  return Math.min(...botTurnsOf(room, play).map(({ at }) => realTime(clock, at)));
}

/** Runs one slice, and returns whether it ended a job. A bot's turn takes slices of its own. */
export function runJobs(ctx: EventContext): boolean {
  const { room } = ctx;
  const play = room?.play;
  if (!play) return false;
  if (play.hurry) {
    hurryOn(ctx, room, play, play.hurry);
    return true;
  }
  const botTurns = botTurnsOf(room, play);
  const due = botTurns.find(({ at, rehearsing }) => !rehearsing && at <= roomNow(ctx, room));
  if (due) {
    playBotTurn(ctx, room, play, due);
    return true;
  }

  const battles = play.battles.filter(needsJob);
  const rehearsals = botTurns.filter(({ rehearsing }) => rehearsing);
  let ticksLeft = TICKS_PER_ALARM - computeBattles(ctx, room, play, battles, TICKS_PER_ALARM);
  for (const botTurn of rehearsals) {
    if (ticksLeft > 0 && play.botTurns.includes(botTurn)) {
      ticksLeft -= rehearse(ctx, room, play, botTurn, ticksLeft);
    }
  }
  return (
    battles.some(({ computed }) => computed) ||
    rehearsals.some((one) => one.stuck ?? !play.botTurns.includes(one))
  );
}
