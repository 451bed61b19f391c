import type { Context } from 'hono';
import type { CurrentNotice, SiteNotice } from '#protocol/site-notice.ts';
import { adminKeyOf } from './admin/guard.ts';
import { directoryOf } from './directory.ts';
import type { AppEnv } from './env.ts';
import { ShortCache } from './short-cache.ts';

const FRESH_MS = 10_000;

export const noticeCache = new ShortCache<SiteNotice | null>(FRESH_MS);

export async function serveNotice(c: Context<AppEnv>): Promise<Response> {
  const canBePosted = adminKeyOf(c) !== undefined;
  const notice = canBePosted ? await noticeCache.get(Date.now(), () => directoryOf(c).siteNotice()) : null;
  return c.json({ notice } satisfies CurrentNotice);
}
