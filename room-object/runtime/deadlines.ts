// Every timer of a room. They are derived from its state, so none can be lost or left behind.
import { advance } from '#sim/match/index.ts';
import { living } from '#sim/match/state.ts';
import { absenceDeadlines } from '../lobby/absence.ts';
import { authorityDeadline, takeOver } from '../battles/authority.ts';
import { playersOf, releaseTime } from '../battles/timing.ts';
import { hurryBots } from '../match/bots.ts';
import { realTime } from './clock.ts';
import { expire } from '../lobby/closing.ts';
import { follow, releaseResult } from '../match/driver.ts';
import { giveBackWait, isTimedWait, reviewPresence } from '../lobby/presence.ts';
import type { Play, Room, RunningBattle } from '../state.ts';
import { OUTAGE } from './durations.ts';
import { roomNow, type Turn } from './event-context.ts';
import { viewersOf } from '../sync/watching.ts';

export interface Deadline {
  at: number;
  run(): void;
}

function passDeadline(turn: Turn, room: Room, play: Play): void {
  const { step, dueAt } = play;
  // No alarm is this late unless the server was down, though it kept its sockets.
  if (dueAt !== null && isTimedWait(play) && roomNow(turn, room) - dueAt > OUTAGE) {
    return giveBackWait(turn, room, play);
  }
  hurryBots(turn, room, play);
  if (play.step !== step) return;
  advance(play.match, turn.env.content);
  follow(turn, room, play);
}

/** Nobody is deciding any more, though an absent player's seat cannot get ready. */
function isStalled({ match, botTurns }: Play): boolean {
  const stuck = botTurns.filter((botTurn) => botTurn.stuck).map(({ playerId }) => playerId);
  return stuck.length > 0 && living(match).every(({ playerId, ready }) => ready || stuck.includes(playerId));
}

/** Only bots and absent players are still fighting, and nobody is watching this field. */
function isUnattended(turn: Turn, room: Room, play: Play, { spec }: RunningBattle): boolean {
  const fighting = play.battles.flatMap((battle) => playersOf(battle.spec));
  const isAwaited = room.seats.some(
    ({ playerId }) => fighting.includes(playerId) && !play.absent.includes(playerId),
  );
  return !isAwaited && viewersOf(turn, play, spec.battleId).length === 0;
}

function playDeadlines(turn: Turn, room: Room, play: Play): Deadline[] {
  const deadlines: Deadline[] = [];
  if (play.dueAt !== null) {
    const at = isStalled(play) ? Math.min(play.dueAt, roomNow(turn, room)) : play.dueAt;
    deadlines.push({ at, run: () => passDeadline(turn, room, play) });
  }
  for (const battle of play.battles) {
    const release = releaseTime(battle);
    if (release !== null) {
      const at = isUnattended(turn, room, play, battle) ? Math.min(release, roomNow(turn, room)) : release;
      deadlines.push({ at, run: () => releaseResult(turn, room, play, battle) });
    }
    const loss = authorityDeadline(turn, battle);
    if (loss) deadlines.push({ at: loss.at, run: () => takeOver(turn, room, play, battle, loss.cause) });
  }
  return deadlines;
}

/** In real time. */
export function nextDeadline(turn: Turn, room: Room): Deadline {
  const expiry = { at: room.expiry.at, run: () => expire(turn, room) };
  const { play, clock } = room;
  const ofPlay = play && clock.stoppedAt === null ? playDeadlines(turn, room, play) : [];
  return [
    ...absenceDeadlines(turn, room),
    ...ofPlay.map(({ at, run }) => ({ at: realTime(clock, at), run })),
  ].reduce((earliest, deadline) => (deadline.at < earliest.at ? deadline : earliest), expiry);
}

/** What follows a deadline counts from now, however late it ran. Returns whether any ran. */
export function runDeadlines(turn: Turn): boolean {
  let ranAny = false;
  while (turn.room) {
    const deadline = nextDeadline(turn, turn.room);
    if (deadline.at > turn.now) break;
    deadline.run();
    reviewPresence(turn);
    ranAny = true;
  }
  return ranAny;
}
