import { afterEach, beforeAll, expect, inject, test } from 'vitest';
import { judge } from '#cli/verify.ts';
import { RULES } from '#data/rules.generated.ts';
import { dailyBoard, type DailyBoard } from '#protocol/daily-board.ts';
import { readFile } from '#protocol/files.ts';
import { REPLAY_FILE } from '#protocol/replay.ts';
import { clearOfMidnight, MIDNIGHT_MARGIN_MS, moveDailyToYesterday } from '#test/support/daily-clock.ts';
import { startServer, type TestServer } from '#test/support/server.ts';
import { WireClient } from '#test/support/wire-client.ts';
import { must } from './player.ts';

let server: TestServer;
beforeAll(clearOfMidnight, 2 * MIDNIGHT_MARGIN_MS);
afterEach(() => server.stop());

const get = (path: string): Promise<Response> => fetch(server.url + path);
const boardOf = async (query = ''): Promise<DailyBoard> =>
  dailyBoard.parse(await (await get(`/api/daily${query}`)).json());

async function errorOf(path: string): Promise<[number, string]> {
  const response = await get(path);
  return [response.status, ((await response.json()) as { error: string }).error];
}

/** No seed takes a player's last LP in round 1. */
async function attempt(name: string, keyDigit: string, rounds: 0 | 1): Promise<WireClient> {
  const client = await WireClient.connect(server.url);
  await must(client, { t: 'hello', name, rules: RULES, playerKey: keyDigit.repeat(32) });
  await Promise.all([
    must(client, { t: 'room.create', mode: 'solo', daily: true }),
    must(client, { t: 'room.start' }),
  ]);
  if (rounds > 0) {
    await must(client, { t: 'g.infoReady' });
    await must(client, { t: 'g.autoplay', on: true });
    await client.until(() => client.last('m.public').round > rounds);
  }
  await must(client, { t: 'g.leave' });
  return client;
}

test('two rooms are ranked together, a second attempt is not, and the best replay opens only after its day', async () => {
  server = await startServer({ TIME_SCALE: '20' }, inject('buildDir'));
  const clients = [await attempt('Ada', 'a', 1), await attempt('Ada', 'a', 0), await attempt('Bo', 'b', 0)];
  const [ada, again] = clients.map((client) => client.last('m.result').daily!);
  expect([ada!.unranked, again!.unranked]).toEqual([undefined, 'repeat']);
  await expect
    .poll(async () => (await boardOf()).board.map(({ rank, names, score }) => [rank, names, score]), {
      timeout: 30_000,
    })
    .toEqual([
      [1, ['Ada'], ada!.score],
      [2, ['Bo'], 0],
    ]);

  const today = await boardOf();
  expect(today.house).toEqual(clients[0]!.all('room.state')[0]!.house);
  expect(await errorOf(`/api/daily/${today.date}/replays/${ada!.entryId}`)).toEqual([403, 'DAILY_OPEN']);
  expect(await errorOf('/api/daily?date=2030-02-30')).toEqual([400, 'BAD_MSG']);
  expect(await errorOf('/api/daily?date=2001-01-01')).toEqual([404, 'NOT_FOUND']);
  const seenToday = JSON.stringify([clients.map(({ frames }) => frames), today, server.logs]);
  expect(server.logs.filter(({ event }) => event.endsWith('.failed'))).toEqual([]);

  const { board } = await boardOf(`?date=${await moveDailyToYesterday(server)}`);
  const read = await readFile(REPLAY_FILE, await (await get(board[0]!.replay!)).blob());
  if ('problem' in read) throw new Error(read.problem.key);
  expect((await judge(read.value)).outcome).toBe('agrees');
  expect(seenToday).not.toContain(read.value.options.seed);
});
