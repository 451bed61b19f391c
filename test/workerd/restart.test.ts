import { afterEach, expect, inject, test } from 'vitest';
import { runBattle } from '#sim/battle/index.ts';
import { campaignContent as content } from '#test/support/campaign.ts';
import { startServer, type TestServer } from '#test/support/server.ts';
import { botTurn, createRoom, must, resume, settleInPrep, startToPrep } from './player.ts';

let server: TestServer;
afterEach(() => server.stop());

test('kill -9 in prep and in combat loses no confirmed action', async () => {
  server = await startServer({ TIME_SCALE: '8', MATCH_SEED: '1', VERIFY: 'off' }, inject('campaignBuildDir'));
  const first = await startToPrep(await createRoom(server.url));
  await botTurn(first, { stopAtReady: true, cast: content });
  await must(first, { t: 'g.freeze' });
  const confirmed = first.last('m.private');
  expect(confirmed.board).not.toEqual([]);
  await server.restart();
  expect(await first.closed()).toBe(1006);

  const second = await resume(server.url, first);
  expect(second.last('welcome').resumed).toBe(true);
  expect(second.last('m.private')).toEqual(confirmed);
  await must(second, { t: 'g.ready', ready: true });
  const { spec } = second.last('b.start');
  await server.restart();

  const third = await resume(server.url, first);
  expect(third.last('b.start')).toMatchObject({ spec, authoritative: false });
  await settleInPrep(third);
  const { killed, leaked } = runBattle(spec, content).perPlayer[confirmed.playerId]!;
  expect(third.last('m.public').round).toBe(2);
  expect(third.last('m.private')).toMatchObject({
    board: confirmed.board,
    lp: confirmed.lp - leaked.length,
    stats: { kills: killed },
  });
  expect(server.verifyCounts().takeovers).toBe(1);
});
