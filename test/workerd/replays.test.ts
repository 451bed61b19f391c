import { afterEach, expect, inject, test } from 'vitest';
import { content } from '#data/index.ts';
import { differenceUnder, replayIn, YARD } from '#test/support/replays.ts';
import { startServer, type TestServer } from '#test/support/server.ts';
import { createRoom, must, settleInPrep, startToPrep } from './player.ts';

let server: TestServer;
afterEach(() => server.stop());

test('a streamed match on a custom stage leaves a replay that agrees, and a round to practise', async () => {
  server = await startServer({ COMBAT: 'server', TIME_SCALE: '40', MATCH_SEED: '1' }, inject('buildDir'));
  const client = await createRoom(server.url);
  await must(client, { t: 'room.setStage', stage: YARD });
  await startToPrep(client);
  while (!client.find('m.result')) {
    await must(client, { t: 'g.ready', ready: true });
    await settleInPrep(client);
  }
  await must(client, { t: 'room.replay' });
  const replay = replayIn(client.last('m.replay'));
  expect(differenceUnder(replay, content)).toBeNull();
  const endings = client.all('b.snap').filter(({ progress }) => progress.done);
  expect(endings[0]!.gt).toBe(replay.rounds[1]!.battles[0]!.result!.time);
  expect([client.last('m.public').combatMode, client.find('b.start')]).toEqual(['server', undefined]);

  await must(client, { t: 'room.branch', round: 2 });
  expect(client.last('m.public')).toMatchObject({
    phase: 'PREP',
    round: 2,
    practice: true,
    stageId: replay.options.stageId,
  });
  expect(server.logs.filter(({ event }) => event.endsWith('.failed'))).toEqual([]);
});
