import { expect, test } from 'vitest';
import { obstructions } from '../support/obstructions.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE, SHIPPED, startRig } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';

const NEWCOMER = { storageState: { cookies: [], origins: [] } };

/** How many of the matching elements are not wholly in view. */
function cutOff({ page }: Player, selector: string): Promise<number> {
  return page.locator(selector).evaluateAll(
    (elements) =>
      new Promise<number>((resolve) => {
        const observer = new IntersectionObserver((entries) => {
          observer.disconnect();
          resolve(entries.filter(({ intersectionRatio }) => intersectionRatio < 0.99).length);
        });
        elements.forEach((element) => observer.observe(element));
      }),
  );
}

test('a newcomer on a phone is guided through round 1, taps a keyword, and skips the guide for good', async () => {
  const stage = new Stage({ humans: ['Ada'], build: SHIPPED });
  stage.skipTo('PREP');
  const player = await stage.seat({ device: { ...PHONE, deviceScaleFactor: 1, ...NEWCOMER } });
  const { page } = player;
  const lesson = (topic: string) => page.locator(`[data-lesson="${topic}"]`).waitFor();
  await player.inPhase('PREP', 1);
  await lesson('buying');
  await player.screenshot('guide-buy');
  expect(await obstructions(player)).toEqual([]);

  await player.perform({ t: 'g.buy', slot: 0 });
  await lesson('placing');
  await player.screenshot('guide-place');
  const { uid } = player.view.hand.find(Boolean)!;
  await player.select(uid);
  await page.getByText('In your hand, it does not fight.').waitFor();
  await player.press(page.locator('[data-keyword="term.def"]').first());
  expect(await page.getByRole('tooltip').innerText()).toMatch(/^DEF\nDefence\./);
  await player.screenshot('keyword');
  await player.press('Close');

  await player.drag(uid, { area: 'board', row: 9, col: 5 });
  await lesson('facing');
  await player.screenshot('guide-face');
  await player.swipeWheel('RIGHT');
  await lesson('buying');
  await player.press('Skip guide');
  await page.reload();
  await player.inPhase('PREP', 1);
  expect([await page.locator('[data-lesson]').count(), player.consoleErrors]).toEqual([0, []]);
});

test('before a match: the pages of how-to-play, the bans behind one button, all 40 strategies, and keywords by mouse and key', async () => {
  const player = await (await startRig({}, DESKTOP, SHIPPED)).openTab();
  const { page } = player;
  await player.press('How to play');
  await page.locator('[data-page="round"]').waitFor();
  await page.getByRole('radio', { name: 'Merging' }).check();
  expect(await page.locator('[data-page="merging"] figure img').count()).toBe(5);
  await page.keyboard.press('Escape');

  await player.toLobby('Ada');
  await page.getByText('Abyss', { exact: true }).click();
  await player.press('Create');
  await player.press('Start match');
  await player.onScreen('briefing');
  const { bannedChess } = player.wire.last('m.public');
  expect(bannedChess.length).toBeGreaterThan(10);
  for (const { viewport } of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    expect(await page.locator('[data-banned]').count()).toBe(0);
    expect(await cutOff(player, '.setup button'), `at ${viewport.width}`).toBe(0);
    await player.press(`Banned operators: ${bannedChess.length}`);
    await player.screenshot('briefing-bans');
    expect(await page.locator('[data-banned]').count()).toBe(bannedChess.length);
    expect(await cutOff(player, '[data-banned]'), `at ${viewport.width}`).toBe(0);
    await player.press('Close');
  }

  await player.press('Ready');
  const strategies = page.locator('[data-strategy]');
  await player.press(strategies.last());
  expect([await strategies.count(), await cutOff(player, '[data-strategy]:checked')]).toEqual([40, 0]);
  await player.screenshots('draft-last');

  await player.press('Briefing');
  await player.press(page.getByRole('dialog').getByRole('button', { name: 'Pyre' }));
  const keyword = page.locator('dialog dialog [data-keyword]').first();
  const tooltip = page.getByRole('tooltip');
  await keyword.waitFor();
  await page.mouse.move(0, 0);
  expect(await tooltip.count()).toBe(0);
  await keyword.hover();
  await tooltip.waitFor();
  await player.screenshot('keyword');
  await page.mouse.move(0, 0);
  await tooltip.waitFor({ state: 'detached' });
  await page.keyboard.press('Tab');
  await tooltip.waitFor();
  await page.keyboard.press('Escape');
  await tooltip.waitFor({ state: 'detached' });
  expect([await keyword.isVisible(), player.consoleErrors]).toEqual([true, []]);
});
