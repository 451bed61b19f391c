import { expect, test } from 'vitest';
import { pausedCountdown } from '../support/countdown.ts';
import { DESKTOP, startRig } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';

test('a pause holds the battle, also through a reload, and the same battle goes on from that moment', async () => {
  const { server, openTab } = await startRig({ TIME_SCALE: '2' }, DESKTOP);
  const player = await openTab();
  const { page, wire } = player;
  await player.beginMatch();
  await player.prepare();
  await player.ready();
  await player.inPhase('COMBAT', 1);
  const secondsLeft = async (): Promise<number> => Number(await player.text('[role="timer"]'));
  const secondsAtStart = await secondsLeft();
  await expect.poll(secondsLeft).toBeLessThan(secondsAtStart);

  await page.keyboard.press('Space');
  await page.getByText('Paused').waitFor();
  const first = wire.last('b.start');
  const pausedAt = ((wire.last('m.public').serverNow - first.startAt) / 1000) * first.speed;
  const secondsAtPause = Number(await player.text('[role="timer"]'));
  await player.select(player.view.board[0]!.uid);
  await page.getByText('HP now').waitFor();
  await player.screenshot('paused');
  // Long enough for a running countdown to change.
  await page.waitForTimeout(1500);
  expect(Number(await player.text('[role="timer"]'))).toBe(secondsAtPause);

  await page.reload();
  await player.inPhase('COMBAT', 1);
  const resumed = wire.last('b.start');
  expect(wire.all('b.start').map(({ battleId }) => battleId)).toEqual([first.battleId, first.battleId]);
  await page.getByText('Paused').waitFor();
  expect(resumed.elapsed).toBeCloseTo(pausedAt, 2);
  await expect.poll(secondsLeft).toBe(pausedCountdown(player));
  expect(await page.locator('canvas').count()).toBe(1);

  await player.press('Resume');
  await player.inPhase('PREP', 2);
  expect(server.verifyCounts()).toMatchObject({ mismatches: 0, rejected: 0 });
  expect(wire.all('b.timeline')[0]).toMatchObject({ battleId: first.battleId, replacesProgress: true });
  expect(player.consoleErrors).toEqual([]);
});

test('a tab that draws no frames, as a hidden one does, still reports its result on time', async () => {
  const { server, openTab } = await startRig({ TIME_SCALE: '8' }, DESKTOP);
  const player = await openTab();
  await player.beginMatch();
  await player.prepare();
  await player.ready();
  await player.setHidden(true);

  await expect.poll(() => player.wire.last('m.public').round).toBe(2);
  await expect
    .poll(() => server.verifyCounts())
    .toEqual({ checked: 1, mismatches: 0, rejected: 0, takeovers: 0 });
});

test('one tab holds a seat: another says so and may take it, and a reopened one resumes it', async () => {
  const { openTab } = await startRig({ TIME_SCALE: '20' }, DESKTOP);
  const first = await openTab();
  await first.beginMatch();
  await first.perform({ t: 'g.buy', slot: 0 });
  const { hand } = first.view;
  const elsewhere = { name: 'Open in another tab' };

  const second = await openTab();
  await second.screenshot('title-resume');
  await second.press('Resume match');
  await second.page.getByRole('dialog', elsewhere).waitFor();
  await first.perform({ t: 'g.freeze' });

  await second.press('Play here');
  await second.inPhase('PREP', 1);
  await first.page.getByRole('dialog', elsewhere).waitFor();
  await first.screenshot('other-tab');
  await first.page.evaluate(() => dispatchEvent(new Event('focus')));
  await second.perform({ t: 'g.freeze' });
  await second.page.close();

  const third = await openTab();
  await third.press('Resume match');
  await third.inPhase('PREP', 1);
  expect(third.view.hand).toEqual(hand);
  expect(first.wire.sent.filter(({ t }) => t === 'hello')).toHaveLength(1);
  expect([first, second, third].flatMap(({ consoleErrors }) => consoleErrors)).toEqual([]);
});

test("a countdown follows the server's clock when the device's is years off", async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'] });
  stage.skipTo('PREP');
  const player = await stage.seat({
    prepare: ({ page }) => page.clock.setSystemTime(Date.UTC(1999, 0, 1)),
  });
  const { page, wire } = player;
  await player.reaches('PREP', 1);
  expect(await page.evaluate(() => new Date().getUTCFullYear())).toBe(1999);

  const { deadline } = wire.last('m.public');
  const lead = async (): Promise<number> =>
    Number(await player.text('[role="timer"]')) - Math.ceil((deadline - stage.room.now) / 1000);
  await expect.poll(lead).toBe(0);
  await page.clock.setSystemTime(Date.UTC(2050, 0, 1));
  const shown = await player.text('[role="timer"]');
  await expect.poll(() => player.text('[role="timer"]')).not.toBe(shown);
  await expect.poll(lead).toBe(0);
});

test('a renderer that fails to load gets a message, and a reload brings one canvas and the seat', async () => {
  const { openTab } = await startRig({ TIME_SCALE: '20' }, DESKTOP);
  const player = await openTab();
  const { page } = player;
  await player.beginMatch();

  await page.route('**/assets/board-*.js', (route) => route.abort());
  await page.reload();
  await page.getByRole('dialog', { name: 'Part of the game did not load' }).waitFor();
  expect(await page.locator('canvas').count()).toBe(0);
  expect(player.consoleErrors).toContainEqual(expect.stringMatching(/^TypeError: Failed to fetch .*board-/));
  await page.unroute('**/assets/board-*.js');
  await Promise.all([page.waitForEvent('load'), player.press('Reload')]);
  await player.inPhase('PREP', 1);
  expect(await page.locator('canvas').count()).toBe(1);
});

test.each(['Settings', 'How to play'])(
  '%s, opened while the match loads, outlasts the wait but not the screen after it',
  async (name) => {
    const stage = new Stage({ humans: ['Ada', 'Bo'] });
    stage.skipTo('PREP');
    let release;
    const opened = new Promise((resolve) => (release = resolve));
    const player = await stage.seat({
      prepare: ({ page }) => page.route(/\/rules-en-/, (route) => opened.then(() => route.continue())),
    });
    const dialogs = player.page.locator('dialog[open]');

    await stage.whileHeld(async () => {
      await player.onScreen('loading');
      await player.press(name);
      await dialogs.waitFor();
      release();
      await player.inPhase('PREP', 1);
      expect(await dialogs.locator('h2').allTextContents()).toEqual([name]);
    });
    stage.room.advanceUntil(() => stage.room.stored.play === null);
    await player.onScreen('result');
    expect([await dialogs.count(), player.consoleErrors]).toEqual([0, []]);
  },
);
