// All that a room needs of the Durable Object that holds it. Tests supply the same from Node.
import type { DirectoryNotice } from '#protocol/directory.ts';
import type { Attachment } from './attachment.ts';

export type SqlValue = string | number | null;

export interface Socket {
  readonly readyState: number;
  serializeAttachment(attachment: Attachment | null): void;
  /** A copy. Null once the room has let go of the socket, which may stay listed while it closes. */
  deserializeAttachment(): Attachment | null;
  send(frame: string): void;
  close(code: number, reason: string): void;
}

export interface LogLine {
  event: string;
  [field: string]: unknown;
}

export interface Platform {
  sql<Row extends Record<string, SqlValue>>(query: string, ...params: SqlValue[]): Row[];
  /** Keeps all of the writes, the alarm included, or none. */
  transaction(writes: () => void): void;
  /** It may throw at once, or reject later. */
  setAlarm(time: number): Promise<void> | void;
  /** Only while the alarm rings: the same call rings it once more, after any messages. It writes no row. */
  ringOn(time: number): void;
  /** Drops every table and the alarm. */
  deleteAll(): void;
  /** While it is on, the host's `pulse` is called 20 times a second, and the object cannot hibernate. */
  setPulse(on: boolean): void;
  sockets(): Socket[];
  /** When the runtime last echoed this socket's keepalive; 0 if never. */
  keptAliveAt(socket: Socket): number;
  /** Never waits and never throws. An answer, if one comes, goes to the host's `answered`. */
  tellDirectory(notices: DirectoryNotice[]): void;
  log(line: LogLine): void;
}
