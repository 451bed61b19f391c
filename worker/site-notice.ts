import type { Context } from 'hono';
import { NOTICE_FRESH_MS, type CurrentNotice, type SiteNotice } from '#protocol/site-notice.ts';
import { adminKeyOf } from './admin/guard.ts';
import { directoryOf } from './directory.ts';
import type { AppEnv } from './env.ts';
import { ShortCache } from './short-cache.ts';

export const noticeCache = new ShortCache<SiteNotice | null>(NOTICE_FRESH_MS);

export async function serveNotice(c: Context<AppEnv>): Promise<Response> {
  const canBePosted = adminKeyOf(c) !== undefined;
  const notice = canBePosted ? await noticeCache.get(Date.now(), () => directoryOf(c).siteNotice()) : null;
  return c.json({ notice } satisfies CurrentNotice);
}
