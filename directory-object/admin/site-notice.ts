import { ADMIN_LIMITS } from '#protocol/admin.ts';
import type { SiteNotice } from '#protocol/site-notice.ts';
import type { DirectoryContext } from '../context.ts';

const SHOWN_MS = ADMIN_LIMITS.noticeDays * 24 * 60 * 60_000;

/** It has one row at most. */
export const SITE_NOTICE_TABLE =
  'CREATE TABLE IF NOT EXISTS site_notice (id INTEGER PRIMARY KEY, text TEXT, postedAt INTEGER)';

export function readSiteNotice({ sql, now, env }: DirectoryContext): SiteNotice | null {
  // Nobody could clear it.
  if (env.settings.ADMIN_KEY === undefined) return null;
  const [notice] = sql<SiteNotice>(
    'SELECT text, postedAt FROM site_notice WHERE postedAt > ?',
    now - SHOWN_MS,
  );
  return notice ?? null;
}

/** Null clears it. */
export function writeSiteNotice({ sql, now }: DirectoryContext, text: string | null): void {
  if (text === null) sql('DELETE FROM site_notice');
  else sql('INSERT OR REPLACE INTO site_notice VALUES (1, ?, ?)', text, now);
}

/** The notice, and some of the rooms that are to be sent it. `next` is where the following ones start. */
export interface Announcement {
  notice: SiteNotice | null;
  codes: string[];
  next: string | null;
}

export function announcementAfter(ctx: DirectoryContext, after: string): Announcement {
  const waiting = ctx.rooms
    .live(ctx.now)
    .filter(({ code, isAttended }) => isAttended && code > after)
    .map(({ code }) => code)
    .sort();
  const codes = waiting.slice(0, ADMIN_LIMITS.roomsTold);
  const next = codes.length < waiting.length ? codes.at(-1) : null;
  return { notice: readSiteNotice(ctx), codes, next: next ?? null };
}
