// A deploy of the site alone: the same code, with another name for every file under /assets.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { layoutOf } from '#cli/build-layout.ts';
import type { Player } from './player.ts';
import { STEADY } from './rig.ts';

const { site } = layoutOf(STEADY.dir);
const ASSET = new RegExp(readdirSync(join(site, 'assets')).join('|').replaceAll('.', '\\.'), 'g');
const PREFIX = 'next-';

export interface Deploy {
  /** What a cache does when the browser loads the page, though a fetch of it gets the new one. */
  servesOldPage?: boolean;
  /** The new page has arrived ahead of its files. */
  lacksNewFiles?: boolean;
}

/** As on Cloudflare, a file that is gone is answered 404. Returns what rolls it back. */
export async function deploySite({ page }: Player, deploy: Deploy = {}): Promise<() => Promise<void>> {
  const renamed = (path: string): string =>
    readFileSync(join(site, path), 'utf8').replace(ASSET, (name) => PREFIX + name);
  const isOfSite = ({ pathname }: URL): boolean => pathname === '/' || pathname.startsWith('/assets/');
  await page.route(isOfSite, (route) => {
    const { pathname } = new URL(route.request().url());
    const isPageLoad = route.request().isNavigationRequest();
    const isNew = pathname.includes(PREFIX);
    if (deploy.servesOldPage && !isNew && (isPageLoad || pathname !== '/')) return route.continue();
    if (pathname === '/') return route.fulfill({ contentType: 'text/html', body: renamed('index.html') });
    if (!isNew || deploy.lacksNewFiles) return route.fulfill({ status: 404 });
    const path = pathname.replace(PREFIX, '');
    if (!/\.(js|css)$/.test(path)) return route.fulfill({ path: join(site, path) });
    return route.fulfill({
      contentType: path.endsWith('.js') ? 'text/javascript' : 'text/css',
      body: renamed(path),
    });
  });
  return () => page.unroute(isOfSite);
}

export async function runsNextSite({ page }: Player): Promise<boolean> {
  return (await page.locator('script[type="module"]').getAttribute('src'))!.includes(PREFIX);
}

/** Counts the loads of the page from now on. */
export function countLoads({ page }: Player): () => number {
  let loads = 0;
  page.on('load', () => loads++);
  return () => loads;
}
