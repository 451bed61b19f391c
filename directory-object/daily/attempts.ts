// What rooms tell of the daily challenge: who starts an attempt, and what it scored.
import { bytesToHex } from '@noble/hashes/utils.js';
import { DAILY_LIMITS, dateOf, endOf } from '#protocol/daily-board.ts';
import type {
  AttemptAnswer,
  AttemptNotice,
  ClaimNotice,
  DailyAnswer,
  ScoreNotice,
} from '#protocol/daily-notices.ts';
import type { DirectoryNotice } from '#protocol/directory.ts';
import { dailySetup } from '#sim/daily/index.ts';
import { isBlocked } from '../admin/blocks.ts';
import type { DirectoryContext } from '../context.ts';
import type { Pages } from '../pages.ts';
import { attemptsOn, dropOldDays, dropReplay, entriesOf, type Attempt, type Entry } from './tables.ts';

const SEED_BYTES = 16;

export function hearDaily(ctx: DirectoryContext, notices: readonly DirectoryNotice[]): DailyAnswer {
  const answer: DailyAnswer = {};
  for (const notice of notices) {
    if (notice.t === 'daily.check') answer.attempt = check(attemptsOn(ctx, notice.date), notice);
    if (notice.t === 'daily.claim') answer.attempt = claim(ctx, notice);
    if (notice.t === 'daily.release') {
      if (notice.date === dateOf(ctx.now)) noteTry(attemptsOn(ctx, notice.date), notice);
      answer.released = { attemptId: notice.attemptId, tryNo: notice.tryNo };
    }
    if (notice.t === 'daily.score') {
      takeScore(ctx, notice);
      answer.scoreTaken = notice.attemptId;
    }
  }
  return answer;
}

function check(attempts: Pages<Attempt>, { date, attemptId, keyHashes }: AttemptNotice): AttemptAnswer {
  const others = attempts.all().filter(({ id }) => id !== attemptId);
  const isSpent = (keyHash: string): boolean => others.some((other) => other.keyHashes.includes(keyHash));
  return { date, attemptId, keyHashes, spent: keyHashes.filter(isSpent) };
}

/** An unranked attempt is stored too, or a claim that was made earlier and never started would count after it. */
function claim(ctx: DirectoryContext, notice: ClaimNotice): AttemptAnswer {
  const { date, tryNo } = notice;
  const attempts = attemptsOn(ctx, date);
  const answer = { ...check(attempts, notice), tryNo };
  if (date !== dateOf(ctx.now)) return answer;
  dropOldDays(ctx);
  noteTry(attempts, notice);
  return { ...answer, seed: seedOf(ctx, date) };
}

/** Notices may cross, so a later try outranks an earlier one, and a try's release its claim. */
function noteTry(attempts: Pages<Attempt>, notice: ClaimNotice): void {
  const { attemptId: id, tryNo, keyHashes, begunBy } = notice;
  const isReleased = notice.t === 'daily.release';
  const known = attempts.get(id);
  if (known && (tryNo - known.tryNo || Number(isReleased) - Number(known.isReleased)) <= 0) return;
  attempts.set(id, { id, tryNo, isReleased, keyHashes: [...new Set([...begunBy, ...keyHashes])] });
}

/** The day's first claim draws it. */
function seedOf({ sql, env }: DirectoryContext, date: string): string {
  const [day] = sql<{ seed: string }>('SELECT seed FROM daily_days WHERE date = ?', date);
  if (day) return day.seed;
  const seed = bytesToHex(env.randomBytes(SEED_BYTES));
  sql('INSERT INTO daily_days VALUES (?, ?, ?)', date, seed, JSON.stringify(dailySetup(env.content, date)));
  return seed;
}

/** A score with no claim was played on a seed that the directory has lost, and is dropped. */
function takeScore(ctx: DirectoryContext, notice: ScoreNotice): void {
  const { date, attemptId: id, mode, rules, score, endedAt, bots } = notice;
  const players = notice.players.map((one) => (isBlocked(ctx, one.keyHash) ? { ...one, name: null } : one));
  const named = players.filter(({ name }) => name !== null).length;
  const attempts = attemptsOn(ctx, date);
  const attempt = attempts.get(id);
  if (!attempt || attempt.isReleased || attempt.entry || named === 0 || endedAt >= endOf(date)) return;

  const last = entriesOf(attempts)
    .filter((other) => other.rules === rules && other.mode === mode)
    .at(DAILY_LIMITS.listed - 1);
  const isListed = !last || (score - last.score || last.endedAt - endedAt || Number(id < last.id)) > 0;
  if (last && isListed) dropReplay(ctx, date, last.id);
  // It would hold a blocked player's name.
  const replay = isListed && named === players.length ? notice.replay : null;
  if (replay !== null) ctx.sql('INSERT INTO daily_replays VALUES (?, ?, ?)', date, id, replay);
  const entry: Entry = { id, mode, rules, score, endedAt, bots, players, hasReplay: replay !== null };
  attempts.set(id, { ...attempt, entry });
}
