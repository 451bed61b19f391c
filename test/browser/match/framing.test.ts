import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { exposeBoard } from '#tools/stills/stepped-page.ts';
import type { Board } from '#web/board/types.ts';
import { Inspector } from '../support/inspector.ts';
import { SHIPPED } from '../support/rig.ts';
import { fillBoards } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';

declare const board: Board;

const LAPTOP = { viewport: { width: 1440, height: 900 } };
/** What shows where no scenery is drawn, and on a canvas that nothing has been drawn on. */
const BARE = ['18,50,90', '0,0,0'];

/** The corners of the board's canvas that have no scenery. */
function bareCorners(page: Page): Promise<string[]> {
  return page.locator('[data-board] canvas').evaluate(async (canvas: HTMLCanvasElement, bare) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const pen = canvas.getContext('2d')!;
    const corners = [0, canvas.width - 1].flatMap((x) => [0, canvas.height - 1].map((y) => [x, y] as const));
    return corners
      .filter(([x, y]) => bare.includes(pen.getImageData(x, y, 1, 1).data.slice(0, 3).join()))
      .map(String);
  }, BARE);
}

test('scenery reaches every corner at any shape of screen, also while its next picture is being baked', async () => {
  const stage = new Stage({ humans: ['Ada'] });
  stage.skipTo('PREP');
  const player = await stage.seat({ device: { viewport: { width: 1280, height: 742 } } });
  const { page } = player;
  await player.inPhase('PREP', 1);
  await expect.poll(() => bareCorners(page)).toEqual([]);

  await page.evaluate(() => void (HTMLImageElement.prototype.decode = () => new Promise(() => {})));
  for (const [width, height] of [
    [1280, 742],
    [1600, 320],
    [700, 1000],
    [640, 360],
  ] as const) {
    await page.setViewportSize({ width, height });
    expect(await bareCorners(page), `${width}x${height}`).toEqual([]);
  }
  expect(player.consoleErrors).toEqual([]);
});

test('at 1440x900 every kind in the pen is in view, clear of the HUD', async () => {
  const stage = new Stage({ humans: ['Ada'], build: SHIPPED });
  stage.edit((match) => (match.round = 11));
  stage.skipTo('PREP');
  const player = await stage.seat({ device: LAPTOP, prepare: ({ page }) => exposeBoard(page, SHIPPED.dir) });
  await player.inPhase('PREP', 12);
  const kinds = [...new Set(player.view.nextEnemies.map(({ enemyKey }) => enemyKey))];
  const inView = () =>
    player.page.evaluate(
      (keys) =>
        keys.filter((key) => {
          const at = board.locateEnemy(key);
          return at && document.elementFromPoint(at.x, at.y)?.closest('[data-board]');
        }),
      kinds,
    );
  expect(kinds.length).toBeGreaterThan(1);
  await expect.poll(inView).toEqual(kinds);
});

test("a pair's leader fight opens large on one's own half, and announces the leader's move clear of the HUD", async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'], build: SHIPPED });
  stage.edit((match) => {
    match.round = 13;
    match.setup.leaderId = 'the-undertow';
  });
  stage.skipTo('PREP');
  stage.edit((match, content) => fillBoards(match, content, [0, 1]));
  const player = await stage.seat({
    as: stage.humans[1],
    device: LAPTOP,
    prepare: ({ page }) => exposeBoard(page, SHIPPED.dir),
  });
  const { page } = player;
  const inspector = new Inspector(player, 'en');
  await player.inPhase('PREP', 14);
  await inspector.stopPainting();
  const heard = await player.record('[role="status"] [data-move="drag"]');
  stage.skipTo('FINAL_ASSAULT');

  await stage.whileHeld(async () => {
    await expect.poll(heard).toEqual(['Drag Under All lose HP. Healing answers it.']);
    await expect.poll(() => page.locator('[data-camera][aria-pressed="true"]').innerText()).toBe('You');
    // From the feet of the back row to those of the front row: three of the four rows.
    const depth = () =>
      page.evaluate(
        () => board.locateFieldPoint({ x: 10, y: 2 }).y - board.locateFieldPoint({ x: 10, y: 5 }).y,
      );
    await expect.poll(async () => Math.round((100 * (await depth())) / LAPTOP.viewport.height)).toBe(39);
    await inspector.check('leader-move');
  });
  expect(player.consoleErrors).toEqual([]);
});
