// Files of the site are served before the Worker runs. It is asked only about a path that has none, and at home about `/`.
import type { MiddlewareHandler } from 'hono';
import type { AppEnv } from './env.ts';

/** The API, and files named by a hash. A browser would keep a page in such a file's place for good. */
const NEVER_A_PAGE = /^\/(ws$|(api|assets|rules)\/)/;

/** Chat apps fetch a link's picture only from an absolute address. One that the build has set is kept. */
function withAbsolutePreview(page: Response, site: URL): Response {
  return new HTMLRewriter()
    .on('meta[property="og:image"]', {
      element: (meta) =>
        void meta.setAttribute('content', new URL(meta.getAttribute('content') ?? '', site).href),
    })
    .transform(page);
}

export const servePageForOtherPaths: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (NEVER_A_PAGE.test(c.req.path)) return next();
  const site = new URL('/', c.req.url);
  const page = await c.env.ASSETS.fetch(new Request(site, c.req.raw));
  if (c.req.header('X-Forwarded-Proto') === 'https') site.protocol = 'https:';
  return withAbsolutePreview(page, site);
};
