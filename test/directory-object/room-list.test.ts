import { expect, test } from 'vitest';
import { Pages } from '#directory/pages.ts';
import { roomList } from '#protocol/index.ts';
import { STANDARD_HOUSE } from '#sim/ruleset/index.ts';
import {
  coopLobby,
  HOUR,
  MINUTE,
  must,
  playOut,
  resume,
  SECOND,
  soloLobby,
  startMatch,
  toPrep,
  botTurn,
} from '#test/room-object/table.ts';
import { FakeDirectory } from '#test/support/fake-directory.ts';
import { CODE, type FakeRoom } from '#test/support/fake-room.ts';
import { Site } from './site.ts';

const reportsOf = (room: FakeRoom) => room.outbox.flat().filter((notice) => notice.t === 'report');

test('a public room is listed with its seats, and a private one is only counted', () => {
  const site = new Site();
  site.create('PRIVAT', { isPublic: false });
  site.join('PRIVAT');
  const { host } = site.create(CODE);
  must(host, { t: 'room.addBot' });
  const lobby = { code: CODE, difficulty: 'FUNNY', house: STANDARD_HOUSE, players: 1, daily: false };
  expect(roomList.parse(site.list())).toEqual({
    rooms: [{ ...lobby, seatsFree: 2, inMatch: false, aiSeats: 0, canWatch: false }],
    playing: 3,
  });
  must(host, { t: 'room.start' });
  expect(site.list().rooms).toEqual([{ ...lobby, seatsFree: 0, inMatch: true, aiSeats: 1, canWatch: true }]);
  must(host, { t: 'room.setPublic', on: false });
  expect(site.list()).toEqual({ rooms: [], playing: 3 });
});

test('a room leaves the list while nobody is connected, and for good when it closes', () => {
  const site = new Site();
  const { room, host } = site.create(CODE);
  host.drop();
  expect(site.list()).toEqual({ rooms: [], playing: 0 });
  const back = resume(room, host);
  expect(site.codes()).toEqual([CODE]);
  must(back, { t: 'room.leave' });
  expect(site.list()).toEqual({ rooms: [], playing: 0 });
  expect(site.directory.platform.sql('SELECT page FROM room_pages')).toEqual([]);
});

test('the list has at most 50 lobbies, those nearest to full first, and 50 matches', () => {
  const site = new Site();
  for (let index = 100; index < 152; index++) {
    site.create(`LOB${index}`);
    must(site.create(`MAT${index}`).host, { t: 'room.start' });
  }
  site.join('LOB151');
  const { rooms, playing } = site.list();
  expect(rooms.map(({ inMatch }) => inMatch)).toEqual([...Array(50).fill(false), ...Array(50).fill(true)]);
  expect([rooms[0]!.code, playing]).toEqual(['LOB151', 105]);
});

test('the list survives the directory’s sleep', () => {
  const site = new Site();
  site.create(CODE);
  const before = site.list();
  site.directory.evict();
  expect(site.list()).toEqual(before);
});

test('a late or repeated report changes nothing, even after the room has closed', () => {
  const site = new Site();
  const { room, host } = site.create(CODE);
  const early = reportsOf(room);
  const guest = site.join(CODE);
  const before = site.list();
  const { rowsWritten } = site.directory;
  site.directory.wake().hear(early, site.now);
  expect([site.list(), site.directory.rowsWritten]).toEqual([before, rowsWritten]);
  for (const player of [guest, host]) must(player, { t: 'room.leave' });
  site.deliver();
  site.directory.wake().hear(early, site.now);
  expect(site.list()).toEqual({ rooms: [], playing: 0 });
});

test('versions rise across a wake, a restart and a new room with the same code', () => {
  const site = new Site();
  const { room, host } = site.create(CODE, { isPublic: false });
  room.evict();
  must(host, { t: 'room.setPublic', on: true });
  room.restart();
  must(resume(room, host), { t: 'room.leave' });
  site.advance(SECOND);
  site.create(CODE);
  const start = site.now - SECOND;
  expect(reportsOf(room).map(({ version }) => version - start)).toEqual([0, 1, 2, 3, 4, 1000, 1001]);
  expect(site.codes()).toEqual([CODE]);
});

test('moves are not reported', () => {
  const table = toPrep(soloLobby());
  table.room.deliverTo(new FakeDirectory(table.room.env.content));
  botTurn(table);
  expect(reportsOf(table.room)).toEqual([]);
});

test('an entry expires an hour after its last report, and its row goes with the next report of any room', () => {
  const site = new Site();
  site.create(CODE);
  site.deliver();
  site.advance(HOUR - 1);
  expect(site.codes()).toEqual([CODE]);
  site.advance(1);
  expect(site.list()).toEqual({ rooms: [], playing: 0 });
  site.create('SECOND');
  site.deliver();
  expect(new Pages(site.directory.platform.sql, 'room_pages').all()).toMatchObject([
    { report: { code: 'SECOND' } },
  ]);
});

