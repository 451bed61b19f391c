// A built server and a Chromium for the length of one test.
import type { BrowserContext, BrowserContextOptions } from 'playwright-core';
import { inject, onTestFinished } from 'vitest';
import { content as shippedContent } from '#data/index.ts';
import type { Content } from '#sim/content.ts';
import { startServer, type TestServer } from '#test/support/server.ts';
import { launchChromium } from '#tools/browsers.ts';
import { BUILD_DIR } from '#tools/build-layout.ts';
import { Player } from './player.ts';
import { steadyContent } from './steady-content.ts';
import { paceFrames } from './frames.ts';

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 844, height: 390 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export interface Build {
  dir: string;
  content: Content;
}

export const STEADY: Build = { dir: inject('steadyBuildDir'), content: steadyContent };
/** For tests that pass whatever is drawn and whoever wins. */
export const SHIPPED: Build = { dir: BUILD_DIR, content: shippedContent };

/** Another name for the test's own server. Unlike a loopback address, a browser treats it as insecure. */
export const PLAIN_HOST = 'redoubt.test';
const PLAIN_HOST_RULES = [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, '--no-proxy-server'];

const PATIENCE_MS = 45_000;
const GUIDE_DONE = { name: 'redoubt.guide', value: JSON.stringify({ format: 1, value: { wanted: false } }) };

export interface Rig {
  server: TestServer;
  /** Another tab of the same browser, at the title. */
  openTab(host?: string): Promise<Player>;
  /** Another person's browser, which shares no storage with the first. */
  openBrowser(device: BrowserContextOptions, url?: string): Promise<Player>;
}

export async function startRig(
  variables: Record<string, string>,
  device: BrowserContextOptions,
  { dir, content }: Build = STEADY,
): Promise<Rig> {
  const server = await startServer({ MATCH_SEED: '1', ...variables }, dir);
  onTestFinished(() => server.stop());
  const browser = await launchChromium(PLAIN_HOST_RULES);
  onTestFinished(() => browser.close());
  const urlAt = (host: string): string => server.url.replace('127.0.0.1', host);
  // A device that brings its own `storageState` is a newcomer's, and gets the guide.
  const storageState = {
    cookies: [],
    origins: [server.url, urlAt(PLAIN_HOST)].map((origin) => ({ origin, localStorage: [GUIDE_DONE] })),
  };
  const context = await browser.newContext({ storageState, ...device });

  async function visit(
    own: BrowserContext,
    { hasTouch }: BrowserContextOptions,
    url: string,
  ): Promise<Player> {
    own.setDefaultTimeout(PATIENCE_MS);
    const player = new Player(await own.newPage(), hasTouch ?? false, content);
    await paceFrames(player.page);
    await player.page.goto(url);
    return player;
  }

  return {
    server,
    openTab: (host = '127.0.0.1') => visit(context, device, urlAt(host)),
    openBrowser: async (other, url = server.url) =>
      visit(await browser.newContext({ storageState, ...other }), other, url),
  };
}
