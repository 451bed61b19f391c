// What the site's host has to say to all players.
import * as z from 'zod';

/** A new notice has a new `postedAt`, by which a page knows whether its player has dismissed it. */
export const siteNotice = z.object({ text: z.string(), postedAt: z.number() });

/** `GET /api/notice`, and the message `site.notice` */
export const currentNotice = z.object({ notice: siteNotice.nullable() });

export type SiteNotice = z.infer<typeof siteNotice>;
export type CurrentNotice = z.infer<typeof currentNotice>;

/** `GET /api/notice` may repeat an answer for so long. */
export const NOTICE_FRESH_MS = 10_000;
