import { expect, inject, onTestFinished, test } from 'vitest';
import { httpError, quickPlace, roomList, type RoomList } from '#protocol/index.ts';
import { alterRooms } from '#test/support/quota.ts';
import { startServer } from '#test/support/server.ts';
import { WireClient } from '#test/support/wire-client.ts';
import { createRoom, must, resume, startToPrep } from './player.ts';

async function serve(variables: Record<string, string> = {}): Promise<string> {
  const server = await startServer(variables, inject('buildDir'));
  onTestFinished(() => server.stop());
  return server.url;
}

const post = (url: string, body: object | string): Promise<Response> =>
  fetch(`${url}/api/quick`, { method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body) });

async function refusalOf(answer: Promise<Response>): Promise<[number, string, string]> {
  const response = await answer;
  const { error, message } = httpError.parse(await response.json());
  return [response.status, error, message];
}

async function quickPlay(url: string, body: object): Promise<WireClient> {
  const { code } = quickPlace.parse(await (await post(url, body)).json());
  const client = await WireClient.connect(url, code);
  await must(client, { t: 'hello', name: 'Stranger' });
  await must(client, { t: 'room.join', code });
  return client;
}

const listOf = async (url: string): Promise<RoomList> =>
  roomList.parse(await (await fetch(`${url}/api/rooms`)).json());

const POLLING = { timeout: 30_000, interval: 500 };

test('200 callers at once are all seated at the first try, four to each of 50 lobbies', async () => {
  const url = await serve({ ADDRESS_LIMIT: 'off' });
  const clients = await Promise.all(
    Array.from({ length: 200 }, () => quickPlay(url, { difficulty: 'NORMAL' })),
  );
  const teams = Map.groupBy(clients, (client) => client.last('room.state').code);
  expect([...teams.values()].map((team) => team.length)).toEqual(Array(50).fill(4));
  await expect.poll(async () => (await listOf(url)).playing, POLLING).toBe(200);
  const { rooms } = await listOf(url);
  expect(rooms.map(({ code }) => code).sort()).toEqual([...teams.keys()].sort());
  expect(rooms.map(({ seatsFree }) => seatsFree)).toEqual(Array(50).fill(0));
});

test('the list counts a private room and never gives its code, and survives kill -9', async () => {
  const server = await startServer({}, inject('buildDir'));
  onTestFinished(() => server.stop());
  await createRoom(server.url);
  const { code } = (await quickPlay(server.url, { difficulty: 'HARD', format: 'short' })).last('room.state');
  const expected = {
    rooms: [{ code, difficulty: 'HARD', house: { format: 'short' }, seatsFree: 3 }],
    playing: 2,
  };
  await expect.poll(() => listOf(server.url), POLLING).toMatchObject(expected);
  await server.restart();
  expect(await listOf(server.url)).toMatchObject(expected);
});

test('with the directory failing a private room is made and played, and afterwards the emptied list heals', async () => {
  const server = await startServer({ TIME_SCALE: '40' }, inject('buildDir'));
  onTestFinished(() => server.stop());
  const { url } = server;
  const host = await quickPlay(url, { difficulty: 'HARD' });
  await expect.poll(async () => (await listOf(url)).playing, POLLING).toBe(1);

  await alterRooms(server, 'DELETE FROM room_pages; ALTER TABLE room_pages DROP COLUMN items', 'room_pages');
  for (const answer of [fetch(`${url}/api/rooms`), post(url, { difficulty: 'HARD' })]) {
    expect((await refusalOf(answer)).slice(0, 2)).toEqual([503, 'DIRECTORY_DOWN']);
  }
  const solo = await createRoom(url);
  await startToPrep(solo);
  await must(solo, { t: 'g.buy', slot: 0 });

  await alterRooms(server, 'DROP TABLE room_pages', 'room_pages');
  expect(await listOf(url)).toEqual({ rooms: [], playing: 0 });
  const { code } = (await resume(url, host)).last('room.state');
  await expect.poll(() => listOf(url), POLLING).toMatchObject({ rooms: [{ code }], playing: 1 });
});

test('with CREATE_KEY quick play opens a lobby only for the key, and joins an open one without', async () => {
  const url = await serve({ CREATE_KEY: 'sesame' });
  for (const key of [undefined, 'Sesame']) {
    expect((await refusalOf(post(url, { difficulty: 'HARD', key }))).slice(0, 2)).toEqual([403, 'BAD_KEY']);
  }
  const host = await quickPlay(url, { difficulty: 'HARD', key: 'sesame' });
  await expect.poll(async () => (await listOf(url)).playing, POLLING).toBe(1);
  const guest = await quickPlay(url, { difficulty: 'HARD' });
  expect(guest.last('room.state').code).toBe(host.last('room.state').code);
});

test('a bad body is refused with its cause', async () => {
  const url = await serve();
  const notAnObject = [400, 'BAD_MSG', 'The body must be a JSON object with "difficulty".'];
  const badField = (field: string) => [400, 'BAD_MSG', expect.stringContaining(`a bad field "${field}"`)];
  const bodies: [object | string, unknown[]][] = [
    ['', notAnObject],
    ['{"difficulty":', notAnObject],
    ['[]', notAnObject],
    [{}, badField('difficulty')],
    [{ difficulty: 'EASY' }, badField('difficulty')],
    [{ difficulty: 'HARD', format: 'long' }, badField('format')],
    [{ difficulty: 'HARD', avoid: Array(9).fill('ABC234') }, badField('avoid')],
    [
      { difficulty: 'HARD', key: 'k'.repeat(1024) },
      [413, 'BAD_MSG', 'The body may have at most 1024 bytes.'],
    ],
  ];
  for (const [body, refusal] of bodies) expect(await refusalOf(post(url, body))).toEqual(refusal);
});