test.each([
  { isPublic: true, healsAfter: MINUTE },
  { isPublic: false, healsAfter: 5 * MINUTE },
])(
  'an emptied directory heals at a room’s first event after $healsAfter ms, which writes nothing there',
  ({ isPublic, healsAfter }) => {
    const site = new Site();
    const { room, host } = site.create(CODE, { isPublic });
    const before = site.list();
    site.directory.empty();
    const { writes } = room;
    const playingAfter = (ms: number): number => {
      site.advance(ms);
      room.evict();
      host.tell({ t: 'ping' });
      return site.list().playing;
    };
    expect([playingAfter(healsAfter - 1), playingAfter(1)]).toEqual([0, 1]);
    expect([site.list(), room.writes]).toEqual([before, writes]);
  },
);

test('a public lobby repeats an unanswered report after 15 s', () => {
  const site = new Site();
  const { room, host } = site.create(CODE);
  room.outbox.length = 0;
  const codesAfter = (ms: number): string[] => {
    site.advance(ms);
    host.tell({ t: 'ping' });
    return site.codes();
  };
  expect([codesAfter(15 * SECOND - 1), codesAfter(1)]).toEqual([[], [CODE]]);
});

test('repeats keep a room listed for hours, at one row in 45 minutes', () => {
  const site = new Site();
  const { host } = site.create(CODE);
  site.deliver();
  const { rowsWritten } = site.directory;
  for (let minutes = 0; minutes < 100; minutes += 5) {
    site.advance(5 * MINUTE);
    host.tell({ t: 'ping' });
    site.deliver();
    site.directory.evict();
    expect(site.codes()).toEqual([CODE]);
  }
  expect(site.directory.rowsWritten - rowsWritten).toBe(2);
});

test('those who join a private lobby are counted at once, and stored with a repeat after 5 minutes', () => {
  const site = new Site();
  const { host } = site.create(CODE, { isPublic: false });
  site.join(CODE);
  const playingAfterSleep = (): number => {
    site.deliver();
    site.directory.evict();
    return site.list().playing;
  };
  expect([site.list().playing, playingAfterSleep()]).toEqual([2, 1]);
  site.advance(5 * MINUTE);
  host.tell({ t: 'ping' });
  expect(playingAfterSleep()).toBe(2);
});

test('a private player who drops and returns ten times in a minute costs one row', () => {
  const site = new Site();
  const { room, host } = site.create(CODE, { isPublic: false });
  site.deliver();
  const { rowsWritten } = site.directory;
  for (let client = host, drops = 0; drops < 10; drops++) {
    client.drop();
    site.advance(6 * SECOND);
    client = resume(room, host);
    expect(site.list().playing).toBe(1);
  }
  expect(site.directory.rowsWritten - rowsWritten).toBe(1);
});

test('a host who changes options without end makes 20 reports, and the last change follows after 10 s', () => {
  const site = new Site();
  const { room, host } = site.create(CODE);
  for (let enemyStrength = 101; enemyStrength <= 130; enemyStrength++) {
    must(host, { t: 'room.setHouse', house: { ...STANDARD_HOUSE, enemyStrength } });
  }
  expect(reportsOf(room)).toHaveLength(20);
  expect(site.list().rooms[0]!.house.enemyStrength).toBe(118);
  site.advance(10 * SECOND);
  expect(site.list().rooms[0]!.house.enemyStrength).toBe(130);
});

test('a report that fails in storage is not believed', () => {
  const site = new Site();
  const { room } = site.create(CODE);
  site.directory.wake();
  site.directory.platform.sql(
    `CREATE TRIGGER full BEFORE INSERT ON room_pages BEGIN SELECT RAISE(ABORT, 'disk is full'); END`,
  );
  expect(() => room.deliverTo(site.directory)).toThrow('disk is full');
  expect(site.directory.wake().listRooms(site.now)).toEqual({ rooms: [], playing: 0 });
});

test('a private match sends its player the same, whether the directory answers, is emptied or is down', () => {
  const framesWith = (treat: (room: FakeRoom, directory: FakeDirectory) => void) => {
    const table = soloLobby();
    const { room, host } = table;
    const directory = new FakeDirectory(room.env.content);
    const raw = host.raw.bind(host);
    host.raw = (frame) => {
      raw(frame);
      treat(room, directory);
    };
    playOut(startMatch(table));
    return host.take();
  };
  const answered = framesWith((room, directory) => room.deliverTo(directory));
  expect(answered.filter(({ t }) => t === 'm.result')).toHaveLength(1);
  expect(framesWith((room) => void room.outbox.splice(0))).toEqual(answered);
  const emptied = framesWith((room, directory) => {
    if (room.outbox.length > 0) directory.empty();
    room.deliverTo(directory);
  });
  expect(emptied).toEqual(answered);
});

test('of a team that leaves after its match, only the last two departures are reported', () => {
  const { room, players } = coopLobby(4);
  room.edit((stored) => (stored.endedAt = room.now));
  room.outbox.length = 0;
  for (const player of players) must(player, { t: 'room.leave' });
  expect(reportsOf(room).map((report) => report.players)).toEqual([1, 0]);
});
