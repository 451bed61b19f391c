// The boards as the server's host sees and changes them. No player may be sent a key's hash.
import type { RoomMode } from '#protocol/constants.ts';
import type { BoardPlayer } from '#protocol/daily-notices.ts';
import type { DirectoryContext } from '../context.ts';
import { BEST_FIRST } from './tables.ts';

export interface KeyedEntry {
  id: string;
  mode: RoomMode;
  rules: string;
  score: number;
  players: BoardPlayer[];
}

/** The best of all of a day's boards. */
export function listEntries({ sql }: DirectoryContext, date: string, most: number): KeyedEntry[] {
  return sql<Omit<KeyedEntry, 'players'> & { players: string }>(
    `SELECT id, mode, rules, score, players FROM daily_attempts WHERE date = ? AND score IS NOT NULL
     ORDER BY ${BEST_FIRST} LIMIT ?`,
    date,
    most,
  ).map((row) => ({ ...row, players: JSON.parse(row.players) }));
}

/** From every day's boards. The scores stay, and the replays go, since they hold the name. Returns how many. */
export function removeName({ sql }: DirectoryContext, keyHash: string): number {
  const rows = sql<{ date: string; id: string; players: string }>(
    'SELECT date, id, players FROM daily_attempts WHERE instr(players, ?)',
    keyHash,
  );
  let removed = 0;
  for (const { date, id, players } of rows) {
    const before: BoardPlayer[] = JSON.parse(players);
    if (!before.some((player) => player.keyHash === keyHash && player.name !== null)) continue;
    const after = before.map((player) => (player.keyHash === keyHash ? { name: null, keyHash } : player));
    sql(
      'UPDATE daily_attempts SET players = ?, has_replay = 0, replay = NULL WHERE date = ? AND id = ?',
      JSON.stringify(after),
      date,
      id,
    );
    removed++;
  }
  return removed;
}
