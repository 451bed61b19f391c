import { globSync, readFileSync, statSync } from 'node:fs';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { hashOfKey } from '#protocol/key-hash.ts';
import { renewQuota, spendQuota } from '#test/support/quota.ts';
import { startServer, type TestServer } from '#test/support/server.ts';
import { WireClient } from '#test/support/wire-client.ts';
import { must, resume, startToPrep } from './player.ts';

const CREATE = { t: 'room.create', mode: 'solo', difficulty: 'FUNNY' } as const;

let server: TestServer;

beforeAll(async () => {
  server = await startServer({ TIME_SCALE: '40', CREATE_KEY: 'sesame' }, inject('buildDir'));
});

afterAll(() => server.stop());

async function greet(code?: string): Promise<WireClient> {
  const client = await WireClient.connect(server.url, code);
  await must(client, { t: 'hello', name: 'Ada' });
  return client;
}

const headersOf = async (path: string): Promise<Record<string, string>> =>
  Object.fromEntries((await fetch(server.url + path)).headers);

const EVERYWHERE = {
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  'referrer-policy': 'no-referrer',
  'cross-origin-resource-policy': 'same-origin',
  'strict-transport-security': 'max-age=31536000',
};

test.each(['/', '/some/page'])('the page at %s may load from its own origin alone', async (path) => {
  expect(await headersOf(path)).toMatchObject({
    ...EVERYWHERE,
    'content-security-policy':
      "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  });
});

test.each(['/api/health', '/api/rooms/ZZZZZZ', '/api/nothing', '/ws'])(
  'the reply to %s may load nothing, and is not cached',
  async (path) => {
    expect(await headersOf(path)).toMatchObject({
      ...EVERYWHERE,
      'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
      'cache-control': 'no-store',
    });
  },
);

test("a home server's rate limiter writes no address to the state folder", async () => {
  const address = '203.0.113.77';
  await fetch(`${server.url}/api/rooms/ZZZZZZ`, { headers: { 'CF-Connecting-IP': address } });
  const files = globSync(`${server.stateDir}/**`).filter((path) => statSync(path).isFile());
  const holding = (text: string): string[] => files.filter((path) => readFileSync(path).includes(text));
  expect(holding(address)).toEqual([]);
  expect(holding(hashOfKey(`${address} `))).toEqual([expect.stringContaining('/ratelimit/')]);
});

test('CREATE_KEY reaches the room, which is not created without it', async () => {
  const client = await greet();
  expect(await client.ask(CREATE)).toBe('BAD_KEY');
  expect((await fetch(`${server.url}/api/rooms/${client.last('welcome').code}`)).status).toBe(404);
  await must(client, { ...CREATE, key: 'sesame' });
  await must(client, { t: 'room.leave' });
});

test('a 17th socket closes the oldest that has no seat with 1001', async () => {
  const host = await greet();
  await must(host, { ...CREATE, key: 'sesame' });
  const strangers: WireClient[] = [];
  while (strangers.length < 16) strangers.push(await greet(host.last('welcome').code));
  expect(await strangers[0]!.closed()).toBe(1001);
  await must(strangers[1]!, { t: 'ping' });
  await must(host, { t: 'ping' });
});

test('once the quota is spent a player and the API are told so, and afterwards the match goes on', async () => {
  const client = await greet();
  await must(client, { ...CREATE, key: 'sesame' });
  await startToPrep(client);
  await must(client, { t: 'g.buy', slot: 0 });
  const { code } = client.last('welcome');

  await spendQuota(server);
  const early = await WireClient.connect(server.url, code);
  expect([await early.closed(), early.last('error').code]).toEqual([1013, 'QUOTA']);
  const reply = await fetch(`${server.url}/api/rooms/${code}`);
  expect([reply.status, await reply.json()]).toMatchObject([503, { error: 'QUOTA' }]);

  await renewQuota(server);
  const back = await resume(server.url, client);
  expect(back.last('m.private')).toEqual(client.last('m.private'));
  await must(back, { t: 'g.ready', ready: true });
});
