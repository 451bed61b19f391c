// A daily room between matches: its day and setup, and who has had their attempt.
import { dateOf, endOf } from '#protocol/daily-board.ts';
import type { AttemptAnswer } from '#protocol/daily-notices.ts';
import type { DailyState } from '#protocol/daily.ts';
import type { Request } from '#protocol/index.ts';
import { hashOfKey } from '#protocol/key-hash.ts';
import { dailySetup } from '#sim/daily/index.ts';
import { deny, type Denial } from '../runtime/denial.ts';
import { randomHex, type EventContext } from '../runtime/event-context.ts';
import type { Room, Seat } from '../state.ts';
import type { Daily } from './state.ts';

const ATTEMPT_ID_BYTES = 8;

const FIXED: readonly Request['t'][] = [
  // These would change the day's setup.
  'room.setDifficulty',
  'room.setAiPicksLast',
  'room.setStage',
  'room.setHouse',
  'room.rerollSetup',
  // These would give a seat to one who has claimed no attempt, or take a player's one attempt from them.
  'room.askSeat',
  'room.seatToAi',
  // A public room starts by itself, and would spend a stranger's attempt.
  'room.setPublic',
];

export function dailyDenial(room: Room | null, { t: type }: Request): Denial | null {
  if (!room?.daily || !FIXED.includes(type)) return null;
  return deny('DAILY_FIXED', `The daily challenge is the same for everyone, and does not allow ${type}.`);
}

const newAttemptId = (ctx: EventContext): string => randomHex(ctx, ATTEMPT_ID_BYTES);

export function nextAttempt(ctx: EventContext, daily: Daily): void {
  daily.attemptId = newAttemptId(ctx);
  daily.begunBy = [];
  delete daily.claim;
}

/** A client that sends no key is a new player in each room, as a fresh browser is. */
export const keyHashOf = ({ keyHash, token }: Seat): string => keyHash ?? hashOfKey(token);

export function makeDaily(ctx: EventContext, room: Room): void {
  const date = dateOf(ctx.now);
  const { twist, ...options } = dailySetup(ctx.env.content, date);
  Object.assign(room, options);
  room.daily = { date, twist, attemptId: newAttemptId(ctx), tries: 0, begunBy: [] };
  askOfAttempts(ctx, room);
}

/** Takes the setup that this build draws for the room's day. */
export function adoptSetup({ env }: EventContext, room: Room, daily: Daily): void {
  const { twist, ...options } = dailySetup(env.content, daily.date);
  Object.assign(room, options);
  daily.twist = twist;
}

/** The guests agreed to another setup, so they must be ready again. */
export function turnDay(ctx: EventContext, room: Room, daily: Daily): void {
  daily.date = dateOf(ctx.now);
  nextAttempt(ctx, daily);
  delete daily.replayAt;
  adoptSetup(ctx, room, daily);
  for (const seat of room.seats) {
    seat.ready = false;
    delete seat.hasPlayedDaily;
  }
  askOfAttempts(ctx, room);
}

export function askOfAttempts(ctx: EventContext, { daily, seats }: Room): void {
  if (!daily) return;
  ctx.notices.push({
    t: 'daily.check',
    date: daily.date,
    attemptId: daily.attemptId,
    keyHashes: seats.map(keyHashOf),
  });
}

/** A claim that an earlier answer counted may have been released since. A match that the room saw itself stands. */
export function markRepeaters(
  { seats }: Room,
  { replayAt }: Daily,
  { keyHashes, spent }: AttemptAnswer,
): void {
  for (const seat of seats) {
    if (spent.includes(keyHashOf(seat))) seat.hasPlayedDaily = true;
    else if (replayAt === undefined && keyHashes.includes(keyHashOf(seat))) delete seat.hasPlayedDaily;
  }
}

export function dailyStateOf({ seats, play }: Room, { date, twist, attempt, replayAt }: Daily): DailyState {
  const repeaters = seats.filter((seat) => seat.hasPlayedDaily).map(({ playerId }) => playerId);
  const counts = play ? attempt !== undefined && !attempt.unranked : repeaters.length === 0;
  return { date, endsAt: endOf(date), twist, counts, repeaters, replayAt };
}
