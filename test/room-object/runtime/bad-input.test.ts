import { expect, test } from 'vitest';
import { LIMITS } from '#protocol/index.ts';
import { perfectClaim } from '#test/support/results.ts';
import { emptyRoom, fight, greet, idOf, must, SECOND, soloLobby, toPrep, typesOf } from '../table.ts';

const padded = (bytes: number, filler = 'x'): string => {
  const frame = (pad: string): string => JSON.stringify({ t: 'ping', rid: 1, pad });
  return frame(filler.repeat(Math.ceil((bytes - frame('').length) / Buffer.byteLength(filler))));
};

test.each([
  ['text that is not JSON', '{"t":', 'The frame is not valid JSON.'],
  ['a binary frame', new ArrayBuffer(4), 'A frame must be text, not binary.'],
  ['null', 'null', 'A message is an object whose "rid", if any, is from 0 to 2^31.'],
  ['an array', '[]', 'A message is an object whose "rid", if any, is from 0 to 2^31.'],
  [
    'a negative rid',
    '{"t":"g.freeze","rid":-1}',
    'A message is an object whose "rid", if any, is from 0 to 2^31.',
  ],
  ['no type', '{}', 'A message needs a type, "t".'],
  ['a type that every object has', '{"t":"constructor"}', 'Unknown message type "constructor".'],
  ['one byte over 64 KB', padded(LIMITS.frameBytes + 1), 'A frame may be at most 65536 bytes.'],
  ['over 64 KB in bytes but not in characters', padded(70_000, '界'), 'A frame may be at most 65536 bytes.'],
])('%s gets BAD_MSG, changes nothing and leaves the socket open', (_, frame, msg) => {
  const { room, host } = toPrep(soloLobby());
  const { writes } = room;
  host.take();
  host.raw(frame);
  expect(host.take()).toMatchObject([{ t: 'error', code: 'BAD_MSG', msg }]);
  expect(room.writes).toBe(writes);
  must(host, { t: 'g.freeze' });
});

test('a frame of exactly 64 KB is read, and its unknown fields are ignored', () => {
  const client = emptyRoom().connect();
  client.raw(padded(LIMITS.frameBytes));
  expect(typesOf(client)).toEqual(['pong', 'ok']);
});

test.each([
  [{ t: 'g.buy' }, 'slot'],
  [{ t: 'g.buy', slot: 16 }, 'slot'],
  [{ t: 'g.buy', slot: 0.5 }, 'slot'],
  [{ t: 'g.sell', uid: 0 }, 'uid'],
  [{ t: 'g.sell', uid: '1' }, 'uid'],
  [{ t: 'g.reward', idx: 6 }, 'idx'],
  [{ t: 'g.move', uid: 1, to: { area: 'board', row: 19, col: 0 } }, 'to.row'],
  [{ t: 'g.move', uid: 1, to: { area: 'board', row: 0, col: 21 } }, 'to.col'],
  [{ t: 'g.move', uid: 1, to: { area: 'hand', idx: 10 } }, 'to.idx'],
  [{ t: 'g.move', uid: 1, to: { area: 'temp', idx: 0 } }, 'to.area'],
  [{ t: 'g.band', bandId: 'a b' }, 'bandId'],
  [{ t: 'g.band', bandId: 'x'.repeat(65) }, 'bandId'],
  [{ t: 'g.ready', ready: 1 }, 'ready'],
  [{ t: 'hello', name: '   ' }, 'name'],
  [{ t: 'hello', name: 'x'.repeat(13) }, 'name'],
  [{ t: 'hello', name: 'Ada', token: 'x'.repeat(65) }, 'token'],
  [{ t: 'hello', name: 'Ada', claimAt: -1 }, 'claimAt'],
  [{ t: 'room.join', code: 'ABCDEFG' }, 'code'],
  [{ t: 'room.create', mode: 'solo', difficulty: 'EASY' }, 'difficulty'],
  [{ t: 'b.result', battleId: '1.1.1.b1', result: {} }, 'result.perPlayer'],
  [{ t: 'g.teleport' }, 't'],
])('%j gets BAD_MSG with its rid and the path %s', (message, detail) => {
  const { host } = soloLobby();
  expect(host.ask(message)).toBe('BAD_MSG');
  expect(host.last('error').detail).toBe(detail);
});

