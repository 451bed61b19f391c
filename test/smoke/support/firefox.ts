// Playwright drives a stock Firefox over WebDriver BiDi, which needs no geckodriver.
import { readFileSync } from 'node:fs';
import { firefox } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { findBrowser } from '#tools/lib/browsers.ts';
import { startDisplay } from './display.ts';
import type { Launch } from './driver.ts';

const PATIENCE_MS = 120_000;
const PREFERENCES = {
  // With no names to look up, Firefox cannot call home.
  'network.dns.disabled': true,
  // It would refuse to draw in software.
  'webgl.force-enabled': true,
};
/** Firefox ESR has no command for these. */
const NO_EMULATION = { colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null };

export const launchFirefox: Launch = async (viewport) => {
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: findBrowser('FIREFOX', ['firefox-esr', 'firefox']),
    // Headless, it has no WebGL.
    headless: false,
    env: await startDisplay(),
    firefoxUserPrefs: PREFERENCES,
    timeout: PATIENCE_MS,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport, ...NO_EMULATION });
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    goto: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (run, argument) => page.evaluate(`(${run})(${JSON.stringify(argument)})`),
    async stroke(first, ...rest) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    pressKey: (key) => page.keyboard.press(key),
    upload: (path) => page.locator('[type="file"]').setInputFiles(path),
    async download(action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      return readFileSync(await download.path());
    },
    screenshot: () => page.screenshot(),
  };
};
