import type { RoomReport } from '#protocol/directory.ts';
import type { DirectoryContext } from '../context.ts';

// Without a rowid, a write is billed as one row and not two.
export const ROOM_TABLES = [
  'CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, version INTEGER, report TEXT) WITHOUT ROWID',
];

export function takeReport({ sql }: DirectoryContext, report: RoomReport): void {
  sql(
    `INSERT INTO rooms VALUES (?, ?, ?) ON CONFLICT DO UPDATE
     SET version = excluded.version, report = excluded.report WHERE excluded.version > version`,
    report.code,
    report.version,
    JSON.stringify(report),
  );
}
