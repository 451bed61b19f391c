import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page, Route } from 'playwright-core';
import { expect, test } from 'vitest';
import { layoutOf } from '#cli/build-layout.ts';
import type { Point } from '#web/board/types.ts';
import type { Player } from './support/player.ts';
import { PHONE, STEADY } from './support/rig.ts';
import { give } from './support/scenes.ts';
import { Stage } from './support/stage.ts';

const SMALL = { viewport: PHONE.viewport };
const BOARD = '[role="application"] canvas';
const TILE = { area: 'board', row: 9, col: 5 } as const;
const PLAIN = { sea: '#12325a', tile: '#8c8698', pawn: '#fbf0d8' };

/** Found by what it holds, since the board's texts have chunks of the same name. */
function rendererChunk(): string {
  const assets = join(layoutOf(STEADY.dir).site, 'assets');
  return readdirSync(assets).find((name) => readFileSync(join(assets, name)).includes('as createBoard'))!;
}

async function inPrep(prepare: (player: Player) => Promise<unknown>): Promise<Player> {
  const stage = new Stage({ humans: ['Ada'] });
  stage.skipTo('PREP');
  stage.edit((match, content) => give(match, content, 0, 'pennant'));
  return stage.seat({ device: SMALL, prepare });
}

/** The test's WebGL is software, which the board would refuse. */
async function feignGpu({ page }: Player): Promise<void> {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    const { getParameter } = WebGL2RenderingContext.prototype;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement, kind: string, options?: object) {
        return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
      },
    });
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.RENDERER ? 'A graphics card' : getParameter.call(this, name);
    };
  });
}

/** A board that is left alone comes to rest. */
async function stir({ mouse }: Page): Promise<void> {
  await mouse.move(1, 1);
  await mouse.move(2, 2);
}

/** Read in a frame, after the board has drawn, since WebGL keeps no picture between frames. */
async function colourAt(page: Page, point: Point): Promise<string> {
  await stir(page);
  return page.locator(BOARD).evaluate(async (canvas: HTMLCanvasElement, { x, y }) => {
    await new Promise(requestAnimationFrame);
    const pen = new OffscreenCanvas(1, 1).getContext('2d')!;
    pen.drawImage(canvas, -Math.round(x), -Math.round(y));
    const channels = [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
  }, point);
}

/** Whether the picture changes over a few frames. */
function moves(page: Page): Promise<boolean> {
  return page.locator(BOARD).evaluate(async (canvas: HTMLCanvasElement) => {
    const before = canvas.toDataURL();
    for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
    return canvas.toDataURL() !== before;
  });
}

test('a renderer or art that is late or fails gives a message and placeholders, and then one whole canvas', async () => {
  const { promise: request, resolve: hold } = Promise.withResolvers<Route>();
  const player = await inPrep(async ({ page }) => {
    await page.route(`**/${rendererChunk()}`, hold, { times: 1 });
    await page.addInitScript(() => {
      const { decode } = HTMLImageElement.prototype;
      HTMLImageElement.prototype.decode = function () {
        return sessionStorage.artWorks ? decode.call(this) : Promise.reject(new Error('No decoder'));
      };
    });
  });
  const { page } = player;
  await player.reaches('PREP', 1);
  await page.locator('.waiting').getByText('Loading').waitFor();
  await (await request).abort();
  await player.press('Reload');

  await page.getByText('Some of the art could not be drawn.').waitFor();
  await player.inPhase('PREP', 1);
  const tile = await player.pointOf(TILE);
  const aboveTile = { x: tile.x, y: tile.y - 8 };
  await expect.poll(() => colourAt(page, aboveTile)).toBe(PLAIN.tile);
  await player.perform({ t: 'g.move', uid: player.view.hand.find(Boolean)!.uid, to: TILE, dir: 'RIGHT' });
  await expect.poll(() => colourAt(page, aboveTile)).toBe(PLAIN.pawn);

  await page.evaluate(() => (sessionStorage.artWorks = 'yes'));
  await expect.poll(() => colourAt(page, { x: 5, y: 5 })).not.toBe(PLAIN.sea);
  await expect.poll(() => colourAt(page, aboveTile)).not.toBe(PLAIN.pawn);
  expect(await page.locator('canvas').count()).toBe(1);
  expect(player.consoleErrors.filter((error) => error.includes('No decoder'))).toHaveLength(1);
});

test.each([
  { browser: 'with no GPU does not ask for the WebGL renderer', hasGpu: false },
  { browser: 'whose fetch of the WebGL renderer fails goes on', hasGpu: true },
])('a browser $browser, and draws on a 2D canvas', async ({ hasGpu }) => {
  let wasAsked = false;
  const player = await inPrep(async (each) => {
    await each.page.route('**/webgl-surface-*.js', (route) => ((wasAsked = true), route.abort()));
    if (hasGpu) await feignGpu(each);
  });
  await player.inPhase('PREP', 1);
  const is2d = await player.page
    .locator(BOARD)
    .evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d') !== null);
  expect({ wasAsked, is2d }).toEqual({ wasAsked: hasGpu, is2d: true });
});

test('the board outlives lost WebGL contexts and frames that throw, and stands still for reduced motion', async () => {
  const player = await inPrep(feignGpu);
  const { page } = player;
  await player.inPhase('PREP', 1);
  const kinds = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('canvas')].map((each) => (each.getContext('2d') ? '2d' : 'webgl')),
    );
  const showsWorld = () =>
    expect.poll(() => colourAt(page, { x: 5, y: 5 })).not.toMatch(new RegExp(`${PLAIN.sea}|#000000`));

  for (const next of ['webgl', '2d']) {
    await showsWorld();
    const lost = await page.locator(BOARD).elementHandle();
    await lost!.evaluate((canvas: HTMLCanvasElement) =>
      canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext(),
    );
    await expect.poll(() => lost!.evaluate(({ isConnected }) => isConnected)).toBe(false);
    expect(await kinds()).toEqual([next]);
  }
  await showsWorld();
  expect(player.consoleErrors).toEqual([]);

  await page.locator(BOARD).evaluate(async (canvas: HTMLCanvasElement) => {
    const pen = canvas.getContext('2d')!;
    await new Promise<void>((done) => {
      let faults = 0;
      pen.drawImage = () => {
        if (++faults === 3) done();
        throw new Error('A bad frame');
      };
    });
    Reflect.deleteProperty(pen, 'drawImage');
  });
  await showsWorld();
  await expect.poll(() => stir(page).then(() => moves(page))).toBe(true);
  expect(player.consoleErrors).toEqual([expect.stringContaining('A bad frame')]);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(() => stir(page).then(() => moves(page))).toBe(false);
});

test('a quiet prep comes to rest, wakes at a touch, and is not drawn while hidden', async () => {
  const player = await inPrep(async () => {});
  const { page } = player;
  await player.inPhase('PREP', 1);
  const picture = () => page.locator(BOARD).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const staysAfter = async (action: () => Promise<unknown>) => {
    const before = await picture();
    await action();
    await page.waitForTimeout(1500);
    return (await picture()) === before;
  };
  const setHidden = (value: boolean) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);

  await expect.poll(() => stir(page).then(() => moves(page))).toBe(true);
  await expect.poll(() => staysAfter(async () => {}), { timeout: 60_000 }).toBe(true);
  await expect.poll(() => stir(page).then(() => moves(page))).toBe(true);

  await setHidden(true);
  expect(await staysAfter(() => stir(page))).toBe(true);
  await setHidden(false);
  await expect.poll(() => moves(page)).toBe(true);
});
