import { afterEach, expect, test, vi } from 'vitest';
import { Directory } from '#directory/directory.ts';
import { RoomTable } from '#directory/rooms/room-table.ts';
import { Alarm } from '#room/runtime/alarm.ts';
import { unpack } from '#room/storage/packing.ts';
import type { SqlValue } from '#room/runtime/platform.ts';
import { ABSENCE_MS } from '#protocol/index.ts';
import type { Room } from '#room/state.ts';
import { resultDigest } from '#sim/battle/index.ts';
import { STANDARD_HOUSE } from '#sim/ruleset/index.ts';
import { fight, honestResult, must, soloLobby, toPrep } from '#test/room-object/table.ts';
import { POST } from '#test/support/campaign.ts';
import { FakeRoom } from '#test/support/fake-room.ts';
import { contentOfBuild } from '#tools/chaos/content.ts';
import { DirectoryLine } from '#tools/chaos/faults/directory-line.ts';
import { Link } from '#tools/chaos/faults/link.ts';
import runSeed from '#tools/chaos/run-seed.ts';
import { formatSummary, summarise } from '#tools/chaos/summary.ts';
import { World } from '#tools/chaos/world.ts';

const SEED = 7;
const SEEDS = Array.from({ length: 16 }, (_, index) => index + 1);
/** A planted fault shows only in a seed that meets its case, so these are tried until one does. */
const PLANT_SEEDS = Array.from({ length: 100 }, (_, index) => index + 1);

afterEach(() => vi.restoreAllMocks());

test('a few seeds reach every phase, fault and case, and break no rule', () => {
  const { failures, missed } = summarise(SEEDS.map((seed) => runSeed(seed)));
  expect({ failures, missed }).toEqual({ failures: [], missed: [] });
});

test('a seed runs the same every time', () => {
  expect(runSeed(SEED)).toEqual(runSeed(SEED));
});

test('a deploy changes what a battle gives and what the shop charges', () => {
  const outcomes = [0, 1].map((build) => {
    const table = toPrep(soloLobby({}, contentOfBuild(build)));
    const prices = table.host.last('m.private').shop.slots.map((card) => card?.price);
    must(table.host, { t: 'g.buy', slot: 0 });
    const { uid } = table.host.last('m.private').hand.find((piece) => piece !== null)!;
    must(table.host, { t: 'g.move', uid, to: POST, dir: 'RIGHT' });
    return { prices, digest: resultDigest(honestResult(table, fight(table))) };
  });
  expect(outcomes.map(({ prices }) => prices[0])).toEqual([2, 3]);
  expect(outcomes[0]!.digest).not.toBe(outcomes[1]!.digest);
});

/** The room's own durations, which the checks do not read. */
function plantDuration(name: keyof typeof ABSENCE_MS, ms: number): void {
  vi.spyOn(ABSENCE_MS, name, 'get').mockReturnValue(ms as never);
}

/** Changes what the room finds in storage, and has it load again for each event. */
function plantInMemory(change: (room: Room) => void): void {
  const { sql } = FakeRoom.prototype;
  const { handle } = World.prototype;
  vi.spyOn(World.prototype, 'handle').mockImplementation(function (this: World, event) {
    // A job's progress would go with the memory.
    if (!this.auditor.room?.play?.battles.length && !this.auditor.room?.play?.botTurns.length) this.evict();
    handle.call(this, event);
  });
  vi.spyOn(FakeRoom.prototype, 'sql').mockImplementation(function (
    this: FakeRoom,
    query,
    ...params: SqlValue[]
  ) {
    const rows = sql.call(this, query, ...params);
    if (!query.startsWith('SELECT format, room')) return rows;
    return rows.map((row) => {
      const room: Room = JSON.parse(unpack(String(row.room)));
      change(room);
      return { ...row, room: JSON.stringify(room) };
    });
  });
}