test('a result that lists more than 400 leaks gets BAD_MSG', () => {
  const table = toPrep(soloLobby());
  const { battleId, spec } = fight(table);
  const leaked = Array.from({ length: 401 }, () => ({ enemyKey: 'x' }));
  const result = { ...perfectClaim(spec, 10), perPlayer: { [idOf(table.host)]: { leaked } } };
  expect(table.host.ask({ t: 'b.result', battleId, result })).toBe('BAD_MSG');
});

test('a name is counted in characters, trimmed, and otherwise kept as typed', () => {
  const room = emptyRoom();
  expect(greet(room, { name: '🐉'.repeat(12) }).last('welcome').name).toBe('🐉'.repeat(12));
  expect(greet(room, { name: ' <b>{{x}}</b> ' }).last('welcome').name).toBe('<b>{{x}}</b>');
});

test('only ping and the keepalive may come before hello', () => {
  const room = emptyRoom();
  const client = room.connect({ minted: true });
  client.raw('{ "t": "ka" }');
  client.tell({ t: 'ping', c: 12.5 });
  expect(client.take()).toEqual([{ t: 'ka' }, { t: 'pong', c: 12.5, s: room.now }]);
  expect(client.ask({ t: 'room.create', mode: 'solo', difficulty: 'FUNNY' })).toBe('BAD_MSG');
  expect(client.last('error').msg).toBe('Send hello before room.create.');
});

test('a hello for another protocol version is refused', () => {
  const client = emptyRoom().connect();
  expect(client.ask({ t: 'hello', name: 'Ada', version: 2 })).toBe('BAD_MSG');
  expect(client.last('error').msg).toBe('This server speaks protocol version 1, not 2.');
});

test('a refused intent gets the code of the rules, and no view or write follows', () => {
  const { room, host } = toPrep(soloLobby());
  const { writes } = room;
  host.take();
  expect(host.ask({ t: 'g.infoReady' })).toBe('WRONG_PHASE');
  expect(host.ask({ t: 'g.sell', uid: 999 })).toBe('BAD_TARGET');
  expect(host.ask({ t: 'g.pause', on: true })).toBe('WRONG_PHASE');
  expect(typesOf(host)).toEqual(['error', 'error', 'error']);
  expect(room.writes).toBe(writes);
});

test('a b.progress without a rid is never answered with an error', () => {
  const client = greet(emptyRoom());
  client.take();
  client.raw('{"t":"b.progress"}');
  for (let sent = 0; sent < 50; sent++)
    client.tell({ t: 'b.progress', battleId: 'x', gt: 1, killed: 0, total: 0 });
  expect(client.take()).toEqual([]);
});

test('the 41st message in a second gets RATE, and an eviction does not refill the bucket', () => {
  const { room, host } = soloLobby();
  room.advance(SECOND);
  for (let sent = 0; sent < 40; sent++) must(host, { t: 'ping' });
  room.evict();
  expect(host.ask({ t: 'room.start' })).toBe('RATE');
  expect(room.stored.play).toBeNull();
  room.advance(25);
  must(host, { t: 'room.start' });
});

test('40 messages a second can go on for ever', () => {
  const { room, host } = soloLobby();
  for (let sent = 0; sent < 1000; sent++) {
    room.advance(25);
    host.tell({ t: 'ping' });
  }
  expect(host.all('pong')).toHaveLength(1000);
});

test('a flood is closed with 1008 after 200 refusals, and the seat can be resumed', () => {
  const { room, host } = soloLobby();
  room.advance(SECOND);
  for (let sent = 0; sent < 300; sent++) host.raw('garbage');
  expect(host.all('error').filter(({ code }) => code === 'RATE')).toHaveLength(200);
  expect(host.closeCode).toBe(1008);
  expect(room.stored.seats).toMatchObject([{ droppedAt: room.now }]);
});
