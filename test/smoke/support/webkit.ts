// WebKitGTK's MiniBrowser, over classic WebDriver.
import { Builder, By, Key, type WebDriver } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { expect } from 'vitest';
import { findBrowser } from '#tools/lib/browsers.ts';
import type { Point } from '#web/board/types.ts';
import { startDisplay, startProgram } from './display.ts';
import type { Driver, Launch, Size } from './driver.ts';

declare global {
  interface Window {
    saved?: Promise<ArrayBuffer>;
  }
}

const PATIENCE_MS = 120_000;
const KEYS: Record<string, string> = { Escape: Key.ESCAPE, End: Key.END };
/** WebKit's compositor shares Mesa's software GL with other threads, and sometimes crashes in it. Only a screenshot needs it. */
const RENDERING = {
  WEBKIT_DISABLE_COMPOSITING_MODE: process.env.SCREENSHOTS ? '0' : '1',
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
};

const pixelAt = ({ x, y }: Point): object => ({ x: Math.round(x), y: Math.round(y), duration: 0 });

/** WebDriver sizes the window, of which the toolbar takes a part. */
async function resize(browser: WebDriver, wanted: Size): Promise<void> {
  const frame = browser.manage().window();
  const inner = (): Promise<Size> =>
    browser.executeScript('return { width: innerWidth, height: innerHeight }');
  await expect
    .poll(async () => {
      const [outer, now] = [await frame.getRect(), await inner()];
      const height = outer.height + wanted.height - now.height;
      await frame.setRect({ width: outer.width + wanted.width - now.width, height });
      return inner();
    })
    .toEqual(wanted);
}

/** MiniBrowser asks where to save, in a dialog that WebDriver cannot answer. So the link is read in place of followed. */
function catchDownload(): void {
  delete window.saved;
  const files = new Map<string, Blob>();
  const { createObjectURL } = URL;
  URL.createObjectURL = (file) => {
    const url = createObjectURL(file);
    if (file instanceof Blob) files.set(url, file);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) window.saved = files.get(this.href)?.arrayBuffer();
  };
}

export const launchWebKit: Launch = async (viewport) => {
  const [env, port] = [await startDisplay(), await findFreePort('127.0.0.1')];
  const program = findBrowser('WEBKIT_DRIVER', ['WebKitWebDriver']);
  startProgram(program, [`--port=${port}`, '--host=127.0.0.1'], {
    env: { ...env, ...RENDERING },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, PATIENCE_MS);
  const browser: WebDriver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    .withCapabilities({ browserName: 'MiniBrowser', timeouts: { script: PATIENCE_MS } })
    .build();
  await resize(browser, viewport);

  const evaluate: Driver['evaluate'] = (run, argument) =>
    browser.executeScript(`return (${run})(${JSON.stringify(argument)})`);
  return {
    goto: (address) => browser.get(address),
    reload: () => browser.navigate().refresh(),
    evaluate,
    async stroke(first, ...rest) {
      const actions = browser.actions({ async: true }).move(pixelAt(first)).press();
      for (const point of rest) actions.move(pixelAt(point));
      await actions.release().perform();
    },
    pressKey: (key) =>
      browser
        .actions({ async: true })
        .sendKeys(KEYS[key] ?? key)
        .perform(),
    upload: (path) => browser.findElement(By.css('[type="file"]')).sendKeys(path),
    async download(action) {
      await evaluate(catchDownload);
      await action();
      await expect.poll(() => evaluate(() => window.saved !== undefined)).toBe(true);
      return Buffer.from(await evaluate(async () => [...new Uint8Array(await window.saved!)]));
    },
    screenshot: async () => Buffer.from(await browser.takeScreenshot(), 'base64'),
  };
};
