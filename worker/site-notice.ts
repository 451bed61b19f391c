import type { Context } from 'hono';
import { NOTICE_FRESH_MS, type CurrentNotice, type SiteNotice } from '#protocol/site-notice.ts';
import { within } from '#room/directory/patience.ts';
import { adminKeyOf } from './admin/guard.ts';
import { DIRECTORY_PATIENCE_MS, directoryDown, directoryOf } from './directory.ts';
import type { AppEnv } from './env.ts';
import { ShortCache } from './short-cache.ts';

export const noticeCache = new ShortCache<SiteNotice | null>(NOTICE_FRESH_MS);

export async function serveNotice(c: Context<AppEnv>): Promise<Response> {
  const canBePosted = adminKeyOf(c) !== undefined;
  const read = (): Promise<SiteNotice | null> =>
    within<SiteNotice | null>(DIRECTORY_PATIENCE_MS, directoryOf(c).siteNotice());
  try {
    const notice = canBePosted ? await noticeCache.get(Date.now(), read) : null;
    return c.json({ notice } satisfies CurrentNotice);
  } catch (error) {
    return directoryDown(c, error);
  }
}
