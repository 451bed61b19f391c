// The site's own overlay of frame times, which ends a lap each second.
import type { Page } from 'playwright-core';

export type Lap = Record<'simulation' | 'drawing' | 'hud' | 'overview' | 'frames' | 'ms', number>;

export const totalOf = (laps: readonly Lap[], name: keyof Lap): number =>
  laps.reduce((sum, lap) => sum + lap[name], 0);

/** At least one lap, and as many as take `seconds` on the page's clock. */
export async function nextLaps(page: Page, seconds = 0): Promise<Lap[]> {
  await page.locator('[data-lap]').waitFor();
  return page.evaluate<Lap[]>(`new Promise((done) => {
    const overlay = document.querySelector('[data-lap]');
    const laps = [];
    new MutationObserver((_, observer) => {
      laps.push(JSON.parse(overlay.dataset.lap));
      if (laps.reduce((sum, { ms }) => sum + ms, 0) < ${1000 * seconds}) return;
      observer.disconnect();
      done(laps);
    }).observe(overlay, { attributeFilter: ['data-lap'] });
  })`);
}
