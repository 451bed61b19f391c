// Real rooms and the real directory on one fake clock. Every row that any of them writes is counted as
// Cloudflare bills it, apart from the budget's own books. An object that is left alone for 10 s loses its memory.
import { assumedAdmission, type Cost, type SocketPurpose } from '#protocol/budget.ts';
import { hashOfAddress, spentBy, type Ledger } from '#directory/budget/ledger.ts';
import type { ClientMessage } from '#protocol/index.ts';
import type { Socket, SqlValue } from '#room/runtime/platform.ts';
import type { Content } from '#sim/content.ts';
import { campaignContent } from '#test/support/campaign.ts';
import { FakeDirectory } from '#test/support/fake-directory.ts';
import { FakeRoom, RULES, type FakeClient } from '#test/support/fake-room.ts';
import { must, SECOND, type Table } from '../table.ts';

const SLEEPS_AFTER = 10 * SECOND;
const OPEN = 1;
const ROWS_PER_TABLE = 2;

export class BilledRoom extends FakeRoom {
  rows = 0;
  lastEventAt = 0;
  /** Runs ahead of each event. */
  beforeEvent: () => void = () => {};

  override wake(): ReturnType<FakeRoom['wake']> {
    const { beforeEvent } = this;
    this.beforeEvent = () => {};
    beforeEvent();
    this.beforeEvent = beforeEvent;
    if (this.now - this.lastEventAt >= SLEEPS_AFTER) this.evict();
    this.lastEventAt = this.now;
    return super.wake();
  }

  override sql<Row extends Record<string, SqlValue>>(query: string, ...params: SqlValue[]): Row[] {
    const rows = super.sql<Row>(query, ...params);
    if (query.startsWith('CREATE')) this.rows += ROWS_PER_TABLE;
    else if (!query.startsWith('SELECT')) this.rows += this.#count('changes() AS n');
    return rows;
  }

  override setAlarm(time: number): void {
    super.setAlarm(time);
    this.rows++;
  }

  override deleteAll(): void {
    for (const { name } of this.sql(`SELECT name FROM sqlite_master WHERE type = 'table'`))
      this.rows += ROWS_PER_TABLE + this.#count(`count(*) AS n FROM ${name}`);
    super.deleteAll();
  }

  override sockets(): Socket[] {
    return super.sockets().filter(({ readyState }) => readyState === OPEN);
  }

  #count(selection: string): number {
    return super.sql<{ n: number }>(`SELECT ${selection}`)[0]!.n;
  }
}

export type Lobby = Table & { room: BilledRoom };

export class Site {
  now = Date.UTC(2030, 0, 1);
  isDirectoryDown = false;
  readonly directory: FakeDirectory;
  readonly rooms: BilledRoom[] = [];
  readonly #content: Content;
  readonly #variables: Record<string, string>;
  #lastCallAt = 0;

  constructor(variables: Record<string, string> = {}, content: Content = campaignContent) {
    this.#content = content;
    this.#variables = { MATCH_SEED: 'seed-of-the-tests', ...variables };
    this.directory = new FakeDirectory(content, variables);
  }

  get rows(): number {
    return this.rooms.reduce((sum, { rows }) => sum + rows, this.directory.rowsWritten);
  }

  /** What the directory believes. */
  get spent(): number {
    return this.call().budget(this.now)!.rows.spent;
  }

  get ledger(): Ledger {
    this.call().budget(this.now);
    return JSON.parse(
      this.directory.platform.sql<{ ledger: string }>('SELECT ledger FROM budget')[0]!.ledger,
    );
  }

  /** The ledger's name for the address. */
  entryOf(address: string): string {
    return hashOfAddress(this.ledger, address);
  }

  spentBy(address: string): Cost {
    return spentBy(this.ledger, this.entryOf(address));
  }

  call(): ReturnType<FakeDirectory['wake']> {
    if (this.now - this.#lastCallAt >= SLEEPS_AFTER) this.directory.evict();
    this.#lastCallAt = this.now;
    return this.directory.wake();
  }

  newRoom(): BilledRoom {
    const room = new BilledRoom(
      this.#content,
      this.#variables,
      `R${String(this.rooms.length).padStart(5, '0')}`,
    );
    room.now = this.now;
    this.rooms.push(room);
    return room;
  }

  /** As the Worker opens a socket. With `former` it resumes that client's seat. */
  connect(room: BilledRoom, address: string, purpose: SocketPurpose, former?: FakeClient): FakeClient {
    const admission = this.isDirectoryDown
      ? assumedAdmission(address, purpose)
      : this.call().admit(address, purpose, this.now);
    const client = room.connect({ minted: purpose === 'create', admission });
    must(client, { t: 'hello', name: 'Player', rules: RULES, token: former?.last('welcome').token });
    return client;
  }

  /** A request, and the directory's answer to whatever it made the room ask. */
  ask(room: BilledRoom, client: FakeClient, message: ClientMessage): string | undefined {
    const reply = client.ask(message);
    this.deliver(room);
    return reply;
  }

  /** A co-op lobby with a ready player from each address. */
  lobby(...addresses: string[]): Lobby {
    const room = this.newRoom();
    const players = addresses.map((address, seat) => {
      const player = this.connect(room, address, seat === 0 ? 'create' : 'enter');
      if (seat === 0) must(player, { t: 'room.create', mode: 'coop', difficulty: 'HARD' });
      else must(player, { t: 'room.join', code: room.code });
      must(player, { t: 'room.ready', ready: true });
      this.deliver(room);
      return player;
    });
    return { room, players, host: players[0]! };
  }

  /** From now on the directory answers each event of the room before its next. */
  answerPromptly(room: BilledRoom): void {
    room.beforeEvent = () => this.deliver(room);
  }

  deliver(room: FakeRoom): void {
    this.now = Math.max(this.now, room.now);
    if (this.isDirectoryDown) room.outbox.length = 0;
    if (room.outbox.length === 0) return;
    this.call();
    room.deliverTo(this.directory);
  }

  advance(ms: number): void {
    const end = this.now + ms;
    for (const room of this.rooms) {
      while (room.alarm !== null && room.alarm <= end) {
        room.fireAlarm();
        this.deliver(room);
      }
      room.now = end;
    }
    this.now = end;
  }
}
