// The crowded frame's script time and draw calls in WebGL, beside those of plain Pixi sprites.
import type { Page } from 'playwright-core';
import { launchChromium } from '#tools/lib/browsers.ts';
import { evenClock } from './even-clock.ts';
import { swapFirstRound } from './scenes.ts';
import { inRoom, startAiMatch } from './visit.ts';

export const PLAIN_SPRITES = 300;
const FRAMES = { warmUp: 480, measured: 600 };

const POLL_MS = 1000;

export interface WebGlFrame {
  /** The main thread's CPU time in script. */
  scriptMs: number;
  mostDrawCalls: number;
}

type Count = Record<'frames' | 'most', number>;

/**
 * Passes software WebGL off as a GPU. Draws are counted and not carried out, so that frames come as often as they
 * would on one, whatever the machine has. A frame begins with a clear.
 */
const COUNTING_GPU = `{
  const gl = WebGL2RenderingContext.prototype;
  const { getParameter } = gl;
  const { getContext } = HTMLCanvasElement.prototype;
  let calls = 0;
  window.drawn = { frames: 0, most: 0 };
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };
  gl.getParameter = function (name) {
    return name === this.RENDERER ? 'A graphics card' : getParameter.call(this, name);
  };
  gl.clear = () => { calls = 0; drawn.frames++; };
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    gl[name] = () => { drawn.most = Math.max(drawn.most, ++calls); };
}`;

const MOVING_SPRITES = `(async () => {
  const app = new PIXI.Application();
  await app.init({ width: 1280, height: 720, preference: 'webgl' });
  document.body.append(app.canvas);
  const sprites = Array.from({ length: ${PLAIN_SPRITES} }, () => app.stage.addChild(new PIXI.Sprite(PIXI.Texture.WHITE)));
  app.ticker.add(({ lastTime }) => sprites.forEach((sprite, index) => {
    sprite.position.set(640 + 600 * Math.sin(index + lastTime / 900), 360 + 340 * Math.cos(index * 2 + lastTime / 700));
  }));
})()`;

async function frameOf(page: Page): Promise<WebGlFrame> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function waitFrames(count: number): Promise<void> {
    while ((await page.evaluate<number>('drawn.frames')) < count) await page.waitForTimeout(POLL_MS);
  }
  async function read(): Promise<Count & { script: number }> {
    const [{ metrics }, count] = await Promise.all([
      devtools.send('Performance.getMetrics'),
      page.evaluate<Count>('{ const count = drawn; drawn = { frames: 0, most: 0 }; count }'),
    ]);
    return { ...count, script: metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN };
  }
  if (!(await page.evaluate(`document.querySelector('canvas').getContext('webgl2') !== null`)))
    throw new Error('The canvas does not use WebGL');
  await evenClock(page);
  await waitFrames(FRAMES.warmUp);
  const before = await read();
  await waitFrames(FRAMES.measured);
  const { frames, most, script } = await read();
  if (most === 0) throw new Error('Nothing was drawn in WebGL');
  return {
    scriptMs: (1000 * (script - before.script)) / frames,
    mostDrawCalls: most,
  };
}

export function benchWebGl(buildDir: string): Promise<WebGlFrame> {
  async function prepare(page: Page): Promise<void> {
    await page.addInitScript(COUNTING_GPU);
    await swapFirstRound(page);
  }
  return inRoom({ buildDir, timeScale: 1, prepare }, async (page) => {
    await startAiMatch(page);
    await page.locator('[data-phase="COMBAT"]').waitFor();
    return frameOf(page);
  });
}

export async function benchPlainSprites(): Promise<WebGlFrame> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.evaluate(COUNTING_GPU);
    await page.addScriptTag({ path: 'node_modules/pixi.js/dist/pixi.min.js' });
    await page.evaluate(MOVING_SPRITES);
    return await frameOf(page);
  } finally {
    await browser.close();
  }
}
