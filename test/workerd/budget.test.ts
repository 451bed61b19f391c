import { globSync } from 'node:fs';
import { expect, inject, onTestFinished, test } from 'vitest';
import { startServer, type TestServer } from '#test/support/server.ts';
import { WireClient } from '#test/support/wire-client.ts';
import { createRoom, must } from './player.ts';

const CREATE = { t: 'room.create', mode: 'coop', difficulty: 'FUNNY' } as const;

async function serve(variables: Record<string, string> = {}): Promise<TestServer> {
  const server = await startServer(variables, inject('buildDir'));
  onTestFinished(() => server.stop());
  return server;
}

async function greet(url: string, code?: string): Promise<WireClient> {
  const client = await WireClient.connect(url, code);
  await must(client, { t: 'hello', name: 'Ada' });
  return client;
}

/** Until a room is refused, or there are `most`. */
async function openRooms(url: string, most: number): Promise<WireClient[]> {
  const clients: WireClient[] = [];
  while (clients.length < most) {
    const client = await greet(url);
    clients.push(client);
    if ((await client.ask(CREATE)) !== 'OK') break;
    await must(client, { t: 'room.start', fillWithAi: true });
  }
  return clients;
}

test('with a budget, an address past its share is refused a room, and its running match goes on', async () => {
  const { url } = await serve({ DAILY_BUDGET: '100000' });
  const clients = await openRooms(url, 10);
  const { code, retryAt } = clients.at(-1)!.last('error');
  expect([code, retryAt! % 86_400_000]).toEqual(['ALLOWANCE', 0]);
  const quick = await fetch(`${url}/api/quick`, { method: 'POST', body: '{"difficulty":"FUNNY"}' });
  expect([quick.status, await quick.json()]).toMatchObject([
    429,
    { error: 'ALLOWANCE', details: { retryAt } },
  ]);

  const { code: room, token, pass } = clients[0]!.last('welcome');
  const again = await WireClient.connect(url, room, pass);
  await must(again, { t: 'hello', name: 'Ada', token });
  await must(again, { t: 'g.infoReady' });
});

test('a home server has no budget', async () => {
  const { url } = await serve();
  const clients = await openRooms(url, 10);
  expect(clients.map((client) => client.last('room.state').inMatch)).toEqual(Array(10).fill(true));
});

test("past the address's limit a seat's pass still resumes that seat, and opens nothing else", async () => {
  const { url } = await serve();
  const { code, token, pass } = (await createRoom(url)).last('welcome');
  // The minute may turn on the way, which starts the counts again.
  const whileLimited = async <Result>(attempt: () => Promise<Result>): Promise<Result> => {
    const isLimited = async (): Promise<boolean> => (await fetch(`${url}/api/health`)).status === 429;
    for (;;) {
      while (!(await isLimited()));
      const minute = new Date().getUTCMinutes();
      const result = await attempt();
      if (minute === new Date().getUTCMinutes() && (await isLimited())) return result;
    }
  };
  const answerTo = async (room: string, shown: string | undefined, sent?: string): Promise<unknown> => {
    const client = await WireClient.connect(url, room, shown);
    client.raw(JSON.stringify({ t: 'hello', name: 'Ada', token: sent }));
    await client.until(() => client.frames.length > 0);
    return client.find('welcome')?.resumed ?? client.last('error').code;
  };
  const answers = await whileLimited(async () => [
    await answerTo(code, pass, token),
    await answerTo(code, undefined, token),
    await answerTo(code, '0'.repeat(16), token),
    await answerTo('ZZZZZZ', pass, token),
    await answerTo(code, pass),
  ]);
  expect(answers).toEqual([true, 'RATE', 'RATE', 'RATE', 'RATE']);

  const repeated = await whileLimited(async () => {
    const all: unknown[] = [];
    while (all.length <= 20) all.push(await answerTo(code, pass, token));
    return all;
  });
  expect(repeated.at(-1)).toBe('RATE');
});

test('looking up a code that has no room leaves no file, and a stored room opens after a restart', async () => {
  const server = await serve();
  const { code, token } = (await createRoom(server.url)).last('welcome');
  await fetch(`${server.url}/api/rooms`);
  const databases = (): string[] => globSync('**/*.sqlite', { cwd: server.stateDir }).sort();
  const before = databases();
  expect(before.filter((file) => /RoomObject.[0-9a-f]{64}/.test(file))).toHaveLength(1);

  expect((await fetch(`${server.url}/api/rooms/ABC234`)).status).toBe(404);
  const stranger = await greet(server.url, 'ABC235');
  expect(await stranger.ask({ t: 'room.join', code: 'ABC235' })).toBe('ROOM_NOT_FOUND');
  stranger.close();
  expect(await stranger.closed()).toBe(1000);
  expect(databases()).toEqual(before);

  await server.restart();
  const again = await WireClient.connect(server.url, code);
  await must(again, { t: 'hello', name: 'Ada', token });
  expect(again.last('welcome').resumed).toBe(true);

  const quick = await fetch(`${server.url}/api/quick`, { method: 'POST', body: '{"difficulty":"FUNNY"}' });
  const place = (await quick.json()) as { code: string };
  await must(await greet(server.url, place.code), { t: 'room.join', code: place.code });
});
