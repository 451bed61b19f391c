// The room's tables: one snapshot row, and the archive of the last match and of the last practice after it.
import { pack, unpack } from './packing.ts';
import type { Platform } from './platform.ts';

/** Raise it with every change to the shape of `Room`, and ship a migration and a fixture of the old one. */
export const SNAPSHOT_FORMAT = 1;

/** Cloudflare refuses a row over 2 MB, and a local workerd does not. A character takes up to 3 bytes. */
const MAX_VALUE_LENGTH = 600_000;

export interface Failures {
  count: number;
  retryAt: number;
}

export const NO_FAILURES: Failures = { count: 0, retryAt: 0 };

export interface SnapshotRow {
  format: number;
  json: string;
  expiresAt: number;
  failures: Failures;
}

function checkSize(value: string): string {
  if (value.length > MAX_VALUE_LENGTH) throw new Error(`A row of ${value.length} characters is too large`);
  return value;
}

export function createTables(platform: Platform): void {
  platform.sql(`CREATE TABLE snapshot (
    id INTEGER PRIMARY KEY, format INTEGER NOT NULL, expires_at REAL NOT NULL,
    failures INTEGER NOT NULL, retry_at REAL NOT NULL, room TEXT NOT NULL)`);
  platform.sql(`CREATE TABLE archive (
    match_no INTEGER, round INTEGER, part INTEGER, opening TEXT, log TEXT, battles TEXT,
    PRIMARY KEY (match_no, round, part)) WITHOUT ROWID`);
}

export function readSnapshot(platform: Platform): SnapshotRow | null {
  if (platform.sql(`SELECT name FROM sqlite_master WHERE name = 'snapshot'`).length === 0) return null;
  const [row] = platform.sql<{
    format: number;
    room: string;
    expires_at: number;
    failures: number;
    retry_at: number;
  }>('SELECT format, room, expires_at, failures, retry_at FROM snapshot');
  if (!row) return null;
  const failures = { count: row.failures, retryAt: row.retry_at };
  return { format: row.format, json: unpack(row.room), expiresAt: row.expires_at, failures };
}

export function writeSnapshot(platform: Platform, { format, json, expiresAt, failures }: SnapshotRow): void {
  platform.sql(
    'INSERT OR REPLACE INTO snapshot (id, format, expires_at, failures, retry_at, room) VALUES (1, ?, ?, ?, ?, ?)',
    format,
    expiresAt,
    failures.count,
    failures.retryAt,
    checkSize(pack(json)),
  );
}

export function writeFailures(platform: Platform, { count, retryAt }: Failures): void {
  platform.sql('UPDATE snapshot SET failures = ?, retry_at = ?', count, retryAt);
}

export type ArchiveColumn = 'opening' | 'log' | 'battles';

export type ArchiveWrite =
  | { do: 'clear'; after: number }
  | { do: 'put'; matchNo: number; round: number; part: number; column: ArchiveColumn; json: string };

export type ArchiveRow = { round: number } & Record<ArchiveColumn, string | null>;

export interface ArchiveQuery {
  matchNo: number;
  /** The first round wanted. */
  from?: number;
  most: number;
}

export function readArchive(platform: Platform, { matchNo, from = 0, most }: ArchiveQuery): ArchiveRow[] {
  return platform.sql<ArchiveRow>(
    'SELECT round, opening, log, battles FROM archive WHERE match_no = ? AND round >= ? ORDER BY round, part LIMIT ?',
    matchNo,
    from,
    most,
  );
}

export function writeArchive(platform: Platform, write: ArchiveWrite): void {
  if (write.do === 'clear') {
    platform.sql('DELETE FROM archive WHERE match_no > ?', write.after);
    return;
  }
  const { matchNo, round, part, column, json } = write;
  platform.sql(
    `INSERT INTO archive (match_no, round, part, ${column}) VALUES (?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET ${column} = excluded.${column}`,
    matchNo,
    round,
    part,
    checkSize(json),
  );
}
