// What a page costs in CPU time, over all the browser's processes: script, rasterising, compositing and sound.
import type { CDPSession, Page } from 'playwright-core';
import { evenClock } from './even-clock.ts';
import { nextLaps, totalOf } from './laps.ts';
import { swapFirstRound } from './scenes.ts';
import { inRoom, startMatch, stepAway } from './visit.ts';

/** The first seconds of a scene are spent on baking, and on a prep's falling quiet. */
const SECONDS = { prepWarmUp: 16, battleWarmUp: 8, measured: 10 };
/** Often enough that a prep never falls quiet. */
const STIR_EVERY_MS = 1000;

/** Sound costs the same however few frames there are, so it would swell the figure of a build that draws fewer. */
const SILENCER = `{
  const contexts = new Set();
  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function () {
    contexts.add(this);
    return resume.call(this);
  };
  window.silence = () => {
    AudioContext.prototype.resume = async () => {};
    for (const context of contexts) context.suspend();
    return contexts.size;
  };
}`;

export interface Cost {
  msPerSecond: number;
  framesPerSecond: number;
  /** The same milliseconds, by kind of process. */
  byProcess: Record<string, number>;
}

export type Costs = Record<'quietPrep' | 'busyPrep' | 'crowded', Cost>;

async function costOf(page: Page, browser: CDPSession): Promise<Cost> {
  await nextLaps(page);
  const before = await browser.send('SystemInfo.getProcessInfo');
  const laps = await nextLaps(page, SECONDS.measured);
  const after = await browser.send('SystemInfo.getProcessInfo');
  const seconds = totalOf(laps, 'ms') / 1000;
  const byProcess: Cost['byProcess'] = {};
  for (const { id, type, cpuTime } of after.processInfo) {
    const spent = cpuTime - (before.processInfo.find((each) => each.id === id)?.cpuTime ?? 0);
    byProcess[type] = (byProcess[type] ?? 0) + (1000 * spent) / seconds;
  }
  return {
    msPerSecond: Object.values(byProcess).reduce((sum, ms) => sum + ms, 0),
    framesPerSecond: totalOf(laps, 'frames') / seconds,
    byProcess,
  };
}

async function whileStirred(page: Page, measure: () => Promise<Cost>): Promise<Cost> {
  const timer = await page.evaluate<number>(
    `setInterval(() => document.body.dispatchEvent(new PointerEvent('pointermove', { bubbles: true })), ${STIR_EVERY_MS})`,
  );
  await nextLaps(page);
  const cost = await measure();
  await page.evaluate(`clearInterval(${timer})`);
  return cost;
}

export function benchCpu(buildDir: string): Promise<Costs> {
  async function prepare(page: Page): Promise<void> {
    await page.addInitScript(SILENCER);
    await swapFirstRound(page);
  }
  return inRoom({ buildDir, timeScale: 1, prepare }, async (page) => {
    const browser = await page.context().browser()?.newBrowserCDPSession();
    if (!browser) throw new Error('The page has no browser');
    await startMatch(page);
    if (!(await page.evaluate(`document.querySelector('canvas').getContext('2d') !== null`)))
      throw new Error('The board found a GPU, and these figures are for a machine without one');
    await nextLaps(page, SECONDS.prepWarmUp);
    const quietPrep = await costOf(page, browser);
    const busyPrep = await whileStirred(page, () => costOf(page, browser));
    if ((await page.evaluate('silence()')) === 0) throw new Error('The prep had no music');
    await stepAway(page);
    await page.locator('[data-phase="COMBAT"]').waitFor();
    await evenClock(page);
    await nextLaps(page, SECONDS.battleWarmUp);
    return { quietPrep, busyPrep, crowded: await costOf(page, browser) };
  });
}
