// What rooms tell of the daily challenge: who starts an attempt, and what it scored.
import { bytesToHex } from '@noble/hashes/utils.js';
import { DAILY_LIMITS, dateOf, endOf } from '#protocol/daily-board.ts';
import type { AttemptAnswer, AttemptNotice, DailyAnswer, ScoreNotice } from '#protocol/daily-notices.ts';
import type { DirectoryNotice } from '#protocol/directory.ts';
import { dailySetup } from '#sim/daily/index.ts';
import { isBlocked } from '../admin/blocks.ts';
import type { DirectoryContext } from '../context.ts';
import { BEST_FIRST, dropOldDays } from './tables.ts';

const SEED_BYTES = 16;

export function hearDaily(ctx: DirectoryContext, notices: readonly DirectoryNotice[]): DailyAnswer {
  const answer: DailyAnswer = {};
  for (const notice of notices) {
    if (notice.t === 'daily.check') answer.attempt = check(ctx, notice);
    if (notice.t === 'daily.claim') answer.attempt = claim(ctx, notice);
    if (notice.t === 'daily.score') {
      takeScore(ctx, notice);
      answer.scoreTaken = notice.attemptId;
    }
  }
  return answer;
}

function check({ sql }: DirectoryContext, { date, attemptId, keyHashes }: AttemptNotice): AttemptAnswer {
  const isSpent = (keyHash: string): boolean =>
    sql(
      'SELECT id FROM daily_attempts WHERE date = ? AND id != ? AND instr(key_hashes, ?) LIMIT 1',
      date,
      attemptId,
      keyHash,
    ).length > 0;
  return { date, attemptId, keyHashes, spent: keyHashes.filter(isSpent) };
}

/** An unranked attempt is stored too, or a claim that was made earlier and never started would count after it. */
function claim(ctx: DirectoryContext, notice: AttemptNotice): AttemptAnswer {
  const { sql, now } = ctx;
  const { date, attemptId, keyHashes } = notice;
  const answer = check(ctx, notice);
  if (date !== dateOf(now)) return answer;
  dropOldDays(ctx);
  const [row] = sql<{ key_hashes: string }>(
    'SELECT key_hashes FROM daily_attempts WHERE date = ? AND id = ?',
    date,
    attemptId,
  );
  sql(
    `INSERT INTO daily_attempts (date, id, key_hashes) VALUES (?, ?, ?) ON CONFLICT DO UPDATE
     SET key_hashes = excluded.key_hashes WHERE key_hashes != excluded.key_hashes`,
    date,
    attemptId,
    [...new Set([...(row?.key_hashes.split(' ') ?? []), ...keyHashes])].join(' '),
  );
  return { ...answer, seed: seedOf(ctx, date) };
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
  const { sql } = ctx;
  const { date, attemptId, mode, rules, score, endedAt, bots } = notice;
  const players = notice.players.map((one) => (isBlocked(ctx, one.keyHash) ? { ...one, name: null } : one));
  const named = players.filter(({ name }) => name !== null).length;
  const open = sql(
    'SELECT id FROM daily_attempts WHERE date = ? AND id = ? AND score IS NULL',
    date,
    attemptId,
  );
  if (open.length === 0 || named === 0 || endedAt >= endOf(date)) return;

  const [last] = sql<{ id: string; score: number; ended_at: number }>(
    `SELECT id, score, ended_at FROM daily_attempts WHERE date = ? AND rules = ? AND mode = ?
     ORDER BY ${BEST_FIRST} LIMIT 1 OFFSET ?`,
    date,
    rules,
    mode,
    DAILY_LIMITS.listed - 1,
  );
  const isListed =
    !last || (score - last.score || last.ended_at - endedAt || Number(attemptId < last.id)) > 0;
  if (last && isListed) {
    sql('UPDATE daily_attempts SET has_replay = 0, replay = NULL WHERE date = ? AND id = ?', date, last.id);
  }
  // It would hold a blocked player's name.
  const replay = isListed && named === players.length ? notice.replay : null;
  sql(
    `UPDATE daily_attempts SET mode = ?, rules = ?, score = ?, ended_at = ?, bots = ?, players = ?,
     has_replay = ?, replay = ? WHERE date = ? AND id = ?`,
    ...[mode, rules, score, endedAt, bots, JSON.stringify(players), Number(replay !== null), replay],
    ...[date, attemptId],
  );
}
