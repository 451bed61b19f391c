import { expect, test } from 'vitest';
import { HEAVY_REQUESTS, type ClientMessage } from '#protocol/index.ts';
import { CODE } from '#test/support/fake-room.ts';
import { emptyRoom, greet, must, SECOND, soloLobby, toPrep } from '../table.ts';

const CREATE = { t: 'room.create', mode: 'coop', difficulty: 'FUNNY' } as const;

const HEAVY: Record<(typeof HEAVY_REQUESTS)[number], ClientMessage> = {
  hello: { t: 'hello', name: 'Ada' },
  'room.create': CREATE,
  'room.join': { t: 'room.join', code: CODE },
  'room.spectate': { t: 'room.spectate', code: CODE },
  'room.askSeat': { t: 'room.askSeat' },
  'room.loadout': { t: 'room.loadout', entries: {} },
  'room.ownership': { t: 'room.ownership', notOwned: [] },
  'room.diy': { t: 'room.diy', picks: {} },
  'room.setStage': { t: 'room.setStage', stage: null },
  'room.branch': { t: 'room.branch', round: 1 },
  'room.replay': { t: 'room.replay' },
  'room.history': { t: 'room.history', round: 1 },
  'g.watch': { t: 'g.watch', fieldId: 'b1' },
  'g.unitStats': { t: 'g.unitStats' },
};

test.each(HEAVY_REQUESTS)('%s passes 20 times at once and then 4 times a second, eviction or not', (type) => {
  const { room, host } = toPrep(soloLobby());
  const admitted = (tries: number): number =>
    Array.from({ length: tries }, () => host.ask(HEAVY[type])).filter((answer) => answer !== 'RATE').length;
  room.advance(5 * SECOND);
  expect(admitted(25)).toBe(20);
  expect(host.last('error').msg).toBe('A socket may send 4 heavy requests a second.');
  room.evict();
  expect(admitted(1)).toBe(0);
  must(host, { t: 'g.freeze' });
  room.advance(SECOND);
  expect(admitted(10)).toBe(4);
});

test('evictions forgive no refusals: a flood of heavy requests is closed after 200', () => {
  const { room, host } = soloLobby();
  room.advance(5 * SECOND);
  for (let sent = 0; sent < 221; sent++) {
    expect(host.closeCode).toBeNull();
    host.tell(HEAVY['room.join']);
    room.evict();
  }
  expect(host.closeCode).toBe(1008);
});

test('evictions give a socket no more time to say hello, and pings do not either', () => {
  const room = emptyRoom();
  const client = room.connect();
  for (let second = 0; second < 10; second++) {
    expect(client.closeCode).toBeNull();
    room.advance(SECOND);
    room.evict();
    client.tell({ t: 'ping' });
  }
  expect(client.closeCode).toBe(4002);
});

test('evictions let no more than 16 sockets in, and strangers never push out a player', () => {
  const { room, host } = soloLobby();
  const strangers = Array.from({ length: 40 }, () => {
    room.advance(1);
    room.evict();
    return greet(room);
  });
  expect(strangers.map(({ closeCode }) => closeCode)).toEqual([
    ...Array(25).fill(1001),
    ...Array(15).fill(null),
  ]);
  must(host, { t: 'room.start' });
});

test('guessing a code writes nothing and sets no alarm', () => {
  const room = emptyRoom();
  const guesser = greet(room);
  const answers = [HEAVY['room.join'], HEAVY['room.spectate'], CREATE].map((request) => guesser.ask(request));
  guesser.drop();
  expect(answers).toEqual(['ROOM_NOT_FOUND', 'ROOM_NOT_FOUND', 'WRONG_ROOM']);
  expect([room.wake().info(room.now), room.writes, room.isBlank]).toEqual([null, 0, true]);
});

test('with CREATE_KEY only the exact key creates a room, joining needs none, and it is kept nowhere', () => {
  const room = emptyRoom({ CREATE_KEY: 'sesame' });
  const host = greet(room, { minted: true });
  const answers = [undefined, '', 'sesam', 'Sesame', 'sesame '].map((key) => host.ask({ ...CREATE, key }));
  expect([answers, room.writes]).toEqual([Array(5).fill('BAD_KEY'), 0]);
  must(host, { ...CREATE, key: 'sesame' });
  must(greet(room), HEAVY['room.join']);
  expect(JSON.stringify([room.stored, room.logs, host.frames])).not.toContain('sesame');
});

test('without CREATE_KEY, or with an empty one, a key is ignored', () => {
  for (const variables of [{}, { CREATE_KEY: '' }] as Record<string, string>[]) {
    must(greet(emptyRoom(variables), { minted: true }), { ...CREATE, key: 'an old key' });
  }
});
