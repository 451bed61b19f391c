import { beforeAll, expect, test } from 'vitest';
import { clearOfMidnight, MIDNIGHT_MARGIN_MS, moveDailyToYesterday } from '#test/support/daily-clock.ts';
import { EVERY_LANGUAGE, Inspector } from '../support/inspector.ts';
import { DESKTOP, startRig } from '../support/rig.ts';

const UPRIGHT = { width: 390, height: 844, touch: true };
const NAME = '<b>Ada</b>';

beforeAll(clearOfMidnight, 2 * MIDNIGHT_MARGIN_MS);

test('a first attempt is ranked, a second is told that it is not, and the replay is watched the next day', async () => {
  const { server, openTab } = await startRig({ TIME_SCALE: '8' }, DESKTOP);
  const player = await openTab();
  const { page } = player;
  const inspector = new Inspector(player, EVERY_LANGUAGE);
  await inspector.stopPainting();
  async function inspect(screen: string): Promise<void> {
    await inspector.check(screen);
    await inspector.show(UPRIGHT);
    expect.soft(await inspector.faults(), `${screen} upright`).toEqual([]);
    await player.screenshot(`en/${screen}`);
    await inspector.show({ ...DESKTOP.viewport, touch: false });
  }

  await player.toLobby(NAME);
  await player.press('Daily challenge');
  await page.getByText('Nobody is on this board.').waitFor();
  await player.press('Play solo');
  await page.getByText('This attempt counts.').waitFor();
  await player.press('Start match');
  await page.getByText('Daily: ranked').waitFor();
  expect(await player.button('Reroll').count()).toBe(0);
  await player.perform(player.botIntent());
  await player.onScreen('draft');
  await player.perform(player.botIntent());
  await player.reaches('PREP', 1);
  await player.ready();
  await expect.poll(() => player.wire.last('m.public').round).toBe(2);
  await player.press('Exit');
  await player.press('Abandon');
  await player.press('Abandon for good');
  await page.getByText('Rank 1 of 1').waitFor();
  const figures = page.getByRole('region', { name: 'Daily challenge' }).locator('dd');
  expect(await figures.allTextContents()).toEqual(['1,000', '1,000', '0', '0', '0']);
  await inspect('daily-result');

  await page.locator('[data-screen="result"] footer .primary').click();
  await player.toLobby(NAME);
  await player.press('Daily challenge');
  const entry = page.getByRole('list', { name: 'Solo' }).getByRole('listitem');
  await entry.waitFor();
  expect(await entry.innerText()).toMatch(/^1\s+<b>Ada<\/b>\s+1,000$/);
  await inspect('daily-today');
  await player.press('Play as a team');
  await page.getByText(`Not ranked: ${NAME} had an attempt today.`).waitFor();
  await inspect('daily-room');
  await player.press('Leave the room');
  await player.toLobby(NAME);
  expect(player.consoleErrors).toEqual([]);

  const yesterday = await moveDailyToYesterday(server);
  await player.press('Daily challenge');
  await page.getByLabel('Day', { exact: true }).selectOption(yesterday);
  await page.getByText('This day is over.').waitFor();
  await inspect('daily-earlier');
  await player.button(`Watch rank 1: ${NAME}`).press('Enter');
  await player.onScreen('replay');
});
