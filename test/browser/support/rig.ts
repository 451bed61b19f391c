// A built server and browsers for the length of one test. The tests of a file share one Chromium, and no storage.
import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { afterAll, inject, onTestFinished } from 'vitest';
import { content as shippedContent } from '#data/index.ts';
import type { Content } from '#sim/content.ts';
import { startServer, type TestServer } from '#test/support/server.ts';
import { launchChromium } from '#tools/lib/browsers.ts';
import { BUILD_DIR } from '#cli/build-layout.ts';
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

let chromium: Promise<Browser> | undefined;
afterAll(async () => (await chromium)?.close());

/** Browsers that end with the test, on a site that is already served. Their tabs open at `path`. */
export async function visitSite(
  siteUrl: string,
  device: BrowserContextOptions,
  content: Content,
  path = '',
): Promise<Omit<Rig, 'server'>> {
  const browser = await (chromium ??= launchChromium(PLAIN_HOST_RULES));
  const urlAt = (host: string): string => siteUrl.replace('127.0.0.1', host);
  // A device that brings its own `storageState` is a newcomer's, and gets the guide.
  const storageState = {
    cookies: [],
    origins: [siteUrl, urlAt(PLAIN_HOST)].map((origin) => ({ origin, localStorage: [GUIDE_DONE] })),
  };
  const contexts: BrowserContext[] = [];
  onTestFinished(async () => void (await Promise.all(contexts.map((each) => each.close()))));

  async function openContext(options: BrowserContextOptions): Promise<BrowserContext> {
    const opened = await browser.newContext({ storageState, ...options });
    opened.setDefaultTimeout(PATIENCE_MS);
    contexts.push(opened);
    return opened;
  }

  async function visit(
    own: BrowserContext,
    { hasTouch }: BrowserContextOptions,
    url: string,
  ): Promise<Player> {
    const player = new Player(await own.newPage(), hasTouch ?? false, content);
    await paceFrames(player.page);
    await player.page.goto(url);
    return player;
  }

  const context = await openContext(device);
  return {
    openTab: (host = '127.0.0.1') => visit(context, device, urlAt(host) + path),
    openBrowser: async (other, url = siteUrl + path) => visit(await openContext(other), other, url),
  };
}

async function serve(variables: Record<string, string>, dir: string): Promise<TestServer> {
  const server = await startServer({ MATCH_SEED: '1', ...variables }, dir);
  onTestFinished(() => server.stop());
  return server;
}

/** For a test that needs only the site's files: the server that all such tests share, if the build has one. */
export async function siteOf({ dir }: Build): Promise<string> {
  return inject('sharedSites')?.[dir] ?? (await serve({}, dir)).url;
}

export async function startRig(
  variables: Record<string, string>,
  device: BrowserContextOptions,
  { dir, content }: Build = STEADY,
): Promise<Rig> {
  const server = await serve(variables, dir);
  return { server, ...(await visitSite(server.url, device, content)) };
}
