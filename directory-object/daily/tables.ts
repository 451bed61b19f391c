import { DAILY_LIMITS, dateOf, DAY_MS } from '#protocol/daily-board.ts';
import type { ScoreNotice } from '#protocol/daily-notices.ts';
import type { DirectoryContext } from '../context.ts';
import { Pages, pagesTable } from '../pages.ts';

export const DAILY_TABLES = [
  'CREATE TABLE IF NOT EXISTS daily_days (date TEXT PRIMARY KEY, seed TEXT, setup TEXT) WITHOUT ROWID',
  pagesTable('daily_pages'),
  'CREATE TABLE IF NOT EXISTS daily_replays (date TEXT, id TEXT, file TEXT, PRIMARY KEY (date, id)) WITHOUT ROWID',
];

/** What a board shows of a ranked attempt. */
export interface Entry extends Pick<
  ScoreNotice,
  'mode' | 'rules' | 'score' | 'endedAt' | 'bots' | 'players'
> {
  id: string;
  /** It is kept for as long as the entry is listed. */
  hasReplay: boolean;
}

export interface Attempt {
  id: string;
  /** The room's latest try at starting it, and whether that has started nothing. */
  tryNo: number;
  isReleased: boolean;
  /** Those who have spent their attempt on it. */
  keyHashes: string[];
  entry?: Entry;
}

export const attemptsOn = ({ sql }: DirectoryContext, date: string): Pages<Attempt> =>
  new Pages(sql, 'daily_pages', date);

/** In a board's order. Of equal scores the earlier is listed first. */
export const entriesOf = (attempts: Pages<Attempt>): Entry[] =>
  attempts
    .all()
    .flatMap(({ entry }) => entry ?? [])
    .sort((a, b) => b.score - a.score || a.endedAt - b.endedAt || (a.id < b.id ? -1 : 1));

export function dropReplay({ sql }: DirectoryContext, date: string, id: string): void {
  sql('DELETE FROM daily_replays WHERE date = ? AND id = ?', date, id);
}

export const oldestDateKept = (now: number): string => dateOf(now - DAILY_LIMITS.daysKept * DAY_MS);

export function dropOldDays({ sql, now }: DirectoryContext): void {
  sql('DELETE FROM daily_days WHERE date < ?', oldestDateKept(now));
  sql('DELETE FROM daily_pages WHERE part < ?', oldestDateKept(now));
  sql('DELETE FROM daily_replays WHERE date < ?', oldestDateKept(now));
}
