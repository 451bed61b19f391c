// Being away costs only the decisions that the player was not there to make, and keeps nobody else waiting.
import { realTime } from '#room/runtime/clock.ts';
import type { Play, Room } from '#room/state.ts';
import { waitOf, type LogEntry, type MatchState } from '#sim/match/index.ts';
import { isAlive, playerOf } from '#sim/match/state.ts';
import { demand } from '../checks/breach.ts';
import { HOUR, MINUTE, SECOND } from '../durations.ts';
import type { World } from '../world.ts';

/** The room cannot tell a shorter silence from the gap between two keepalives. */
const UNNOTICED = 15 * SECOND;
/** For an alarm that crashed to be tried again. */
const SLACK = 5 * SECOND;

const shortestAbsence = ({ auditor }: World, { seats }: Room): number =>
  Math.min(...seats.map(({ playerId }) => auditor.attendance.awayMs(playerId)));

export function isTimeUp({ now }: World, room: Room | null): boolean {
  const dueAt = room?.play?.dueAt;
  return Boolean(room && dueAt && realTime(room.clock, dueAt) <= now);
}

/** Takes a new entry of the log, with the match as it stood, and when its wait ran out, if it has. */
export function checkEntry(
  world: World,
  room: Room,
  timeUpAt: number | null,
  entry: LogEntry,
  match: MatchState,
): void {
  const { attendance, cases } = world.auditor;
  if (attendance.askerOf('room.leave', 'g.leave') !== undefined) attendance.leftAt = world.now;
  if (entry.t === 'rules') cases.push('rulesChanged');
  if (entry.t === 'seat') {
    const asker = attendance.askerOf(...(entry.isBot ? ['room.seatToAi'] : ['room.answerAsk']));
    const isLeaving = entry.isBot && attendance.askerOf('room.leave') !== undefined;
    demand(
      asker === room.hostId || isLeaving,
      "a seat changes hands only at its holder's or the host's word",
    );
    cases.push(entry.isBot ? 'seatToAi' : 'seatToHuman');
  }
  if (entry.t === 'deadline') {
    const awayMs = shortestAbsence(world, room);
    demand(awayMs < 90 * SECOND, 'a match waits while all are away');
    const isTimed = waitOf(match)?.kind === 'people';
    demand(!isTimed || awayMs < UNNOTICED, 'no timed wait runs out while nobody can act');
  }
  if (entry.t !== 'intent') return;
  const { playerId, intent } = entry;
  const { isBot, autoplay } = playerOf(match, playerId);
  if (isBot || autoplay || attendance.askerOf(intent.t, 'room.leave') === playerId) return;
  demand(
    attendance.awayMs(playerId) >= MINUTE ||
      (timeUpAt !== null && (attendance.presentSince(playerId) ?? Infinity) >= timeUpAt),
    'the AI plays only for a player who has been offline for 60 s, or is as time runs out',
  );
  demand(
    !['g.sell', 'g.destroy', 'g.art', 'g.offer'].includes(intent.t),
    "the AI parts with nothing of a player's",
  );
  cases.push('aiPlayed');
}

/** Takes the stored room before a commit and after it. */
export function checkTimeLeft(world: World, before: Room, after: Room): void {
  const [was, is] = [before.play, after.play];
  const wait = is && waitOf(is.match);
  if (!was?.dueAt || !is?.dueAt || was.pause || is.pause?.by !== null || was.step !== is.step) return;
  if (wait?.kind !== 'people') return;
  const awayMs = Math.min(shortestAbsence(world, before), world.now - world.auditor.attendance.leftAt);
  const had = Math.min(
    (wait.seconds ?? 0) * SECOND,
    realTime(before.clock, was.dueAt) - (world.now - awayMs),
  );
  const has = realTime(after.clock, is.dueAt) - world.now;
  demand(has > had - UNNOTICED, 'a wait is given back', `${has} ms of ${had}`);
  if (awayMs >= UNNOTICED) world.auditor.cases.push('waitGivenBack');
}

/** Ahead of an event, which would let the room catch up on what it should have woken for. */
export function checkNobodyWaits({ now, soundSince, auditor }: World, room: Room): void {
  const { attendance } = auditor;
  const arrivals = room.seats.flatMap(({ playerId }) => attendance.presentSince(playerId) ?? []);
  const waitedMs = now - Math.max(soundSince, Math.min(...arrivals)) - SLACK;
  const { play, hostId, changedAt } = room;
  for (const { playerId, droppedAt } of room.seats) {
    const keptWaitingMs = Math.min(waitedMs, attendance.awayMs(playerId) - SLACK);
    if (droppedAt === null) {
      const isWatched = now - changedAt < 2 * HOUR;
      demand(!isWatched || keptWaitingMs < 2 * MINUTE, 'a dead socket is seen offline within 2 minutes');
    } else if (waitedMs > 0 && now - droppedAt > MINUTE + SLACK) {
      if (play) demand(!isWaitedFor(play, playerId, now, room), 'nobody waits for a player after 60 s');
      else demand(playerId !== hostId || now - changedAt < SLACK, 'a lobby has a connected host after 60 s');
    }
  }
}

/** A pause that has just ended leaves the room a moment to act. */
function isWaitedFor(play: Play, playerId: string, now: number, { changedAt }: Room): boolean {
  const isRunning = !play.pause && now - changedAt >= SLACK;
  const player = playerOf(play.match, playerId);
  return isRunning && isAlive(player) && !player.autoplay && !play.absent.includes(playerId);
}

/** After an event that stored a room with no player connected, and no battle or hurried prep to finish. */
export function checkSleeps({ now, alarm }: World, room: Room): void {
  const { seats, play } = room;
  if (seats.some(({ droppedAt }) => droppedAt === null) || play?.battles.length || play?.hurry) return;
  if (room.expiry.at > now + HOUR)
    demand((alarm ?? Infinity) > now + HOUR, 'an unattended room does not wake');
}
