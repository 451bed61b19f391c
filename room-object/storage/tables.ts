// The room's tables: one snapshot row, the archive of the last match and of the last practice after it, and the
// results of earlier matches that still wait for a player.
import { pack, unpack } from './packing.ts';
import type { Platform } from '../runtime/platform.ts';

/** Cloudflare refuses a row over 2 MB, and a local workerd does not. A character takes up to 3 bytes. */
export const MAX_VALUE_LENGTH = 600_000;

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

/** The JSON of `m.result`'s fields, and the replay file if there is one. */
export type KeptResult = { result: string; replay: string | null };

export type ArchiveWrite =
  | { do: 'clear'; after: number }
  | { do: 'keep'; matchNo: number; kept: KeptResult; others: number[] }
  | { do: 'put'; matchNo: number; round: number; part: number; column: ArchiveColumn; json: string };

export type ArchiveRow = { round: number; part: number } & Record<ArchiveColumn, string | null>;

export interface ArchiveQuery {
  matchNo: number;
  /** The first round wanted. */
  from?: number;
  most: number;
}

/** As it will be once the `pending` rows are put. */
export function readArchive(
  platform: Platform,
  { matchNo, from = 0, most }: ArchiveQuery,
  pending: readonly ArchiveWrite[],
): ArchiveRow[] {
  const rows = platform.sql<ArchiveRow>(
    'SELECT round, part, opening, log, battles FROM archive WHERE match_no = ? AND round >= ? ORDER BY round, part LIMIT ?',
    matchNo,
    from,
    most,
  );
  for (const write of pending) {
    if (write.do !== 'put' || write.matchNo !== matchNo || write.round < from) continue;
    const { round, part, column, json } = write;
    const row = rows.find((stored) => stored.round === round && stored.part === part);
    if (row) row[column] = json;
    else rows.push({ round, part, opening: null, log: null, battles: null, [column]: json });
  }
  return rows.sort((a, b) => a.round - b.round || a.part - b.part).slice(0, most);
}

export function readKeptResult(platform: Platform, matchNo: number): KeptResult | null {
  return (
    platform.sql<KeptResult>('SELECT result, replay FROM results WHERE match_no = ?', matchNo)[0] ?? null
  );
}

/** Few rooms ever need the table. Any row but this and the `others` has been collected, and goes. */
function keepResult(
  platform: Platform,
  { matchNo, kept, others }: Extract<ArchiveWrite, { do: 'keep' }>,
): void {
  platform.sql(
    'CREATE TABLE IF NOT EXISTS results (match_no INTEGER PRIMARY KEY, result TEXT NOT NULL, replay TEXT)',
  );
  platform.sql(`DELETE FROM results WHERE match_no NOT IN (${others.map(() => '?').join()})`, ...others);
  platform.sql('INSERT INTO results VALUES (?, ?, ?)', matchNo, checkSize(kept.result), kept.replay);
}

export function writeArchive(platform: Platform, write: ArchiveWrite): void {
  if (write.do === 'keep') return keepResult(platform, write);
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
