import type { Plugin } from 'vite';
import { SetupError } from '#cli/command.ts';

const IMAGE = /(?<=property="og:image" content=")[^"]+/;

/** Chat apps fetch a link's picture only from an absolute address. With no `siteUrl`, it stays relative. */
export function withAbsolutePreview(html: string, siteUrl: string | undefined): string {
  if (!siteUrl) return html;
  const site = URL.parse(siteUrl);
  if (!site || !/^https?:$/.test(site.protocol)) {
    throw new SetupError(`SITE_URL must be an address such as https://play.example.com, not "${siteUrl}".`);
  }
  return html.replace(IMAGE, (path) => new URL(path, site.origin).href);
}

export function linkPreview(siteUrl: string | undefined): Plugin {
  // A bad address is reported before the build, and not from inside it.
  withAbsolutePreview('', siteUrl);
  return { name: 'link-preview', transformIndexHtml: (html) => withAbsolutePreview(html, siteUrl) };
}
