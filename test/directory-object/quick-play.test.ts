import { expect, test } from 'vitest';
import { QUICK_PLAY } from '#protocol/index.ts';
import { STANDARD_HOUSE } from '#sim/ruleset/index.ts';
import { idOf, MINUTE, must } from '#test/room-object/table.ts';
import { CODE } from '#test/support/fake-room.ts';
import { Site } from './site.ts';

test('the first to join opens the lobby, public and as asked for, even after the directory has slept', () => {
  const site = new Site();
  const code = site.place({ difficulty: 'HARD', format: 'short' });
  expect(site.list()).toEqual({ rooms: [], playing: 0 });
  site.advance(5 * MINUTE);
  site.directory.evict();
  const client = site.join(code);
  expect(client.last('room.state')).toMatchObject({
    code,
    hostId: idOf(client),
    mode: 'coop',
    difficulty: 'HARD',
    house: { ...STANDARD_HOUSE, format: 'short' },
    isPublic: true,
    aiOfferAt: site.now + 30_000,
  });
  expect(site.codes()).toEqual([code]);
});

test('a held code opens no room by watching or creating, and no other code opens one at all', () => {
  const site = new Site();
  const code = site.place();
  const client = site.greet(code);
  expect(client.ask({ t: 'room.spectate', code })).toBe('ROOM_NOT_FOUND');
  expect(client.ask({ t: 'room.create', mode: 'solo', difficulty: 'FUNNY' })).toBe('WRONG_ROOM');
  expect(site.greet(CODE).ask({ t: 'room.join', code: CODE })).toBe('ROOM_NOT_FOUND');
  expect([site.room(code).isBlank, site.room(CODE).isBlank]).toEqual([true, true]);
});

test('a held code opens one room only', () => {
  const site = new Site();
  const code = site.place();
  const early = site.greet(code);
  must(site.join(code), { t: 'room.leave' });
  site.deliver();
  expect(early.ask({ t: 'room.join', code })).toBe('ROOM_NOT_FOUND');
  expect(site.greet(code).ask({ t: 'room.join', code })).toBe('ROOM_NOT_FOUND');
});

test.each([1, 3, 7, 30])('30 callers fill 8 lobbies, when %i call before any of them joins', (batch) => {
  const site = new Site();
  for (let called = 0; called < 30; called += batch) {
    const codes = Array.from({ length: Math.min(batch, 30 - called) }, () => site.place());
    for (const code of codes.reverse()) site.join(code);
  }
  expect(site.list().rooms.map(({ players }) => players)).toEqual([2, 4, 4, 4, 4, 4, 4, 4]);
});

test('a caller goes to the fullest lobby of that difficulty and format', () => {
  const site = new Site();
  for (const code of ['ALONE2', 'PAIR22']) site.create(code);
  site.join('PAIR22');
  must(site.create('HARD22').host, { t: 'room.setDifficulty', difficulty: 'HARD' });
  must(site.create('SHORT2').host, { t: 'room.setHouse', house: { ...STANDARD_HOUSE, format: 'short' } });
  expect([site.place({ difficulty: 'HARD' }), site.place({ format: 'short' })]).toEqual(['HARD22', 'SHORT2']);
  expect([site.place(), site.place(), site.place()]).toEqual(['PAIR22', 'PAIR22', 'ALONE2']);
});

test('no caller goes to a room that is private, in a match, deserted, or on their list to avoid', () => {
  const site = new Site();
  site.create('PRIVAT', { isPublic: false });
  must(site.create('MATCH2').host, { t: 'room.start' });
  site.create('AWAY22').host.drop();
  site.create('KICKED');
  expect(site.quick({ avoid: ['KICKED'], mayCreate: false })).toEqual({ refusal: 'needsKey' });
  expect(site.quick({ mayCreate: false })).toEqual({ code: 'KICKED' });
});

test('a caller who may not create a room gets no unopened lobby, and writes nothing', () => {
  const site = new Site();
  site.place();
  const { rowsWritten } = site.directory;
  expect(site.quick({ mayCreate: false })).toEqual({ refusal: 'needsKey' });
  expect(site.directory.rowsWritten).toBe(rowsWritten);
});

test('a held place is not listed as free until 30 s have passed', () => {
  const site = new Site();
  site.create(CODE);
  site.place();
  const freeAfter = (ms: number): number => {
    site.advance(ms);
    return site.list().rooms[0]!.seatsFree;
  };
  expect([freeAfter(QUICK_PLAY.holdMs - 1), freeAfter(1)]).toEqual([2, 3]);
});

test('a caller whose place has gone to another is refused, and gets a seat by asking again', () => {
  const site = new Site();
  const stale = site.place();
  site.advance(QUICK_PLAY.holdMs);
  for (let caller = 0; caller < 4; caller++) site.join(site.place());
  expect(site.greet(stale).ask({ t: 'room.join', code: stale })).toBe('ROOM_FULL');
  site.join(site.place({ avoid: [stale] }));
  expect(site.list().rooms.map(({ players }) => players)).toEqual([1, 4]);
});

test('a lobby whose closing was never heard leaves the list when a caller finds it gone', () => {
  const site = new Site();
  const { room, host } = site.create(CODE);
  site.deliver();
  must(host, { t: 'room.leave' });
  room.outbox.length = 0;
  room.restart();
  site.advance(MINUTE);
  expect(site.greet(site.place()).ask({ t: 'room.join', code: CODE })).toBe('ROOM_NOT_FOUND');
  expect(site.list()).toEqual({ rooms: [], playing: 0 });
});

test('an address that lets 8 places lapse gets none for 10 minutes, and one whose callers come is never refused', () => {
  const site = new Site();
  for (let caller = 0; caller < 12; caller++) site.join(site.place({ address: 'school' }));
  for (let caller = 0; caller < 8; caller++) site.place({ address: 'idler' });
  site.advance(QUICK_PLAY.holdMs);
  expect(site.quick({ address: 'idler' })).toEqual({ refusal: 'lapsed' });
  expect(Object.keys(site.quick({ address: 'school' }))).toEqual(['code']);
  site.advance(10 * MINUTE);
  expect(Object.keys(site.quick({ address: 'idler' }))).toEqual(['code']);
});