/** Changes each room on its way into storage. Null loses the write. */
function plantInStore(change: (room: Room) => Room | null): void {
  const { sql } = FakeRoom.prototype;
  vi.spyOn(FakeRoom.prototype, 'sql').mockImplementation(function (
    this: FakeRoom,
    query,
    ...params: SqlValue[]
  ) {
    if (!query.startsWith('INSERT OR REPLACE INTO snapshot')) return sql.call(this, query, ...params);
    const room = change(JSON.parse(unpack(String(params.at(-1)))));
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
  'the stored match is what its log gives': () =>
    void vi.spyOn(World.prototype, 'contentOf').mockReturnValue(contentOfBuild(0)),
  'the AI plays only for a player who has been offline for 60 s': () => plantDuration('grace', 20_000),
  'nobody waits for a player after 60 s': () =>
    plantInStore((room) => ({ ...room, play: room.play && { ...room.play, absent: [] } })),
  'a lobby has a connected host after 60 s': () =>
    plantInStore((room) => {
      const offline = room.seats.find(({ droppedAt }) => droppedAt !== null);
      return { ...room, hostId: (!room.play && offline?.playerId) || room.hostId };
    }),
  "the AI parts with nothing of a player's": () =>
    plantInStore((room) => {
      for (const entry of room.play?.page.log.slice(-1) ?? []) {
        if (entry.t !== 'intent' || !room.play?.absent.includes(entry.playerId)) continue;
        if (entry.intent.t === 'g.move') entry.intent = { t: 'g.sell', uid: entry.intent.uid };
      }
      return room;
    }),
  'a seat is lost only by leaving, a kick or a long absence: within 15 minutes': () =>
    plantDuration('lobbySeat', 60_000),
  'a match waits 7 days for its players': () => plantDuration('match', 86_400_000),
  'a result and its replay wait 24 hours': () => plantDuration('result', 60_000),
  'no timed wait runs out while nobody can act': () =>
    void vi.spyOn(World.prototype, 'keptAliveAt').mockImplementation(function (this: World, { silentSince }) {
      return Math.min(this.now, (silentSince ?? Infinity) + 60_000);
    }),
  'a dead socket is seen offline within 2 minutes': () =>
    void vi.spyOn(World.prototype, 'keptAliveAt').mockImplementation(function (this: World, { silentSince }) {
      return this.auditor.room?.play?.pause === null ? (silentSince ?? this.now) : this.now;
    }),
  'a wait is given back': () =>
    plantInStore((room) => {
      if (room.play?.pause?.by === null && room.play.dueAt) room.play.dueAt -= 20_000;
      return room;
    }),
  'the first to return finds the match paused': () =>
    plantInStore((room) => {
      if (room.play?.pause?.by === null && room.attendedSince !== null) room.play.pause = null;
      return room;
    }),
  'a match waits while all are away': () =>
    plantInStore((room) => {
      if (room.play?.pause?.by === null && room.attendedSince === null)
        room.play.page.log.push({ t: 'deadline' });
      return room;
    }),
  'a pause ends only when a player who may end it asks': () =>
    plantInMemory(({ play }) => {
      if (play?.pause?.by) play.pause = null;
    }),
  'each player has three pauses a match': () =>
    plantInStore((room) => ({ ...room, play: room.play && { ...room.play, pausesUsed: {} } })),
  'the list is right, or heals'() {
    const { tellDirectory } = World.prototype;
    const told = new WeakMap<World, number>();
    vi.spyOn(World.prototype, 'tellDirectory').mockImplementation(function (this: World, notices) {
      const version = notices.find((notice) => notice.t === 'report')?.version;
      if (version === undefined || told.get(this) !== version) tellDirectory.call(this, notices);
      if (version !== undefined) told.set(this, version);
    });
  },
  'a private code never leaves the directory'() {
    const { hear } = Directory.prototype;
    const listing = { house: STANDARD_HOUSE, seatsFree: 1, aiSeats: 0, canWatch: false };
    vi.spyOn(Directory.prototype, 'hear').mockImplementation(function (this: Directory, notices, now) {
      return hear.call(
        this,
        notices.map((notice) => (notice.t === 'report' ? { ...notice, listing } : notice)),
        now,
      );
    });
  },
  'a room that has gone leaves the list'() {
    // Only an entry whose last report was lost has to expire, and few seeds lose that one.
    vi.spyOn(DirectoryLine.prototype, 'call').mockImplementation(function (this: DirectoryLine, notices) {
      const reports = notices.filter((notice) => notice.t === 'report' && notice.isAttended);
      this.directory.wake().hear(reports, 0);
      this.check.doubt(Infinity);
    });
    const { all } = RoomTable.prototype;
    vi.spyOn(RoomTable.prototype, 'all').mockImplementation(function (this: RoomTable) {
      return all.call(this, 0);
    });
  },
  'an unattended room does not wake'() {
    const { arm } = Alarm.prototype;
    vi.spyOn(Alarm.prototype, 'arm').mockImplementation(function (this: Alarm, due, now) {
      arm.call(this, due, now, false);
    });
  },
};

test.each(Object.entries(PLANTS))('a planted fault is caught, and its seed printed: %s', (rule, plant) => {
  plant();
  let printed = '';
  const seed = PLANT_SEEDS.find((one) => {
    printed = formatSummary(summarise([runSeed(one)]));
    return printed.includes(`It does not hold that ${rule}`);
  });
  expect(printed).toContain(`It does not hold that ${rule}`);
  expect(printed).toContain(`npm run chaos -- --seed ${seed}`);
});
