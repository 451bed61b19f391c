import type { Context } from 'hono';
import type { AppEnv } from '../env.ts';
import { adminKeyOf } from './guard.ts';

/** The site's own page, whose script sees the path. It holds nothing secret, and asks for the key. */
export function serveAdminPage(c: Context<AppEnv>): Response | Promise<Response> {
  if (adminKeyOf(c) === undefined) return c.notFound();
  return c.env.ASSETS.fetch(new URL('/', c.req.url));
}
