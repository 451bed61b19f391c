// The real room logic on a fake clock, with sockets and storage held in memory.
import { createHash } from 'node:crypto';
import { DatabaseSync } from 'node:sqlite';
import type { Attachment, SocketTerms } from '#room/runtime/attachment.ts';
import { RoomEventLoop } from '#room/runtime/event-loop.ts';
import { unpack } from '#room/storage/packing.ts';
import type { LogLine, Platform, Socket, SqlValue } from '#room/runtime/platform.ts';
import { STREAM_EVERY_MS, type ClientMessage } from '#protocol/index.ts';
import { readVariables, settingsSchema } from '#protocol/variables.ts';
import type { Room } from '#room/state.ts';
import type { RoomEnv } from '#room/runtime/event-context.ts';
import type { Content } from '#sim/content.ts';
import type { DirectoryNotice, QuickChoice } from '#protocol/directory.ts';
import type { FakeDirectory } from './fake-directory.ts';
import { Inbox } from './inbox.ts';

export const CODE = 'ABC234';
export const RULES = 'test-rules';

export const DISK_FULL = 'database or disk is full: SQLITE_FULL';
export const QUOTA_SPENT = 'Exceeded allowed rows written in Durable Objects free tier.';

const OPEN = 1;
const CLOSED = 3;

export class FakeClient extends Inbox implements Socket {
  readyState = OPEN;
  /** When its keepalives stopped; null while they go on. */
  silentSince: number | null = null;
  readonly #room: FakeRoom;
  #attachment: Attachment | null = null;
  #nextRid = 1;

  constructor(room: FakeRoom) {
    super();
    this.#room = room;
  }

  /** Sends a frame as it is. */
  raw(frame: string | ArrayBuffer): void {
    this.#room.wake().message(this, frame, this.#room.now);
  }

  tell(message: ClientMessage): void {
    this.raw(this.frameOf(message));
  }

  /** Returns `OK` or the error's code. */
  ask(message: ClientMessage | Record<string, unknown>): string | undefined {
    const rid = this.#nextRid++;
    this.raw(this.frameOf({ ...message, rid }));
    return this.answerTo(rid);
  }

  drop(): void {
    this.#room.wake().close(this, this.#room.now);
  }

  serializeAttachment(attachment: Attachment | null): void {
    this.#attachment = structuredClone(attachment);
  }

  deserializeAttachment(): Attachment | null {
    return structuredClone(this.#attachment);
  }

  send(frame: string): void {
    this.receive(frame);
  }

  close(code: number): void {
    this.closeCode ??= code;
    this.readyState = CLOSED;
  }
}

export class FakeRoom implements Platform {
  now = Date.UTC(2030, 0, 1);
  alarm: number | null = null;
  /** `alarm` is the next turn of a call that is still in progress. */
  isRingingOn = false;
  alarmsFired = 0;
  /** When the next pulse is due; null while there are none. */
  pulse: number | null = null;
  /** Statements that changed storage, and alarms set. */
  writes = 0;
  /** What every write throws, and every read; null while they work. */
  writeError: string | null = null;
  readError: string | null = null;
  readonly logs: LogLine[] = [];
  /** What it has told the directory and `deliverTo` has not yet delivered, by event. */
  readonly outbox: DirectoryNotice[][] = [];
  readonly env: RoomEnv;
  readonly code: string;
  #database = new DatabaseSync(':memory:');
  #clients: FakeClient[] = [];
  #host: RoomEventLoop | null = null;
  #draws = 0;

  constructor(content: Content, variables: Record<string, string> = {}, code = CODE) {
    this.code = code;
    this.env = {
      content,
      rules: RULES,
      settings: readVariables(settingsSchema, variables),
      randomBytes: (length) =>
        createHash('sha256')
          .update(`${code === CODE ? '' : code}${this.#draws++}`)
          .digest()
          .subarray(0, length),
    };
  }

  /** The room in the snapshot row. */
  get stored(): Room {
    return JSON.parse(unpack(this.sql<{ room: string }>('SELECT room FROM snapshot')[0]!.room));
  }

  get isBlank(): boolean {
    return this.alarm === null && this.sql('SELECT name FROM sqlite_master').length === 0;
  }

