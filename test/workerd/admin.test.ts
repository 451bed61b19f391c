import { afterAll, beforeAll, expect, inject, onTestFinished, test, vi } from 'vitest';
import { overview, type Overview } from '#protocol/admin.ts';
import { startServer, type TestServer } from '#test/support/server.ts';
import { WireClient } from '#test/support/wire-client.ts';
import { app } from '../../worker/app.ts';
import { must } from './player.ts';

// The app is imported only for its table of routes. The requests go to workerd.
vi.mock('cloudflare:workers', () => ({ DurableObject: Object }));

const KEY = 'a long phrase, 口令';
const WITH_KEY = { Authorization: `Bearer ${encodeURIComponent(KEY)}` };
const ROUTES = app.routes.filter(({ method, path }) => method !== 'ALL' && path.includes('/admin/'));

let server: TestServer;
let addressesUsed = 0;

async function serve(variables: Record<string, string>): Promise<TestServer> {
  return startServer({ ADDRESS_LIMIT: 'off', ...variables }, inject('buildDir'));
}

beforeAll(async () => {
  server = await serve({ ADMIN_KEY: KEY });
});

afterAll(() => server.stop());

/** Each from an address of its own, so that no test meets the limit by chance. */
function call(
  method: string,
  path: string,
  body?: unknown,
  headers: Record<string, string> = WITH_KEY,
  { url } = server,
): Promise<Response> {
  const address = `2001:db8:${++addressesUsed}::1`;
  return fetch(url + path, {
    method,
    headers: { 'CF-Connecting-IP': address, ...headers },
    body: method === 'GET' ? undefined : JSON.stringify(body),
  });
}

const look = async (): Promise<Overview> =>
  overview.parse(await (await call('GET', '/api/admin/overview')).json());

async function answerOf(reply: Promise<Response>): Promise<[number, object]> {
  const response = await reply;
  const { requestId: _, ...body } = await response.json();
  return [response.status, body];
}

async function openRoom(
  name: string,
  playerKey: string,
): Promise<{ client: WireClient; code: string; tag: string }> {
  const client = await WireClient.connect(server.url);
  await must(client, { t: 'hello', name, playerKey });
  await must(client, { t: 'room.create', mode: 'coop', difficulty: 'FUNNY' });
  const { code } = client.last('welcome');
  const tag = await vi.waitUntil(
    async () => (await look()).rooms.shown.find((room) => room.code === code)?.players[0]?.tag,
    { timeout: 30_000, interval: 200 },
  );
  onTestFinished(async () => void (await call('DELETE', `/api/admin/rooms/${code}`)));
  return { client, code, tag };
}

test('without the key every admin route refuses alike, reveals no private code and changes nothing', async () => {
  expect(ROUTES.map(({ method, path }) => `${method} ${path}`)).toContain('DELETE /api/admin/rooms/:code');
  const { client, code, tag } = await openRoom('Ada', 'a'.repeat(32));
  const before = await look();
  const wrongs = [{}, { Authorization: 'Bearer ' }, { Authorization: WITH_KEY.Authorization.slice(0, -3) }];
  for (const { method, path } of [...ROUTES, { method: 'GET', path: '/api/admin/nothing' }]) {
    for (const headers of wrongs) {
      const filled = `${path.replace(':code', code).replace(':tag', tag)}?key=${encodeURIComponent(KEY)}`;
      expect(await answerOf(call(method, filled, { text: 'Hi', name: 'Ada' }, headers)), path).toEqual([
        401,
        {
          error: 'BAD_KEY',
          message: 'Send the server\'s ADMIN_KEY as "Authorization: Bearer KEY".',
          details: {},
        },
      ]);
    }
  }
  expect(await look()).toEqual(before);
  await must(client, { t: 'ping' });
});

test("/admin is the site's page, with its headers", async () => {
  const page = await fetch(`${server.url}/admin`);
  expect([page.status, await page.text()]).toEqual([200, '<title>The site</title>']);
  const policy = (await fetch(server.url)).headers.get('Content-Security-Policy');
  expect(page.headers.get('Content-Security-Policy')).toBe(policy);
});

test('with no ADMIN_KEY the page and every admin route are not found', async () => {
  const plain = await serve({});
  onTestFinished(() => plain.stop());
  for (const { method, path } of [...ROUTES, { method: 'GET', path: '/admin' }]) {
    const headers = { Authorization: 'Bearer undefined', 'Sec-Fetch-Mode': 'navigate' };
    expect(await answerOf(call(method, path, {}, headers, plain))).toEqual([
      404,
      { error: 'NOT_FOUND', message: `There is no ${method} ${path}.`, details: {} },
    ]);
  }
  expect(await (await fetch(`${plain.url}/api/notice`)).json()).toEqual({ notice: null });
});

