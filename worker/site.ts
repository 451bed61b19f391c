// Files of the site are served before the Worker runs. It is asked only about a path that has none.
import type { MiddlewareHandler } from 'hono';
import type { AppEnv } from './env.ts';

/** The API, and files named by a hash. A browser would keep a page in such a file's place for good. */
const NEVER_A_PAGE = /^\/(ws$|(api|assets|rules)\/)/;

export const servePageForOtherPaths: MiddlewareHandler<AppEnv> = async (c, next) =>
  NEVER_A_PAGE.test(c.req.path) ? next() : c.env.ASSETS.fetch(new URL('/', c.req.url));
