// Plays from a cold start to the first battle in each language, and prints what was downloaded as JSON.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, type Locator, type Page } from 'playwright-core';
import { BUILD_DIR } from '#cli/build-layout.ts';
import { launchChromium } from '#tools/lib/browsers.ts';
import { startServer } from '#test/support/server.ts';

/** Sizes are running totals in bytes: each distinct response's body gzipped, and the socket's frames as sent. */
export interface Visit {
  language: string;
  title: number;
  /** With the backdrop, and whatever else was held back. */
  lobby: number;
  battle: number;
  /** Addresses on another host that the page asked for. They are refused, not fetched. */
  foreign: string[];
}

const PATIENCE_MS = 60_000;
const LOCALES = 'data/locales';

function wordsOf(language: string, key: string): string {
  const found = ['ui.json', 'ui-match.json']
    .map((file) =>
      key
        .split('.')
        .reduce(
          (node, name) => node?.[name],
          JSON.parse(readFileSync(join(LOCALES, language, file), 'utf8')),
        ),
    )
    .find((words) => typeof words === 'string');
  if (!found) throw new Error(`${language} has no text "${key}"`);
  return found;
}

/** Returns a function that gives the bytes so far. */
function weigh(page: Page): () => Promise<number> {
  const sizes = new Map<string, Promise<number>>();
  let socketBytes = 0;
  page.on('response', (response) => {
    const url = response.url();
    if (!url.startsWith('http') || sizes.has(url)) return;
    sizes.set(
      url,
      response.body().then((body) => gzipSync(body).length),
    );
  });
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => (socketBytes += Buffer.byteLength(payload))),
  );
  return async () => (await Promise.all(sizes.values())).reduce((total, size) => total + size, socketBytes);
}

async function visit(browser: Browser, site: URL, language: string): Promise<Visit> {
  const context = await browser.newContext({ locale: language, viewport: { width: 1280, height: 720 } });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const total = weigh(page);
  const screen = (name: string): Locator => page.locator(`[data-screen="${name}"]`);
  const press = (key: string): Promise<void> =>
    page
      .getByRole('button', { name: wordsOf(language, key) })
      .last()
      .click();
  const fontsLoaded = (): Promise<unknown> =>
    page.evaluate('document.body.offsetHeight, document.fonts.ready.then(() => true)');

  const foreign: string[] = [];
  const isForeign = (url: string): boolean => new URL(url).host !== site.host;
  page.on('websocket', (socket) => isForeign(socket.url()) && foreign.push(socket.url()));
  // Code that is asked for once the title stands is held back, which shows that the title works without it.
  const titleUsed = Promise.withResolvers<true>();
  await context.route(/^http/, async (route) => {
    const request = route.request();
    if (isForeign(request.url())) {
      foreign.push(request.url());
      return route.abort();
    }
    const isCode = ['script', 'stylesheet'].includes(request.resourceType());
    if (isCode && (await screen('title').count()) > 0) await titleUsed.promise;
    return route.continue();
  });

  await page.goto(site.href, { waitUntil: 'commit' });
  await page.getByLabel(wordsOf(language, 'ui.title.nickname')).fill('Keeper');
  await fontsLoaded();
  const title = await total();
  await press('ui.title.start');
  await screen('lobby').waitFor();
  titleUsed.resolve(true);
  await page.locator('img').first().waitFor();
  const lobby = await total();

  await press('ui.lobby.create');
  await press('ui.room.start');
  await screen('briefing').waitFor();
  await press('ui.common.ready');
  await press('ui.draft.confirm');
  await page.locator('[data-phase="PREP"]').waitFor();
  await page.locator('[data-spot]').first().waitFor({ state: 'attached' });
  await page.locator('canvas').waitFor();
  await press('ui.common.ready');
  await press('ui.ready.go');
  await page.getByRole('button', { name: wordsOf(language, 'ui.hud.pause') }).waitFor();
  await fontsLoaded();
  const battle = await total();
  await context.close();
  return { language, title, lobby, battle, foreign };
}

if (import.meta.main) {
  const browser = await launchChromium();
  const server = await startServer({ MATCH_SEED: '1' }, BUILD_DIR);
  try {
    const visits: Visit[] = [];
    for (const language of readdirSync(LOCALES))
      visits.push(await visit(browser, new URL(server.url), language));
    console.log(JSON.stringify(visits));
  } finally {
    await browser.close();
    await server.stop();
  }
}
