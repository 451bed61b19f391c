// The real room logic on a fake clock, with a meter on all that Cloudflare bills.
import type { DirectoryAnswer, QuickChoice } from '#protocol/directory.ts';
import type { Attachment, SocketTerms } from '#room/runtime/attachment.ts';
import type { Socket, SqlValue } from '#room/runtime/platform.ts';
import { HeldViews } from '#protocol/held-views.ts';
import type { ClientMessage, ServerMessage, ServerMessageOf } from '#protocol/index.ts';
import { FakeRoom } from '#test/support/fake-room.ts';
import { cpuMs } from '../measure.ts';

export const HIBERNATES_AFTER_MS = 10_000;
const ROWS_PER_NEW_TABLE = 2;
/** A stream's frames are counted, and not read. */
const STREAMED = /^\{"t":"(b\.(?:snap|ev|stats))"/;

interface Opening extends SocketTerms {
  minted?: boolean;
  mayOpen?: QuickChoice;
}

export class Meter {
  rowsWritten = 0;
  connections = 0;
  messages = 0;
  /** Requests with a `rid` that were accepted. */
  accepted = 0;
  alarms = 0;
  bytesSent = 0;
  /** Loads from storage. */
  wakes = 0;
  /** From each wake until it hibernates again. */
  awakeMs = 0;
  /** By the wall clock: in an event, or kept from hibernating by a stream. */
  activeMs = 0;
  largestSnapshot = 0;
  readonly events: { name: string; cpuMs: number }[] = [];
}

/** Keeps what it is sent unread until it is asked, so that the reading is no part of the room's time. */
export class MeteredSocket implements Socket {
  readyState = 1;
  /** By type. A patch counts with its view. */
  readonly bytes: Record<string, number> = {};
  /** By battle id. */
  readonly timelines = new Map<string, ServerMessageOf<'b.timeline'>>();
  readonly #room: MeteredRoom;
  readonly #views = new HeldViews();
  readonly #unread: string[] = [];
  readonly #latest = new Map<string, ServerMessage>();
  #attachment: Attachment | null = null;
  #nextRid = 1;

  constructor(room: MeteredRoom) {
    this.#room = room;
  }

  find<Type extends ServerMessage['t']>(type: Type): ServerMessageOf<Type> | undefined {
    return this.#latest.get(type) as ServerMessageOf<Type> | undefined;
  }

  last<Type extends ServerMessage['t']>(type: Type): ServerMessageOf<Type> {
    const message = this.find(type);
    if (!message) throw new Error(`No ${type} has arrived`);
    return message;
  }

  tell(message: ClientMessage): void {
    this.#room.receive(this, message);
  }

  /** Throws unless the room accepts it. */
  ask(message: ClientMessage): void {
    const rid = this.#nextRid++;
    this.tell({ ...message, rid });
    if (this.find('ok')?.rid !== rid)
      throw new Error(`The room refused ${message.t}: ${this.find('error')?.msg}`);
    this.#room.meter.accepted++;
  }

  read(): void {
    for (const frame of this.#unread.splice(0)) {
      const type =
        STREAMED.exec(frame)?.[1] ?? this.#keep(this.#views.resolve<ServerMessage>(JSON.parse(frame)));
      const bytes = Buffer.byteLength(frame);
      this.bytes[type] = (this.bytes[type] ?? 0) + bytes;
      this.#room.meter.bytesSent += bytes;
    }
  }

  #keep(message: ServerMessage): string {
    this.#latest.set(message.t, message);
    if (message.t === 'b.timeline') this.timelines.set(message.battleId, message);
    return message.t;
  }

  serializeAttachment(attachment: Attachment | null): void {
    this.#attachment = structuredClone(attachment);
  }

  deserializeAttachment(): Attachment | null {
    return structuredClone(this.#attachment);
  }

  send(frame: string): void {
    this.#unread.push(frame);
  }

  close(): void {
    this.readyState = 3;
  }
}

export class MeteredRoom extends FakeRoom {
  override now = Date.now();
  readonly meter = new Meter();
  readonly #sockets: MeteredSocket[] = [];
  #sleepsAt = 0;
  /** When the last event came, if it left a stream running. */
  #streamedAt: number | null = null;

  get snapshot(): string {
    return this.#select<{ room: string }>('SELECT room FROM snapshot')?.room ?? '';
  }

  open({ minted = this.#sockets.length === 0, mayOpen, ...terms }: Opening = {}): MeteredSocket {
    const socket = new MeteredSocket(this);
    this.#sockets.push(socket);
    this.meter.connections++;
    this.#event('open', () => this.wake().open(socket, this.code, minted, this.now, mayOpen, terms));
    return socket;
  }

  receive(socket: MeteredSocket, message: ClientMessage): void {
    const frame = JSON.stringify(message);
    this.meter.messages++;
    this.#event(message.t, () => this.wake().message(socket, frame, this.now));
  }

  answer(answer: DirectoryAnswer): void {
    this.#event('answer', () => this.wake().answered(answer, this.now));
  }

  override fireAlarm(): void {
    while (this.pulse !== null && this.pulse <= (this.alarm ?? 0)) this.firePulse();
    this.now = Math.max(this.now, this.alarm ?? 0);
    if (!this.isRingingOn) this.meter.alarms++;
    this.#event('alarm', () => super.fireAlarm());
  }

  override firePulse(): void {
    this.now = Math.max(this.now, this.pulse ?? 0);
    this.#event('pulse', () => super.firePulse());
  }

  override setAlarm(time: number): void {
    super.setAlarm(time);
    this.meter.rowsWritten++;
  }

  override sql<Row extends Record<string, SqlValue>>(query: string, ...params: SqlValue[]): Row[] {
    if (query.startsWith('CREATE')) this.meter.rowsWritten += ROWS_PER_NEW_TABLE;
    return super.sql(query, ...params);
  }

  override deleteAll(): void {
    for (const { name } of this.sql(`SELECT name FROM sqlite_master WHERE type = 'table'`))
      this.meter.rowsWritten += this.#number(`SELECT count(*) AS n FROM ${name}`) + ROWS_PER_NEW_TABLE;
    super.deleteAll();
  }

  override sockets(): Socket[] {
    return this.#sockets;
  }

  #event(name: string, handle: () => void): void {
    const { meter, now } = this;
    if (now >= this.#sleepsAt) {
      this.evict();
      meter.wakes++;
    }
    meter.awakeMs += now + HIBERNATES_AFTER_MS - Math.max(now, this.#sleepsAt);
    this.#sleepsAt = now + HIBERNATES_AFTER_MS;

    const changesBefore = this.#number('SELECT total_changes() AS n');
    const start = { cpuMs: cpuMs(), wallMs: performance.now() };
    handle();
    meter.activeMs += this.#streamedAt === null ? performance.now() - start.wallMs : now - this.#streamedAt;
    meter.events.push({ name, cpuMs: cpuMs() - start.cpuMs });
    this.#streamedAt = this.pulse === null ? null : now;

    for (const socket of this.#sockets) socket.read();
    if (this.#number('SELECT count(*) AS n FROM sqlite_master') === 0) return;
    meter.rowsWritten += this.#number('SELECT total_changes() AS n') - changesBefore;
    const bytes = this.#number('SELECT octet_length(room) AS n FROM snapshot');
    meter.largestSnapshot = Math.max(meter.largestSnapshot, bytes);
  }

  #select<Row extends Record<string, SqlValue>>(query: string): Row | undefined {
    return this.sql<Row>(query)[0];
  }

  #number(query: string): number {
    return this.#select<{ n: number }>(query)?.n ?? 0;
  }
}
