// What a page keeps of a match that it did not see in one go: its rounds, its result and its replay.
import { expect, test } from 'vitest';
import { ABSENCE_MS } from '#protocol/constants.ts';
import { must } from '#test/room-object/table.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, startRig } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';

const LONG = { timeout: 240_000 };

const columnsOf = (player: Player, within: string): Promise<string[]> =>
  player.page
    .locator(`${within} figure [role="img"]`)
    .evaluateAll((all) => all.map((each) => each.ariaLabel!));

/** The chart, the table of round 2, and the analysis's figures by round. */
async function readMeter(player: Player, rounds: number): Promise<string[][]> {
  const { page } = player;
  await player.press('Battle meter');
  await expect.poll(() => columnsOf(player, 'dialog')).toHaveLength(rounds);
  await page.getByLabel('Battle', { exact: true }).selectOption({ label: 'Round 2' });
  await page.locator('dialog tbody tr').first().waitFor();
  const meter = [await columnsOf(player, 'dialog'), await page.locator('dialog tbody tr').allInnerTexts()];
  await player.screenshot('meter');
  await player.press('Analysis');
  const analysis = page.getByRole('dialog', { name: 'Analysis' });
  await analysis.getByRole('radio').last().check();
  const byRound = await analysis.locator('figure').allInnerTexts();
  await page.keyboard.press('Escape');
  await analysis.waitFor({ state: 'detached' });
  await page.keyboard.press('Escape');
  return [...meter, byRound];
}

async function savedReplays({ page }: Player): Promise<number> {
  await page.evaluate(() => (location.hash = 'replays'));
  await page.locator('[data-replay]').first().waitFor();
  return page.locator('[data-replay]').count();
}

async function inBattle(): Promise<{ stage: Stage; player: Player }> {
  const stage = new Stage({ humans: ['Ada', 'Bo'] });
  stage.skipTo('PREP');
  // Nobody fields anything, so this battle is the last.
  stage.edit((match) => match.players.forEach((player) => (player.lp = 1)));
  const player = await stage.seat();
  await player.inPhase('PREP', 1);
  stage.skipTo('COMBAT');
  await player.reaches('COMBAT', 1);
  return { stage, player };
}

test(
  'after a reload in round 5, or in a new tab, the meter and the charts hold every round',
  LONG,
  async () => {
    const { openTab } = await startRig({ TIME_SCALE: '20' }, DESKTOP);
    const player = await openTab();
    await player.beginMatch();
    for (let round = 1; round <= 4; round++) {
      await player.prepare();
      await player.ready();
      await player.inPhase('PREP', round + 1);
    }
    const seen = await readMeter(player, 4);
    expect(seen[0]).toEqual([1, 2, 3, 4].map((round) => `Round ${round}: 188 damage`));

    await player.page.reload();
    await player.inPhase('PREP', 5);
    expect(await readMeter(player, 4)).toEqual(seen);
    await player.page.close();

    const tab = await openTab();
    await tab.press('Resume match');
    await tab.inPhase('PREP', 5);
    expect(await readMeter(tab, 4)).toEqual(seen);
    await tab.press('Exit');
    await tab.press('Step away');
    await tab.onScreen('result', LONG);
    await expect.poll(() => columnsOf(tab, 'main')).toHaveLength(9);
    const columns = await columnsOf(tab, 'main');
    await tab.page.reload();
    await expect.poll(() => columnsOf(tab, 'main')).toEqual(columns);

    await tab.press('Back to room');
    await tab.page.reload();
    await tab.button('Watch replay').waitFor();
    expect(await tab.page.locator('[data-screen]').getAttribute('data-screen')).toBe('room');
    expect([...player.consoleErrors, ...tab.consoleErrors]).toEqual([]);
  },
);

test('a player who drops in the last battle and returns 80 s later gets the result and the replay', async () => {
  const { stage, player } = await inBattle();
  await stage.whileOffline(player, () => {
    stage.room.advanceUntil(() => stage.room.stored.play === null);
    stage.room.advance(80_000 / stage.room.env.settings.WAIT_SCALE);
  });
  await player.onScreen('result');
  await player.button('Battle meter').waitFor();
  await player.button('Watch replay').waitFor();
  expect([await savedReplays(player), player.consoleErrors]).toEqual([1, []]);
});

test('a player who has lost the seat meanwhile still gets both, and may then join again', async () => {
  const { stage, player } = await inBattle();
  const { room } = stage;
  await stage.whileOffline(player, () => {
    room.advanceUntil(() => room.stored.play === null);
    room.advance(ABSENCE_MS.lobbySeat / room.env.settings.WAIT_SCALE);
    expect(room.stored.seats.map(({ name }) => name)).toEqual(['Bo']);
  });
  await player.page.getByText('This match ended while you were away.').waitFor();
  await player.button('Watch replay').waitFor();
  await player.screenshots('missed-result');
  await player.press('Go on');
  await player.press('Join again');
  await player.onScreen('room');
  expect([await savedReplays(player), player.consoleErrors]).toEqual([1, []]);
});

test('a result that was missed is shown once, ahead of the match that has begun since', async () => {
  const { stage, player } = await inBattle();
  const { room } = stage;
  const bo = stage.humans[1]!;
  await stage.whileOffline(player, () => {
    room.advanceUntil(() => room.stored.play === null);
    room.advance(ABSENCE_MS.grace / room.env.settings.WAIT_SCALE);
    must(bo, { t: 'room.branch', round: 1 });
  });
  await player.page.getByText('This match ended while you were away.').waitFor();
  await player.button('Watch replay').waitFor();
  await player.press('Go on');
  await player.inPhase('PREP', 1);
  await player.page.reload();
  await player.inPhase('PREP', 1);
  expect(player.wire.last('welcome').missedResults).toBe(1);
});

test('a replay that the browser refuses is tried again, then put to the player, and saved once there is room', async () => {
  const { stage, player } = await inBattle();
  const { page } = player;
  const storage = await page.evaluateHandle(() => {
    const state = { isFull: true, refused: 0 };
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name, version) => {
      if (!state.isFull || name !== 'redoubt.replays') return open(name, version);
      state.refused++;
      throw new DOMException('Full', 'QuotaExceededError');
    };
    return state;
  });
  stage.room.advanceUntil(() => stage.room.stored.play === null);
  const dialog = page.getByRole('dialog', { name: 'The replay is not saved' });
  await dialog.waitFor();
  await player.screenshots('unsaved-replay');
  expect([await storage.evaluate(({ refused }) => refused), await player.button('Download').count()]).toEqual(
    [3, 1],
  );

  await storage.evaluate((state) => (state.isFull = false));
  await player.press('Retry');
  await player.button('Watch replay').waitFor();
  expect([await dialog.count(), await savedReplays(player)]).toEqual([0, 1]);
});
