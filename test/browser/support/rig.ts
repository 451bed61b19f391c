// A built server and a Chromium for the length of one test.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type BrowserContext, type BrowserContextOptions } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { startServer, type TestServer } from '#test/support/server.ts';
import { Player } from './player.ts';

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 844, height: 390 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

/** Another name for the test's own server. Unlike a loopback address, a browser treats it as insecure. */
export const PLAIN_HOST = 'redoubt.test';
const PLAIN_HOST_RULES = [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, '--no-proxy-server'];

function chromiumPath(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
  const path = process.env.CHROMIUM ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('No Chromium is on PATH. Install one, or set CHROMIUM to its path.');
  return path;
}

export interface Rig {
  server: TestServer;
  context: BrowserContext;
  /** Another tab of the same browser, at the title. */
  openTab(host?: string): Promise<Player>;
}

export async function startRig(
  variables: Record<string, string>,
  device: BrowserContextOptions,
): Promise<Rig> {
  const server = await startServer({ MATCH_SEED: '1', ...variables });
  onTestFinished(() => server.stop());
  const browser = await chromium.launch({
    executablePath: chromiumPath(),
    args: [...QUIET, ...PLAIN_HOST_RULES],
  });
  onTestFinished(() => browser.close());
  const context = await browser.newContext(device);

  async function openTab(host = '127.0.0.1'): Promise<Player> {
    const player = new Player(await context.newPage(), device.hasTouch ?? false);
    await player.page.goto(server.url.replace('127.0.0.1', host));
    return player;
  }
  return { server, context, openTab };
}
