// What the Worker and a real socket do with requests, good and bad.
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { RULES } from '#data/rules.generated.ts';
import { httpError } from '#protocol/index.ts';
import { startServer, type TestServer } from '#test/support/server.ts';
import { WireClient } from '#test/support/wire-client.ts';
import { version } from '../../package.json';
import { createRoom, must, resume, startToPrep } from './player.ts';

let server: TestServer;

beforeAll(async () => {
  server = await startServer({ TIME_SCALE: '40', ADDRESS_LIMIT: 'off' }, inject('buildDir'));
});

afterAll(async () => {
  await server.stop();
  expect(server.output).toEqual([expect.stringContaining('Redoubt is at')]);
});

async function get(path: string, url = server.url): Promise<[status: number, body: unknown]> {
  const response = await fetch(url + path);
  return [response.status, await response.json()];
}

describe('HTTP', () => {
  test('health gives the version and the rules', async () => {
    expect(await get('/api/health')).toEqual([200, { ok: true, version, rules: RULES }]);
  });

  test('a room is described by its code in any case, until its last player leaves', async () => {
    const client = await createRoom(server.url);
    const { code } = client.last('welcome');
    const info = { code, mode: 'solo', difficulty: 'FUNNY', seatsFree: 0, inMatch: false };
    expect(await get(`/api/rooms/${code.toLowerCase()}`)).toEqual([200, info]);
    await must(client, { t: 'room.start' });
    expect(await get(`/api/rooms/${code}`)).toEqual([200, { ...info, inMatch: true }]);
    await must(client, { t: 'g.leave' });
    expect(await get(`/api/rooms/${code}`)).toMatchObject([404, { error: 'ROOM_NOT_FOUND' }]);
    await must(client, { t: 'room.create', mode: 'solo', difficulty: 'FUNNY' });
    expect(await get(`/api/rooms/${code}`)).toEqual([200, info]);
  });

  test.each([
    ['/api/rooms/ZZZZZZ', 404, 'ROOM_NOT_FOUND'],
    ['/api/rooms/%00no-code', 404, 'ROOM_NOT_FOUND'],
    ['/api/nothing', 404, 'NOT_FOUND'],
    ['/ws', 426, 'UPGRADE_REQUIRED'],
  ])('%s answers %i %s', async (path, status, error) => {
    const [actualStatus, body] = await get(path);
    expect([actualStatus, httpError.parse(body).error]).toEqual([status, error]);
  });

  test('any other path is the site', async () => {
    expect(await (await fetch(`${server.url}/some/page`)).text()).toBe('<title>The site</title>');
  });
});

describe('routing', () => {
  test('a code that the Worker did not mint can be neither created nor joined', async () => {
    const client = await WireClient.connect(server.url, ' abc123 ');
    await must(client, { t: 'hello', name: 'Eve' });
    expect(client.last('welcome').code).toBe('ABC123');
    expect(await client.ask({ t: 'room.create', mode: 'solo', difficulty: 'FUNNY' })).toBe('WRONG_ROOM');
    expect(await client.ask({ t: 'room.join', code: 'ABC123' })).toBe('ROOM_NOT_FOUND');
  });

  test('what cannot be a code is refused in a message, since a browser cannot read a failed upgrade', async () => {
    const client = await WireClient.connect(server.url, 'A&minted=true');
    expect(await client.closed()).toBe(1008);
    expect(client.frames).toMatchObject([{ t: 'error', code: 'ROOM_NOT_FOUND' }]);
  });

  test('a resume closes the old socket with 4001, and a client’s own close is answered', async () => {
    const first = await createRoom(server.url);
    const second = await resume(server.url, first);
    expect(await first.closed()).toBe(4001);
    await must(second, { t: 'room.ready', ready: true });
    second.close();
    expect(await second.closed()).toBe(1000);
  });
});

describe('bad input', () => {
  test('oversized, malformed, unknown and out-of-phase messages change nothing, and the socket goes on', async () => {
    const client = await startToPrep(await createRoom(server.url));
    const before = client.last('m.private');
    client.take();
    client.raw(JSON.stringify({ t: 'g.refresh', pad: 'x'.repeat(2_000_000) }));
    client.raw(new Uint8Array(8));
    client.raw('{"t":"g.buy"');
    client.raw('['.repeat(30_000) + ']'.repeat(30_000));
    await client.ask({ t: 'g.buy', slot: -1 });
    await client.ask({ t: 'g.cheat' });
    await client.ask({ t: 'g.infoReady' });
    const codes = client.take().map((frame) => frame.t === 'error' && frame.code);
    expect(codes).toEqual([...Array(6).fill('BAD_MSG'), 'WRONG_PHASE']);
    expect((await resume(server.url, client)).last('m.private')).toEqual(before);
  });

  test('a flood gets RATE and is then closed with 1008, and the room goes on', async () => {
    const client = await createRoom(server.url);
    for (let sent = 0; sent < 2000; sent++) client.raw('{"t":"ping"}');
    expect(await client.closed()).toBe(1008);
    expect(new Set(client.all('error').map(({ code }) => code))).toEqual(new Set(['RATE']));
    await must(await resume(server.url, client), { t: 'room.start' });
  });

  test('past 120 requests a minute an address gets 429, or RATE on a socket, unless ADDRESS_LIMIT is off', async () => {
    const limited = await startServer({}, inject('buildDir'));
    try {
      // The minute may turn once on the way, which starts the count again.
      let admitted = 0;
      while (admitted <= 240 && (await get('/api/health', limited.url))[0] === 200) admitted++;
      const client = await WireClient.connect(limited.url);
      expect(admitted).toBeGreaterThanOrEqual(120);
      expect(await get('/api/health', limited.url)).toMatchObject([429, { error: 'RATE' }]);
      expect([await client.closed(), client.last('error').code]).toEqual([1008, 'RATE']);
    } finally {
      await limited.stop();
    }
    const statuses = await Promise.all(
      Array.from({ length: 250 }, async () => (await get('/api/health'))[0]),
    );
    expect(new Set(statuses)).toEqual(new Set([200]));
  });
});