  logged(event: string): LogLine[] {
    return this.logs.filter((line) => line.event === event);
  }

  connect({
    minted = false,
    mayOpen,
    ...terms
  }: { minted?: boolean; mayOpen?: QuickChoice } & SocketTerms = {}): FakeClient {
    const client = new FakeClient(this);
    this.#clients.push(client);
    this.wake().open(client, this.code, minted, this.now, mayOpen, terms);
    return client;
  }

  wake(): RoomEventLoop {
    if (!this.#host) {
      this.#host = new RoomEventLoop(this, this.env);
      this.#host.foundAlarm(this.alarm);
    }
    return this.#host;
  }

  /** Loses memory and keeps the sockets. */
  evict(): void {
    this.#host = this.pulse = null;
  }

  /** Loses memory and the sockets, with no close event. */
  restart(): void {
    this.evict();
    this.#clients = [];
  }

  /** Changes the stored room behind the object's back. */
  edit(change: (room: Room) => void): void {
    const room = this.stored;
    change(room);
    this.sql('UPDATE snapshot SET room = ?', JSON.stringify(room));
    this.evict();
  }

  /** Lets time pass, firing each alarm on time. */
  advance(ms: number): void {
    const end = this.now + ms;
    while (this.alarm !== null && this.alarm <= end) this.fireAlarm();
    this.#pulseUntil(end);
    this.now = end;
  }

  /** Goes from alarm to alarm. */
  advanceUntil(done: () => boolean): void {
    for (let alarms = 0; !done(); alarms++) {
      if (this.alarm === null || alarms > 200) throw new Error('The room never got there');
      this.fireAlarm();
    }
  }

  fireAlarm({ isRetry = false } = {}): void {
    this.#pulseUntil(this.alarm ?? 0);
    this.now = Math.max(this.now, this.alarm ?? 0);
    const host = this.wake();
    this.alarm = null;
    this.alarmsFired++;
    host.alarm(this.now, isRetry);
  }

  firePulse(): void {
    this.now = Math.max(this.now, this.pulse ?? 0);
    this.pulse = this.now + STREAM_EVERY_MS;
    this.wake().pulse(this.now);
  }

  sql<Row extends Record<string, SqlValue>>(query: string, ...params: SqlValue[]): Row[] {
    if (!query.startsWith('SELECT')) this.#write();
    else if (this.readError) throw new Error(this.readError);
    return this.#database
      .prepare(query)
      .all(...params)
      .map((row) => ({ ...row }) as Row);
  }

  transaction(writes: () => void): void {
    const { alarm } = this;
    this.#database.exec('BEGIN');
    try {
      writes();
      this.#database.exec('COMMIT');
    } catch (error) {
      this.#database.exec('ROLLBACK');
      this.alarm = alarm;
      throw error;
    }
  }

  setAlarm(time: number): void {
    if (time <= this.now) throw new Error('An alarm that is not in the future may never fire');
    this.#write();
    this.alarm = time;
    this.isRingingOn = false;
  }

  ringOn(time: number): void {
    this.alarm = time;
    this.isRingingOn = true;
  }

  deleteAll(): void {
    this.#database = new DatabaseSync(':memory:');
    this.alarm = null;
  }

  setPulse(on: boolean): void {
    this.pulse = on ? (this.pulse ?? this.now + STREAM_EVERY_MS) : null;
  }

  /** Closed sockets stay listed, as they may in the runtime. */
  sockets(): Socket[] {
    return this.#clients;
  }

  keptAliveAt(client: FakeClient): number {
    return client.silentSince ?? this.now;
  }

  tellDirectory(notices: DirectoryNotice[]): void {
    this.outbox.push(structuredClone(notices));
  }

  /** Lets the directory hear all that waits, and the room each answer. */
  deliverTo(directory: FakeDirectory): void {
    for (let notices; (notices = this.outbox.shift());) {
      this.wake().answered(directory.wake().hear(notices, this.now), this.now);
    }
  }

  log(line: LogLine): void {
    this.logs.push(line);
  }

  #pulseUntil(end: number): void {
    while (this.pulse !== null && this.pulse <= end) this.firePulse();
  }

  #write(): void {
    if (this.writeError) throw new Error(this.writeError);
    this.writes++;
  }
}
