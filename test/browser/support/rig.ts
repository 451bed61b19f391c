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
  openTab(): Promise<Player>;
}

export async function startRig(
  variables: Record<string, string>,
  device: BrowserContextOptions,
): Promise<Rig> {
  const server = await startServer({ MATCH_SEED: '1', ...variables });
  onTestFinished(() => server.stop());
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: QUIET });
  onTestFinished(() => browser.close());
  const context = await browser.newContext(device);

  async function openTab(): Promise<Player> {
    const player = new Player(await context.newPage(), device.hasTouch ?? false);
    await player.page.goto(server.url);
    return player;
  }
  return { server, context, openTab };
}
