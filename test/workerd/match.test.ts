import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { content } from '#data/index.ts';
import type { LogLine } from '#room/runtime/platform.ts';
import type { ServerMessageOf } from '#protocol/index.ts';
import { runBattle } from '#sim/battle/index.ts';
import { perfectClaim } from '#test/support/results.ts';
import type { WireClient } from '#test/support/wire-client.ts';
import { startLocalServer } from '#cli/local-server.ts';
import { createRoom, must, playOut, reach, startToPrep } from './player.ts';

const STATE_DIR = mkdtempSync(join(tmpdir(), 'redoubt-state-'));
const logs: LogLine[] = [];
const server = startLocalServer(
  inject('buildDir'),
  { HOST: '127.0.0.1', PORT: 0, STATE_DIR, variables: { TIME_SCALE: '40', MATCH_SEED: '1' } },
  ({ message }) => logs.push(message.startsWith('{') ? JSON.parse(message) : { event: 'other', message }),
);
let url = '';

beforeAll(async () => {
  url = (await server.ready).origin;
});

afterAll(async () => {
  await server.dispose();
  rmSync(STATE_DIR, { recursive: true });
  expect(logs.filter(({ event }) => event === 'other' || event.endsWith('.failed'))).toEqual([]);
});

const loggedFor = (client: WireClient, event: string): LogLine[] =>
  logs.filter((line) => line.event === event && line.room === client.last('welcome').code);

const withoutIdsAndTime = (result: ServerMessageOf<'m.result'>): unknown => ({
  ...result,
  durationMs: 0,
  players: result.players.map((player) => ({ ...player, playerId: '' })),
});

test('a whole match plays over the wire, and an eviction before every message changes nothing', async () => {
  const [calm, evicted] = await Promise.all([createRoom(url), createRoom(url)]);
  let evictions = 0;
  evicted.beforeRequest = async () => {
    const name = evicted.last('welcome').code;
    await server.unsafeEvictDurableObject('redoubt', 'RoomObject', { name, webSockets: 'hibernate' });
    evictions++;
  };
  const [expected, actual] = await Promise.all(
    [calm, evicted].map((client) => startToPrep(client).then(playOut)),
  );

  expect(withoutIdsAndTime(actual!)).toEqual(withoutIdsAndTime(expected!));
  const ownViews = (client: WireClient): unknown =>
    client.all('m.private').map((view) => ({ ...view, playerId: '' }));
  expect(ownViews(evicted)).toEqual(ownViews(calm));
  const battles = calm.all('b.start').length;
  expect(battles).toBe(calm.last('m.public').round);
  await expect.poll(() => loggedFor(evicted, 'room.loaded').length).toBe(evictions);
  for (const client of [calm, evicted]) {
    // At this TIME_SCALE a stalled machine makes a report late. Any other takeover is a fault.
    const late = loggedFor(client, 'battle.takeover').filter(({ cause }) => cause === 'late').length;
    const counts = { checked: battles - late, mismatches: 0, rejected: 0, takeovers: late };
    await expect.poll(() => loggedFor(client, 'match.ended')).toMatchObject([counts]);
  }
});

test('a forged b.result that claims a perfect battle for an empty board is overruled', async () => {
  const client = await startToPrep(await createRoom(url));
  const { lp, playerId } = client.last('m.private');
  await must(client, { t: 'g.ready', ready: true });
  const { battleId, spec } = client.last('b.start');
  await must(client, { t: 'b.result', battleId, result: perfectClaim(spec, 10) });
  await reach(client, 'PREP');
  const leaks = runBattle(spec, content).perPlayer[playerId]!.leaked.length;
  expect(leaks).toBeGreaterThan(0);
  expect(client.last('m.private').lp).toBe(lp - Math.min(10, leaks));
  await expect.poll(() => loggedFor(client, 'battle.mismatch')).toMatchObject([{ battleId }]);
});
