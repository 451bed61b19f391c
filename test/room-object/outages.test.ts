import { expect, test } from 'vitest';
import { CODE, DISK_FULL, QUOTA_SPENT, type FakeRoom } from '#test/support/fake-room.ts';
import {
  coopLobby,
  emptyRoom,
  fight,
  greet,
  HOUR,
  idOf,
  MINUTE,
  must,
  phaseOf,
  playOut,
  resume,
  runTo,
  soloLobby,
  toPrep,
  typesOf,
} from './table.ts';

const failuresOf = (room: FakeRoom) => room.sql('SELECT failures FROM snapshot')[0]!.failures;

test.each([
  ['STORAGE', DISK_FULL],
  ['QUOTA', QUOTA_SPENT],
])('a failed write tells everyone %s and closes them with 1013, and nothing has changed', (code, error) => {
  const { room, host, players } = toPrep(coopLobby(2));
  const { stored } = room;
  for (const player of players) player.take();
  room.writeError = error;
  expect(host.ask({ t: 'g.buy', slot: 0 })).toBe(code);
  expect(players.map((player) => [player.take(), player.closeCode])).toMatchObject([
    [[{ t: 'error', code }], 1013],
    [[{ t: 'error', code }], 1013],
  ]);
  expect(room.stored).toEqual(stored);
  expect(room.logged('storage.failed')).toHaveLength(1);
});

test.each(['writeError', 'readError'] as const)(
  'a player who returns during an outage (%s) is told why, and afterwards plays the match to its end',
  (fault) => {
    const { room, host } = toPrep(soloLobby());
    must(host, { t: 'g.buy', slot: 0 });
    room.restart();
    room[fault] = QUOTA_SPENT;
    const early = resume(room, host);
    expect([early.take(), early.closeCode]).toMatchObject([[{ code: 'QUOTA' }], 1013]);
    expect(() => room.wake().info(room.now)).toThrow(QUOTA_SPENT);

    room.now += 20 * HOUR;
    room[fault] = null;
    const back = resume(room, host);
    expect(back.last('m.private')).toEqual(host.last('m.private'));
    expect(playOut({ room, host: back, players: [back] }).reason).not.toBe('error');
  },
);

test('a room that cannot be stored is not created', () => {
  const room = emptyRoom();
  const client = greet(room, { minted: true });
  room.writeError = QUOTA_SPENT;
  expect(client.ask({ t: 'room.create', mode: 'solo', difficulty: 'FUNNY' })).toBe('QUOTA');
  expect(room.isBlank).toBe(true);
});

test.each([
  [false, 0],
  [true, 1],
])('an alarm retried through an outage does not end the match (evicted: %s)', (evicted, failures) => {
  const table = toPrep(soloLobby());
  const { room } = table;
  fight(table);
  room.writeError = DISK_FULL;
  for (let tries = 0; tries < 6; tries++) {
    expect(() => room.fireAlarm({ isRetry: tries > 0 })).toThrow(DISK_FULL);
    if (evicted) room.evict();
  }
  room.writeError = null;
  room.fireAlarm({ isRetry: true });
  expect(failuresOf(room)).toBe(failures);

  const host = resume(room, table.host);
  runTo({ ...table, host }, 'SETTLE');
  expect(failuresOf(room)).toBe(0);
});

test('a seat whose window ran out during an outage gets a new one', () => {
  const { room, host, players } = toPrep(coopLobby(2));
  players[1]!.drop();
  room.restart();
  room.now += 6 * HOUR;
  must(resume(room, host), { t: 'ping' });
  room.advance(10 * MINUTE - 1);
  expect(room.stored.seats.map(({ playerId }) => playerId)).toEqual(players.map(idOf));
});

test('a room that expires as a message wakes it stays gone, though the runtime deletes it only later', () => {
  const { room } = coopLobby(1);
  room.advance(2 * HOUR - 1);
  const late = greet(room);
  room.deleteAll = () => {};
  room.now += 1;
  expect(late.ask({ t: 'room.join', code: CODE })).toBe('ROOM_NOT_FOUND');
  expect(room.wake().info(room.now)).toBeNull();
});

test('a socket that sleeps through a change of rules is closed with 1012, and its seat is kept', () => {
  const { room, host } = toPrep(soloLobby());
  host.take();
  room.env.rules = 'newer';
  room.evict();
  host.tell({ t: 'g.freeze' });
  expect([typesOf(host), host.closeCode]).toEqual([[], 1012]);
  const back = resume(room, host);
  expect(back.last('welcome')).toMatchObject({ resumed: true, rules: 'newer' });
  expect([phaseOf(back), back.last('m.private').shop.frozen]).toEqual(['PREP', false]);
});
