// Rooms that are still stored, but report no more. One that lost its alarm in an outage would stay for ever,
// so each is woken once a day, which sets its alarm again, until it is gone.
import type { DirectoryContext, DirectoryPlatform } from '../context.ts';

export const QUIET_TABLE = 'CREATE TABLE IF NOT EXISTS quiet_rooms (code TEXT PRIMARY KEY) WITHOUT ROWID';

/** The free plan allows an event 1,000 calls to other objects. */
export const WAKES_PER_ALARM = 200;

export function noteQuiet(sql: DirectoryPlatform['sql'], code: string): void {
  sql('INSERT OR IGNORE INTO quiet_rooms VALUES (?)', code);
}

export function quietRooms({ sql }: DirectoryContext, after: string): string[] {
  const query = 'SELECT code FROM quiet_rooms WHERE code > ? ORDER BY code LIMIT ?';
  return sql<{ code: string }>(query, after, WAKES_PER_ALARM).map(({ code }) => code);
}

export function forgetQuiet({ sql }: DirectoryContext, code: string): void {
  sql('DELETE FROM quiet_rooms WHERE code = ?', code);
}
