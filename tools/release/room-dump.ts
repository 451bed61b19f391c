// A room's storage as a file, and back. It knows SQL and nothing of what the rows mean, so it outlives any format.
import { gunzipSync, gzipSync } from 'node:zlib';
import type { SqlValue } from '#room/runtime/platform.ts';
import type { FakeRoom } from '#test/support/fake-room.ts';

interface Dump {
  now: number;
  alarm: number | null;
  /** By seat. */
  tokens: string[];
  tables: { name: string; sql: string; rows: Record<string, SqlValue>[] }[];
}

export function dumpRoom(room: FakeRoom, tokens: string[]): Buffer {
  const tables = room
    .sql<{ name: string; sql: string }>(`SELECT name, sql FROM sqlite_master WHERE type = 'table'`)
    .map((table) => ({ ...table, rows: room.sql(`SELECT * FROM ${table.name}`) }));
  return gzipSync(JSON.stringify({ now: room.now, alarm: room.alarm, tokens, tables } satisfies Dump));
}

/**
 * Fills an empty room's storage, and returns its players' tokens.
 * @internal
 */
export function restoreRoom(room: FakeRoom, file: Buffer): string[] {
  const { now, alarm, tokens, tables }: Dump = JSON.parse(gunzipSync(file).toString());
  for (const { name, sql, rows } of tables) {
    room.sql(sql);
    for (const row of rows) {
      const columns = Object.keys(row);
      room.sql(`INSERT INTO ${name} (${columns}) VALUES (${columns.map(() => '?')})`, ...Object.values(row));
    }
  }
  Object.assign(room, { now, alarm });
  return tokens;
}
