import { afterEach, expect, test, vi } from 'vitest';
import type { SqlValue } from '#room/platform.ts';
import type { Room } from '#room/state.ts';
import { FakeRoom } from '#test/support/fake-room.ts';
import { Link } from '#tools/chaos/link.ts';
import runSeed from '#tools/chaos/run-seed.ts';
import { formatSummary, summarise } from '#tools/chaos/summary.ts';
import { World } from '#tools/chaos/world.ts';

/** A co-op match of several players that is played to its end. */
const SEED = 7;

afterEach(() => vi.restoreAllMocks());

test('a few seeds reach every phase and fault, and break no rule', () => {
  const { failures, missed } = summarise(Array.from({ length: 16 }, (_, index) => runSeed(index + 1)));
  expect({ failures, missed }).toEqual({ failures: [], missed: [] });
});

test('a seed runs the same every time', () => {
  expect(runSeed(SEED)).toEqual(runSeed(SEED));
});

/** Changes each room on its way into storage. Null loses the write. */
function plantInStore(change: (room: Room) => Room | null): void {
  const { sql } = FakeRoom.prototype;
  vi.spyOn(FakeRoom.prototype, 'sql').mockImplementation(function (
    this: FakeRoom,
    query,
    ...params: SqlValue[]
  ) {
    if (!query.startsWith('INSERT OR REPLACE INTO snapshot')) return sql.call(this, query, ...params);
    const room = change(JSON.parse(String(params.at(-1))));
    return room ? sql.call(this, query, ...params.with(-1, JSON.stringify(room))) : [];
  });
}

const PLANTS: Record<string, () => void> = {
  'every confirmed action is stored': () =>
    plantInStore((room) => {
      const entry = room.play?.page.log.at(-1);
      return entry?.t === 'intent' && entry.intent.t === 'g.infoReady' ? null : room;
    }),
  'stock is conserved': () =>
    plantInStore((room) => {
      for (const { hand } of room.play?.match.players ?? []) hand[0] ??= hand[9] ?? null;
      return room;
    }),
  'the stored match is what its log gives, with each round settled once': () =>
    plantInStore((room) => {
      const match = room.play?.match;
      if (match?.phase === 'SETTLE') for (const { stats } of match.players) stats.kills *= 2;
      return room;
    }),
  'no secret is sent to the wrong socket'() {
    const { send } = Link.prototype;
    const sockets = vi.spyOn(World.prototype, 'sockets');
    vi.spyOn(Link.prototype, 'send').mockImplementation(function (this: Link, frame) {
      const listeners: Link[] = frame.includes('"m.private"') ? sockets.mock.results.at(-1)!.value : [this];
      for (const link of listeners) send.call(link, frame);
    });
  },
  'a seat is lost only by leaving, a kick or a long absence': () =>
    plantInStore((room) => ({ ...room, seats: room.seats.slice(0, room.play ? 1 : undefined) })),
  'the room ends and deletes itself': () =>
    void vi.spyOn(FakeRoom.prototype, 'deleteAll').mockImplementation(function (this: FakeRoom) {
      this.alarm = null;
      this.sql('DELETE FROM snapshot');
    }),
};

test.each(Object.entries(PLANTS))('a planted fault is caught, and its seed printed: %s', (rule, plant) => {
  plant();
  const printed = formatSummary(summarise([runSeed(SEED)]));
  expect(printed).toContain(`It does not hold that ${rule}`);
  expect(printed).toContain(`npm run chaos -- --seed ${SEED}`);
});
