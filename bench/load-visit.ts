// Plays from a cold start to the first battle in each language, then with a full cache, and prints what was downloaded as JSON.
import { gzipSync } from 'node:zlib';
import { type Browser, type BrowserContext, type Locator, type Page } from 'playwright-core';
import { BUILD_DIR } from '#cli/build-layout.ts';
import { launchChromium } from '#tools/lib/browsers.ts';
import { shippedTable } from '#tools/translations/fallback.ts';
import { ENGLISH, filesOf, listLanguages, phrasesOf } from '#tools/translations/files.ts';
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

export interface Downloads {
  visits: Visit[];
  /** The paths that a second visit asks the server for on its way to the first battle, besides the socket. */
  refetched: string[];
}

const PATIENCE_MS = 60_000;

function wordsOf(language: string, key: string): string {
  const found = filesOf(ENGLISH)
    .flatMap((file) => phrasesOf(shippedTable(language, file)))
    .find((phrase) => phrase.key === key);
  if (!found) throw new Error(`${language} has no text "${key}"`);
  return found.template;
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

async function openContext(browser: Browser, language: string): Promise<BrowserContext> {
  const context = await browser.newContext({ locale: language, viewport: { width: 1280, height: 720 } });
  context.setDefaultTimeout(PATIENCE_MS);
  return context;
}

const screen = (page: Page, name: string): Locator => page.locator(`[data-screen="${name}"]`);

type Milestone = 'title' | 'titleUsed' | 'lobby' | 'battle';

/** Stops at each milestone until it is asked for the next. */
async function* play(page: Page, site: URL, language: string): AsyncGenerator<Milestone> {
  const press = (key: string): Promise<void> =>
    page
      .getByRole('button', { name: wordsOf(language, key) })
      .last()
      .click();
  const fontsLoaded = (): Promise<unknown> =>
    page.evaluate('document.body.offsetHeight, document.fonts.ready.then(() => true)');

  await page.goto(site.href, { waitUntil: 'commit' });
  await page.getByLabel(wordsOf(language, 'ui.title.nickname')).fill('Keeper');
  await fontsLoaded();
  yield 'title';
  await press('ui.title.start');
  await screen(page, 'lobby').waitFor();
  yield 'titleUsed';
  await page.locator('img').first().waitFor();
  yield 'lobby';

  await press('ui.lobby.create');
  await press('ui.room.start');
  await screen(page, 'briefing').waitFor();
  await press('ui.common.ready');
  await press('ui.draft.confirm');
  await page.locator('[data-phase="PREP"]').waitFor();
  await page.locator('[data-spot]').first().waitFor({ state: 'attached' });
  await page.locator('canvas').waitFor();
  await press('ui.common.ready');
  await press('ui.ready.go');
  await page.getByRole('button', { name: wordsOf(language, 'ui.hud.pause') }).waitFor();
  await fontsLoaded();
  yield 'battle';
}

async function visit(browser: Browser, site: URL, language: string): Promise<Visit> {
  const context = await openContext(browser, language);
  const page = await context.newPage();
  const total = weigh(page);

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
    if (isCode && (await screen(page, 'title').count()) > 0) await titleUsed.promise;
    return route.continue();
  });

  const sizes = { title: 0, lobby: 0, battle: 0 };
  for await (const milestone of play(page, site, language)) {
    if (milestone === 'titleUsed') titleUsed.resolve(true);
    else sizes[milestone] = await total();
  }
  await context.close();
  return { language, ...sizes, foreign };
}

/** What the server is asked about has a size, even if it answers that nothing has changed. */
const TRANSFERRED = `performance.getEntries()
  .filter(({ transferSize }) => transferSize > 0)
  .map(({ name }) => new URL(name).pathname)`;

/** In a context of its own, since routing requests turns the cache off. */
async function revisit(browser: Browser, site: URL): Promise<string[]> {
  const context = await openContext(browser, 'en');
  // Or the second visit would be offered the seat of the first.
  await context.addInitScript('if (location.host) localStorage.clear()');
  const playOnce = async (): Promise<string[]> => {
    const page = await context.newPage();
    for await (const milestone of play(page, site, 'en')) if (milestone === 'battle') break;
    const paths = await page.evaluate<string[]>(TRANSFERRED);
    await page.close();
    return [...new Set(paths)];
  };
  await playOnce();
  const refetched = await playOnce();
  await context.close();
  return refetched;
}

if (import.meta.main) {
  const browser = await launchChromium();
  const server = await startServer({ MATCH_SEED: '1' }, BUILD_DIR);
  try {
    const visits: Visit[] = [];
    for (const language of listLanguages()) visits.push(await visit(browser, new URL(server.url), language));
    const refetched = await revisit(browser, new URL(server.url));
    console.log(JSON.stringify({ visits, refetched } satisfies Downloads));
  } finally {
    await browser.close();
    await server.stop();
  }
}
