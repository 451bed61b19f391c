// All that the directory's parts need for one request. Tests supply the same from Node.
import type { Settings } from '#protocol/variables.ts';
import type { Content } from '#sim/content.ts';
import type { Holds } from './rooms/holds.ts';
import type { RoomTable } from './rooms/room-table.ts';

export type SqlValue = string | number | null;

export interface DirectoryPlatform {
  sql<Row extends Record<string, SqlValue>>(query: string, ...params: SqlValue[]): Row[];
  /** Keeps all of the writes, or none. */
  transaction<Result>(writes: () => Result): Result;
  log(line: { event: string; [field: string]: unknown }): void;
}

export interface DirectoryEnv {
  content: Content;
  rules: string;
  settings: Settings;
  randomBytes(length: number): Uint8Array;
}

export interface DirectoryContext extends DirectoryPlatform {
  readonly now: number;
  readonly env: DirectoryEnv;
  readonly rooms: RoomTable;
  readonly holds: Holds;
}
