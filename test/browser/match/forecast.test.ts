import { expect, test } from 'vitest';
import { leaderForecast } from '#sim/bot/index.ts';
import { NO_ROOM } from '#sim/bot/turns.ts';
import { boardViews, publicView } from '#sim/match/index.ts';
import { idOf, must } from '#test/room-object/table.ts';
import { EVERY_LANGUAGE, Inspector } from '../support/inspector.ts';
import { PHONE } from '../support/rig.ts';
import { fillBoards } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';
import { steadyContent } from '../support/steady-content.ts';

const WORKER = /forecast\.worker/;

/** The leader is too strong to fall, so that every operator shows in the figure. */
function latePrep(): Stage {
  const stage = new Stage({ humans: ['Ada', 'Bo'], house: { timers: 'off' } });
  stage.edit((match) => (match.round = 10));
  stage.skipTo('PREP');
  stage.edit((match, content) => {
    match.ruleset.leaderHp[match.setup.leaderId]!.inTeam = 10_000_000;
    fillBoards(match, content, [0, 1]);
  });
  return stage;
}

/** What a spectator would be shown now. */
function percentOf({ match, onlooker }: Stage): number {
  return leaderForecast(steadyContent, {
    match: { ...publicView(match, steadyContent, NO_ROOM), ruleset: match.ruleset },
    own: null,
    boards: boardViews(match, steadyContent, idOf(onlooker)),
  })!.percent;
}

test("the forecast follows a teammate's Ready, explains itself, and leaves with the prep", async () => {
  const stage = latePrep();
  const bo = stage.humans[1]!;
  const player = await stage.seat();
  const { page } = player;
  const showing = (percent: number) => page.locator(`[data-forecast="${percent}"][data-stale="false"]`);
  await player.inPhase('PREP', 11);
  const before = percentOf(stage);
  await showing(before).waitFor();

  for (const { uid } of stage.match.players[1]!.board) must(bo, { t: 'g.sell', uid });
  must(bo, { t: 'g.ready', ready: true });
  const after = percentOf(stage);
  expect(after).toBeLessThan(before);
  await showing(after).waitFor();

  const inspector = new Inspector(player, EVERY_LANGUAGE);
  await inspector.stopPainting();
  await inspector.check('forecast');
  await showing(after).press('Enter');
  await page.getByRole('dialog').getByText(`would now deal ${after}% of the leader’s HP`).waitFor();
  await inspector.check('forecast-explained');

  await player.press('Close');
  await player.ready();
  await page.locator('[data-forecast]').waitFor({ state: 'detached' });
  expect([stage.phase, player.consoleErrors]).toEqual(['COMBAT', []]);
});

test('a reload brings the same forecast back, and on a phone a tap explains it', async () => {
  const stage = latePrep();
  const player = await stage.seat({ device: PHONE });
  const percent = percentOf(stage);
  const figure = player.page.locator(`[data-forecast="${percent}"][data-stale="false"]`);
  await figure.waitFor();
  await player.page.reload();
  await figure.tap();
  await player.page.getByRole('dialog').getByText(`would now deal ${percent}% of the leader’s HP`).waitFor();
  expect([player.wire.all('welcome').length, player.consoleErrors]).toEqual([2, []]);
});

test('a hidden tab starts no forecast, and a worker that fails to load leaves the match as it is', async () => {
  let fetches = 0;
  const player = await latePrep().seat({
    async prepare({ page }) {
      await page.addInitScript(() =>
        Object.defineProperty(document, 'hidden', { value: true, configurable: true }),
      );
      await page.context().route(WORKER, (route) => (fetches++, route.fulfill({ status: 404 })));
    },
  });
  const { page, wire } = player;
  await player.inPhase('PREP', 11);
  await page.waitForTimeout(1000);
  expect(fetches).toBe(0);

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: false });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => fetches).toBe(1);
  await player.perform({ t: 'g.sell', uid: player.view.board[0]!.uid });
  await page.waitForTimeout(1000);
  const shown = await page.locator('[data-forecast], dialog').count();
  expect([fetches, shown, wire.all('welcome').length]).toEqual([1, 0, 1]);
});