test.each([
  ['one address gets 30', 30, { 'CF-Connecting-IP': '192.0.2.1' }],
  ['all addresses together get 300', 300, {}],
])('with ADDRESS_LIMIT=off %s tries a minute, and then the right key waits too', async (_, most, from) => {
  const own = await serve({ ADMIN_KEY: KEY });
  onTestFinished(() => own.stop());
  // The count starts again with each minute of the clock, so the tries must not run across one.
  await vi.waitUntil(() => Date.now() % 60_000 < 30_000, { timeout: 60_000 });
  const statusOf = async (headers: Record<string, string>): Promise<number> =>
    (await answerOf(call('GET', '/api/admin/overview', null, { ...from, ...headers }, own)))[0];
  const statuses: number[] = [];
  while (statuses.length < most) statuses.push(await statusOf({}));
  statuses.push(await statusOf(WITH_KEY));
  expect(statuses).toEqual([...Array<number>(most).fill(401), 429]);
});

test('a notice is cleaned, reaches a room and the site, outlasts a restart and can be cleared', async () => {
  const { client } = await openRoom('Ada', 'b'.repeat(32));
  const shown = async (): Promise<unknown> => (await (await fetch(`${server.url}/api/notice`)).json()).notice;
  expect(await shown()).toBe(null);
  const posted = await answerOf(call('PUT', '/api/admin/notice', { text: ' <i>Back</i>\nat \u202enoon ' }));
  expect(posted).toEqual([200, { told: 1, next: null }]);
  await client.until(() => client.find('site.notice') !== undefined);
  const { notice } = client.last('site.notice');
  expect([notice?.text, await shown()]).toEqual(['<i>Back</i> at noon', notice]);

  await server.restart();
  expect(await shown()).toEqual(notice);
  await call('DELETE', '/api/admin/notice');
  expect(await shown()).toBe(null);
});

test.each([
  ['PUT', 'notice', { text: '\u200b ' }, 400, 'The body has a bad field "text": must not be blank.'],
  [
    'PUT',
    'notice',
    { text: 'x'.repeat(201) },
    400,
    'The body has a bad field "text": may have at most 200 characters.',
  ],
  ['PUT', 'notice', { text: 'x'.repeat(40_000) }, 413, 'The body may have at most 32768 bytes.'],
  ['PUT', 'notice', undefined, 400, 'The body must be a JSON object with "text".'],
  ['PUT', 'blocks/Ada', { name: 'Ada' }, 400, 'The address has a bad "tag": must be 16 hexadecimal digits.'],
  ['DELETE', 'rooms/ZZZZZZ', undefined, 404, 'No room that this server can load has this code.'],
  ['DELETE', `names/${'0'.repeat(16)}`, undefined, 404, "No board has this player's name."],
])('%s %s names what is wrong, and changes nothing (%#)', async (method, path, body, status, message) => {
  expect(await answerOf(call(method, `/api/admin/${path}`, body))).toMatchObject([status, { message }]);
  expect(await look()).toMatchObject({ notice: null, blocks: [] });
});

test('a closed room tells its player why, and is gone', async () => {
  const { client, code } = await openRoom('Ada', 'c'.repeat(32));
  expect(await answerOf(call('DELETE', `/api/admin/rooms/${code}`))).toEqual([200, { ok: true }]);
  expect([await client.closed(), client.last('room.closed').reason]).toEqual([1000, 'closed']);
  expect((await fetch(`${server.url}/api/rooms/${code}`)).status).toBe(404);
});

test('a blocked player loses a public room and quick play, until unblocked', async () => {
  const playerKey = 'd'.repeat(32);
  const { client, code, tag } = await openRoom('Eve', playerKey);
  await must(client, { t: 'room.setPublic', on: true });
  const kind = async (): Promise<unknown> =>
    (await look()).rooms.shown.find((room) => room.code === code)?.kind;
  await expect.poll(kind, { timeout: 30_000, interval: 200 }).toBe('public');
  await call('PUT', `/api/admin/blocks/${tag}`, { name: 'Eve' });
  expect([await client.closed(), client.last('room.closed').reason]).toEqual([1000, 'blocked']);

  const quickPlay = () => answerOf(call('POST', '/api/quick', { difficulty: 'FUNNY', playerKey }, {}));
  expect(await quickPlay()).toMatchObject([403, { error: 'BLOCKED' }]);
  await call('DELETE', `/api/admin/blocks/${tag}`);
  expect((await quickPlay())[0]).toBe(200);
});

test('the key is never logged or printed', () => {
  expect(server.logs.map(({ event }) => event)).toContain('admin.blocked');
  expect(JSON.stringify([server.logs, server.output])).not.toMatch(/long( |%20)phrase/);
});
