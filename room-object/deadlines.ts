// Every timer of a room. They are derived from its state, so none can be lost or left behind.
import { advance } from '#sim/match/index.ts';
import { authorityDeadline, takeOver } from './authority.ts';
import { playersOf, releaseTime } from './battles.ts';
import { hurryBots } from './bots.ts';
import { realTime } from './clock.ts';
import { expire } from './expiry.ts';
import { vacate } from './lobby.ts';
import { follow, releaseResult } from './play.ts';
import { anyoneConnected, reviewPresence } from './presence.ts';
import type { Member, Play, Room, RunningBattle } from './state.ts';
import { forPeople, OUTAGE, SEAT_WINDOW } from './times.ts';
import { membersOf, roomNow, type Turn } from './turn.ts';
import { viewersOf } from './watching.ts';

interface Deadline {
  at: number;
  run(): void;
}

function seatDeadlines(turn: Turn, room: Room): Deadline[] {
  if (room.play && !anyoneConnected(room)) return [];
  const window = forPeople(turn.env.settings, room.play ? SEAT_WINDOW.match : SEAT_WINDOW.lobby);
  return membersOf(room).flatMap((member) => {
    if (member.droppedAt === null) return [];
    const at = member.droppedAt + window;
    return { at, run: () => closeSeatWindow(turn, room, member, at) };
  });
}

/** Nobody could have come back during an outage, so in a match a window that ran out in one starts again. */
function closeSeatWindow(turn: Turn, room: Room, member: Member, dueAt: number): void {
  const now = roomNow(turn, room);
  if (room.play && now - dueAt > OUTAGE) member.droppedAt = now;
  else vacate(turn, room, member);
}

function passDeadline(turn: Turn, room: Room, play: Play): void {
  const { step } = play;
  hurryBots(turn, room, play);
  if (play.step !== step) return;
  advance(play.match, turn.env.content);
  follow(turn, room, play);
}

/** Only bots are still fighting, and nobody is watching this field. */
function isUnattended(turn: Turn, room: Room, play: Play, { spec }: RunningBattle): boolean {
  const fighting = play.battles.flatMap((battle) => playersOf(battle.spec));
  const onlyBots = !room.seats.some(({ playerId }) => fighting.includes(playerId));
  return onlyBots && viewersOf(turn, play, spec.battleId).length === 0;
}

function playDeadlines(turn: Turn, room: Room, play: Play): Deadline[] {
  const deadlines: Deadline[] = [];
  if (play.dueAt !== null) deadlines.push({ at: play.dueAt, run: () => passDeadline(turn, room, play) });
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
  if (room.clock.stoppedAt !== null) return expiry;
  return [...seatDeadlines(turn, room), ...(room.play ? playDeadlines(turn, room, room.play) : [])]
    .map(({ at, run }) => ({ at: realTime(room.clock, at), run }))
    .reduce((earliest, deadline) => (deadline.at < earliest.at ? deadline : earliest), expiry);
}

/** What follows a deadline counts from now, so an outage costs one phase and no more. Returns whether any ran. */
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
