import { DAILY_LIMITS, dateOf, DAY_MS } from '#protocol/daily-board.ts';
import type { DirectoryContext } from '../context.ts';

// An attempt is one row from its claim to its score. The replay comes last, so that a scan need not read it.
export const DAILY_TABLES = [
  'CREATE TABLE IF NOT EXISTS daily_days (date TEXT PRIMARY KEY, seed TEXT, setup TEXT) WITHOUT ROWID',
  `CREATE TABLE IF NOT EXISTS daily_attempts (
    date TEXT, id TEXT, key_hashes TEXT, mode TEXT, rules TEXT, score INTEGER, ended_at INTEGER, bots INTEGER,
    players TEXT, has_replay INTEGER, replay TEXT, PRIMARY KEY (date, id)
  ) WITHOUT ROWID`,
];

/** A board's order. Of equal scores the earlier is listed first. */
export const BEST_FIRST = 'score DESC, ended_at, id';

export const oldestDateKept = (now: number): string => dateOf(now - DAILY_LIMITS.daysKept * DAY_MS);

export function dropOldDays({ sql, now }: DirectoryContext): void {
  sql('DELETE FROM daily_days WHERE date < ?', oldestDateKept(now));
  sql('DELETE FROM daily_attempts WHERE date < ?', oldestDateKept(now));
}
