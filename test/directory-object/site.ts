// Rooms and a directory on one fake clock, joined as the Worker joins them.
import type { QuickAnswer, QuickCall } from '#directory/rooms/quick-play.ts';
import type { RoomList } from '#protocol/index.ts';
import { plainContent } from '#test/fixtures/match-content.ts';
import { greet, must, type Table } from '#test/room-object/table.ts';
import { FakeDirectory } from '#test/support/fake-directory.ts';
import { FakeRoom, type FakeClient } from '#test/support/fake-room.ts';

export class Site {
  now = Date.UTC(2030, 0, 1);
  readonly directory = new FakeDirectory(plainContent);
  readonly #rooms = new Map<string, FakeRoom>();

  room(code: string): FakeRoom {
    const room = this.#rooms.get(code) ?? new FakeRoom(plainContent, {}, code);
    room.now = this.now;
    this.#rooms.set(code, room);
    return room;
  }

  /** Lets the directory hear all that the rooms have said. */
  deliver(): void {
    for (const room of this.#rooms.values()) room.deliverTo(this.directory);
  }

  advance(ms: number): void {
    this.now += ms;
    for (const room of this.#rooms.values()) room.advance(ms);
  }

  list(): RoomList {
    this.deliver();
    return this.directory.wake().listRooms(this.now);
  }

  codes(): string[] {
    return this.list().rooms.map(({ code }) => code);
  }

  create(code: string, { isPublic = true } = {}): Table {
    const room = this.room(code);
    const host = greet(room, { minted: true });
    must(host, { t: 'room.create', mode: 'coop', difficulty: 'FUNNY' });
    if (isPublic) must(host, { t: 'room.setPublic', on: true });
    return { room, host, players: [host] };
  }

  quick(call: Partial<QuickCall> = {}): QuickAnswer {
    this.deliver();
    const usual: QuickCall = {
      difficulty: 'FUNNY',
      format: 'full',
      avoid: [],
      mayCreate: true,
      address: null,
      payer: '192.0.2.1',
    };
    return this.directory.wake().holdPlace({ ...usual, ...call }, this.now);
  }

  place(call?: Partial<QuickCall>): string {
    const answer = this.quick(call);
    if ('refusal' in answer) throw new Error(answer.refusal);
    return answer.code;
  }

  greet(code: string): FakeClient {
    const room = this.room(code);
    const mayOpen = room.wake().isVacant(this.now) ? this.directory.wake().foundVacant(code, this.now) : null;
    const client = room.connect({ mayOpen: mayOpen ?? undefined });
    must(client, { t: 'hello', name: 'Guest' });
    return client;
  }

  join(code: string): FakeClient {
    const client = this.greet(code);
    must(client, { t: 'room.join', code });
    return client;
  }
}
