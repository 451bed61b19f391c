// Puppeteer drives a stock Firefox over WebDriver BiDi, which needs no geckodriver.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch, type KeyInput } from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';
import { findBrowser } from '#tools/lib/browsers.ts';
import { startDisplay, tempFolder } from './display.ts';
import type { Launch } from './driver.ts';

const PATIENCE_MS = 120_000;
const PREFERENCES = {
  // With no names to look up, Firefox cannot call home.
  'network.dns.disabled': true,
  // It would refuse to draw in software.
  'webgl.force-enabled': true,
  // Files go to `browser.download.dir`, and no panel opens over the page.
  'browser.download.folderList': 2,
  'browser.download.alwaysOpenPanel': false,
};

/** A download in progress is an empty file, with a `.part` beside it. */
function finishedDownload(folder: string): Buffer {
  const [name, ...others] = readdirSync(folder);
  const isDone = name !== undefined && others.length === 0 && !name.endsWith('.part');
  return isDone ? readFileSync(join(folder, name)) : Buffer.alloc(0);
}

export const launchFirefox: Launch = async (viewport) => {
  const downloads = tempFolder();
  const browser = await launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX', ['firefox-esr', 'firefox']),
    // Headless, it has no WebGL.
    headless: false,
    env: await startDisplay(),
    extraPrefsFirefox: { ...PREFERENCES, 'browser.download.dir': downloads },
    defaultViewport: viewport,
    timeout: PATIENCE_MS,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    goto: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: async <Result>(run: unknown, argument: unknown) =>
      (await page.evaluate(`(${run})(${JSON.stringify(argument)})`)) as Result,
    async stroke(first, ...rest) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    pressKey: (key) => page.keyboard.press(key as KeyInput),
    upload: async (path) => (await page.$('input[type="file"]'))!.uploadFile(path),
    async download(action) {
      await action();
      await expect.poll(() => finishedDownload(downloads).length).toBeGreaterThan(0);
      return finishedDownload(downloads);
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
  };
};
