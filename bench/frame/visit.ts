// The built site and its server, with a player who has a room of their own.
import type { Page } from 'playwright-core';
import { startServer } from '#test/support/server.ts';
import { launchChromium } from '#tools/lib/browsers.ts';

export interface Visit {
  buildDir: string;
  timeScale: number;
  /** The player is joined by three AI teammates. */
  team?: boolean;
  /** Runs before the site loads. */
  prepare?(page: Page): Promise<unknown>;
}

const PATIENCE_MS = 120_000;

/** Saves one of the site's records before it loads. */
export async function store(page: Page, name: string, value: object): Promise<void> {
  const record = JSON.stringify(JSON.stringify({ format: 1, value }));
  await page.addInitScript(`localStorage.setItem('redoubt.${name}', ${record})`);
}

export const press = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

/** Starts a match, and waits until the board is up. */
export async function startMatch(page: Page): Promise<void> {
  await press(page, 'Start match');
  await press(page, 'Ready');
  await page.locator('[data-strategy]:enabled').first().click();
  await press(page, 'Confirm');
  await page.locator('[data-spot]').first().waitFor({ state: 'attached' });
}

export async function stepAway(page: Page): Promise<void> {
  await press(page, 'Exit');
  await press(page, 'Step away');
}

export async function startAiMatch(page: Page): Promise<void> {
  await startMatch(page);
  await stepAway(page);
}

export async function inRoom<T>(
  { buildDir, timeScale, team = false, prepare }: Visit,
  measure: (page: Page) => Promise<T>,
): Promise<T> {
  const browser = await launchChromium();
  try {
    const server = await startServer({ MATCH_SEED: '1', TIME_SCALE: String(timeScale) }, buildDir);
    try {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en' });
      page.setDefaultTimeout(PATIENCE_MS);
      await store(page, 'guide', { wanted: false });
      await prepare?.(page);
      await page.goto(server.url);
      await page.getByLabel('Nickname').fill('Keeper');
      // Release 0.1.0 calls it Start.
      await press(page, /^(Co-op and more|Start)$/);
      if (team) await press(page, 'Co-op');
      await press(page, 'Create');
      for (let seat = 1; team && seat < 4; seat++) {
        await press(page, 'Add AI');
        await page.locator(`[data-seat="${seat}"] bdi`).waitFor();
      }
      return await measure(page);
    } finally {
      await server.stop();
    }
  } finally {
    await browser.close();
  }
}
