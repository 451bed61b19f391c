import { expect, test } from 'vitest';
import { CODE, RULES } from '#test/support/fake-room.ts';
import {
  coopLobby,
  emptyRoom,
  greet,
  idOf,
  must,
  resume,
  SECOND,
  soloLobby,
  toPrep,
  typesOf,
} from '../table.ts';

test('a hello needs only a name, and is welcomed with a 128-bit token', () => {
  const room = emptyRoom();
  const client = room.connect();
  client.tell({ t: 'hello', name: 'Ada' });
  expect(client.take()).toEqual([
    {
      t: 'welcome',
      pass: expect.stringMatching(/^[0-9a-f]{16}$/),
      diyKitted: [],
      playerId: expect.stringMatching(/^p[0-9a-f]{12}$/),
      token: expect.stringMatching(/^[0-9a-f]{32}$/),
      name: 'Ada',
      serverNow: room.now,
      resumed: false,
      version: 1,
      rules: RULES,
      code: CODE,
    },
  ]);
});

test('a token resumes its seat after a restart, with every view as it was', () => {
  const { room, host } = toPrep(soloLobby());
  must(host, { t: 'g.buy', slot: 0 });
  room.restart();
  const back = resume(room, host);
  expect(typesOf(back)).toEqual(['welcome', 'room.state', 'm.public', 'm.private', 'ok']);
  expect(back.last('welcome')).toEqual({ ...host.last('welcome'), resumed: true, serverNow: room.now });
  expect(back.last('m.private')).toEqual(host.last('m.private'));
});

test('a second hello on the same socket keeps the seat and sends the views again', () => {
  const { host } = soloLobby();
  const playerId = idOf(host);
  host.take();
  must(host, { t: 'hello', name: 'Ada' });
  expect(typesOf(host)).toEqual(['welcome', 'room.state', 'ok']);
  expect(idOf(host)).toBe(playerId);
});

test('an unknown token starts a new session and disturbs no seat', () => {
  const { room, host } = soloLobby();
  const { writes } = room;
  const stranger = resume(room, host, { token: 'f'.repeat(32) });
  expect(typesOf(stranger)).toEqual(['welcome', 'ok']);
  expect(stranger.last('welcome').resumed).toBe(false);
  expect(stranger.last('welcome').token).not.toBe('f'.repeat(32));
  expect([host.closeCode, room.writes]).toEqual([null, writes]);
});

test('a replaced socket is closed with 4001, is no longer heard, and its close changes nothing', () => {
  const { room, host } = soloLobby();
  const { writes } = room;
  const successor = resume(room, host);
  expect(host.closeCode).toBe(4001);
  expect(host.ask({ t: 'room.leave' })).toBeUndefined();
  host.drop();
  expect(room.writes).toBe(writes);
  expect(successor.last('room.state').seats[0]?.connected).toBe(true);
});

test('noReplace gets SESSION_IN_USE until the holder has been silent for 15 s', () => {
  const { room, host } = soloLobby();
  host.silentSince = room.now;
  room.advance(15 * SECOND - 1);
  expect(resume(room, host, { noReplace: true }).take()).toMatchObject([{ code: 'SESSION_IN_USE' }]);
  expect(host.closeCode).toBeNull();
  room.advance(1);
  expect(resume(room, host, { noReplace: true }).last('welcome').resumed).toBe(true);
  expect(host.closeCode).toBe(4001);
});

test.each([
  [99, 4001],
  [100, 4001],
  [101, null],
])('against a holder stamped 100, claimAt %i leaves its close code %s', (claimAt, closeCode) => {
  const { room, host } = soloLobby();
  const holder = resume(room, host, { claimAt: 100 });
  const rival = resume(room, host, { claimAt });
  expect(holder.closeCode).toBe(closeCode);
  expect(rival.answerTo(1)).toBe(closeCode ? 'OK' : 'SESSION_IN_USE');
});

test('a socket with no hello after 10 s is closed with 4002 at the next wake', () => {
  const { room, host } = soloLobby();
  const idler = room.connect();
  room.advance(10 * SECOND - 1);
  must(idler, { t: 'ping' });
  room.advance(1);
  expect(idler.closeCode).toBeNull();
  must(host, { t: 'ping' });
  expect(idler.closeCode).toBe(4002);
});

test('a socket with no message or keepalive for 90 s is closed at the next wake, and its seat is dropped', () => {
  const { room, host, players } = coopLobby(2);
  const guest = players[1]!;
  guest.silentSince = room.now;
  room.advance(90 * SECOND - 1);
  must(host, { t: 'ping' });
  expect(guest.closeCode).toBeNull();
  room.advance(1);
  must(host, { t: 'ping' });
  expect(guest.closeCode).toBe(1001);
  expect(host.last('room.state').seats[1]?.connected).toBe(false);
});

test('after a restart, a seat with no socket is stamped as dropped once', () => {
  const { room, host } = coopLobby(2);
  room.restart();
  const firstWake = room.now;
  const back = resume(room, host);
  room.advance(30 * SECOND);
  room.evict();
  must(back, { t: 'ping' });
  expect(room.stored.seats.map(({ droppedAt }) => droppedAt)).toEqual([null, firstWake]);
});

test('a 17th socket closes the oldest one without a seat', () => {
  const { room, host } = soloLobby();
  const guests = Array.from({ length: 16 }, () => {
    room.advance(1);
    return greet(room);
  });
  expect([host, ...guests].map(({ closeCode }) => closeCode)).toEqual([null, 1001, ...Array(15).fill(null)]);
});

test("no player is sent another's token or shop, and neither they nor the logs get the seed", () => {
  const { room, players } = toPrep(coopLobby(2));
  for (const player of players) must(player, { t: 'g.refresh' });
  const secrets = [room.stored.play!.match.seed, ...players.map((player) => player.last('welcome').token)];
  const seen = (value: unknown): boolean[] => secrets.map((secret) => JSON.stringify(value).includes(secret));
  expect(seen(players[0]!.frames)).toEqual([false, true, false]);
  expect(seen(players[1]!.frames)).toEqual([false, false, true]);
  expect(seen(room.logs)).toEqual([false, false, false]);
  for (const player of players) {
    expect(new Set(player.all('m.private').map(({ playerId }) => playerId))).toEqual(new Set([idOf(player)]));
  }
});
