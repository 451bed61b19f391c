import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import type { Tile } from '#sim/grid.ts';
import { EVERY_LANGUAGE, Inspector } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE, SHIPPED, siteOf, startRig, visitSite } from '../support/rig.ts';

const PATIENCE = { timeout: 30_000 };

/** How much red the board has round a tile's centre. Lamplight has plenty, and moonlight little. */
async function warmthOf(player: Player, tile: Tile): Promise<number> {
  const point = await player.pointOf({ area: 'board', ...tile });
  return player.page.evaluate(({ x, y }) => {
    const board = [...document.querySelectorAll('canvas')].reduce((a, b) => (a.width > b.width ? a : b));
    const scale = board.width / board.clientWidth;
    const { data } = board
      .getContext('2d')!
      .getImageData((x - 8) * scale, (y - 5) * scale, 16 * scale, 10 * scale);
    return data.reduce((sum, value, at) => sum + (at % 4 === 0 ? value : 0), 0);
  }, point);
}

/** Which of the tiles are clearly brighter than one that no light reaches. */
async function brighterThan(player: Player, dark: Tile, tiles: Tile[]): Promise<boolean[]> {
  await player.twoFrames();
  const least = 1.35 * (await warmthOf(player, dark));
  return Promise.all(tiles.map(async (tile) => (await warmthOf(player, tile)) > least));
}

test('a host turns night on, and prep shows an operator’s light where it is carried by keys or dragged', async () => {
  const player = await (await startRig({ TIME_SCALE: '2' }, DESKTOP)).openTab();
  const { page } = player;
  await player.beginMatch(async (screen) => {
    if (screen !== 'room') return;
    await player.press('House rules');
    await page.getByLabel('Night', { exact: true }).selectOption({ label: 'On' });
    await expect.poll(() => page.locator('[data-house] span').allTextContents()).toEqual(['Night: On']);
    await page.keyboard.press('Escape');
  });
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const post = { area: 'board', row: 12, col: 3 } as const;
  const underLamp = { row: 10, col: 7 };
  await expect.poll(() => brighterThan(player, { row: 9, col: 5 }, [underLamp]), PATIENCE).toEqual([true]);
  // The two tiles get the same hints, and only the nearer is within the post's light.
  const isLit = async () => (await brighterThan(player, { row: 12, col: 5 }, [{ row: 12, col: 4 }]))[0];
  expect(await isLit()).toBe(false);

  // To the hand, down to the shop, and two presses on its first card.
  await keys('ArrowDown', 'ArrowDown', 'Enter', 'Enter');
  await page.getByText('Sold', { exact: true }).waitFor();
  await keys('ArrowUp', 'Enter', 'Enter', 'ArrowUp');
  const cursorAt = () => page.locator('[data-cursor]').getAttribute('data-cursor');
  for (let steps = 0; steps < 9 && (await cursorAt()) !== 'board-9-3'; steps++) await keys('ArrowLeft');
  await keys('ArrowUp', 'ArrowUp', 'ArrowUp');
  expect(await cursorAt()).toBe('board-12-3');
  await expect.poll(isLit, PATIENCE).toBe(true);
  await keys('Escape', 'Escape');
  await expect.poll(isLit, PATIENCE).toBe(false);

  const home = await player.pointOf({ area: 'hand', idx: player.view.hand.findIndex(Boolean) });
  await player.hand.down(home);
  await player.hand.move({ x: home.x + 20, y: home.y });
  await player.hand.move(await player.pointOf(post));
  await expect.poll(isLit, PATIENCE).toBe(true);
  await player.screenshot('night-drag');
  await player.hand.up();
  await player.swipeWheel('RIGHT');
  await expect.poll(() => player.view.board).toMatchObject([{ row: post.row, col: post.col }]);
  await expect.poll(isLit, PATIENCE).toBe(true);
  await player.screenshots('night-prep');
  await player.ready();
  await expect.poll(() => player.wire.last('b.start').spec.night, PATIENCE).toBe(true);
  expect(player.consoleErrors).toEqual([]);
});

test('the lab’s Night switch darkens the board and is saved with the scenario', async () => {
  const rig = await visitSite(await siteOf(SHIPPED), { ...PHONE, deviceScaleFactor: 1 }, content, '/#lab');
  const player = await rig.openTab();
  const { page } = player;
  const night = page.getByRole('combobox', { name: 'Night', exact: true });
  await player.press(page.getByRole('radio', { name: 'Battle' }));
  await night.selectOption({ label: 'On' });
  await page.reload();
  await player.press(page.getByRole('radio', { name: 'Battle' }));
  expect(await night.locator('option:checked').textContent()).toBe('On');
  await page.locator('[data-spot]').first().waitFor({ state: 'attached' });
  const light = () =>
    brighterThan(player, { row: 12, col: 5 }, [
      { row: 12, col: 4 },
      { row: 12, col: 7 },
    ]);
  await expect.poll(light, PATIENCE).toEqual([false, true]);
  await player.screenshot('night-lab');

  const inspector = new Inspector(player, EVERY_LANGUAGE);
  await inspector.stopPainting();
  await inspector.check('lab-night');
});
