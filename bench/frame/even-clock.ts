import type { Page } from 'playwright-core';

const REFRESH_MS = 1000 / 60;

/**
 * From now on the page's clock moves by one refresh of a 60 Hz screen at each animation frame, however long that
 * takes. So a slow build or a busy machine draws the same frames as a fast one, and not fewer and fuller ones.
 */
export async function evenClock(page: Page): Promise<void> {
  await page.evaluate(`{
    let now = performance.now();
    performance.now = () => now;
    requestAnimationFrame(function step() {
      now += ${REFRESH_MS};
      requestAnimationFrame(step);
    });
  }`);
}
