import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { layoutOf } from '#cli/build-layout.ts';
import { startServer } from '#test/support/server.ts';
import { withAbsolutePreview } from '#tools/lib/link-preview.ts';

const PAGE = '<title>The site</title>';

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer({}, inject('buildDir'));
});
afterAll(() => server.stop());

async function get(path: string): Promise<[number, string | null, string]> {
  const response = await fetch(server.url + path);
  return [response.status, response.headers.get('Cache-Control'), await response.text()];
}

test.each(['/assets/title-Ab12Cd34.js', '/rules/0123abcd.js'])(
  'the hashed file %s is cached for good',
  async (path) => {
    expect(await get(path)).toEqual([200, 'public, max-age=31536000, immutable', 'export {};']);
  },
);

test.each(['/assets/title-Gone0000.js', '/rules/ffffffff.js'])(
  'the missing hashed file %s answers a 404 that is not cached',
  async (path) => {
    const [status, caching, body] = await get(path);
    expect([status, caching, JSON.parse(body).error]).toEqual([404, 'no-store', 'NOT_FOUND']);
  },
);

test.each(['/', '/?room=ABC123', '/some/page', '/wsx'])(
  '%s is the page, with the site’s policy, and is checked at every visit',
  async (path) => {
    expect(await get(path)).toEqual([200, 'public, max-age=0, must-revalidate', PAGE]);
    const { headers } = await fetch(server.url + path, { method: 'HEAD' });
    expect(headers.get('Content-Security-Policy')?.split(';')[0]).toBe("default-src 'self'");
  },
);

test('a page that has not changed is not sent again', async () => {
  const headers = { 'If-None-Match': (await fetch(server.url)).headers.get('ETag')! };
  expect((await fetch(server.url, { headers })).status).toBe(304);
});

/** Serves the real page, as a build with this SITE_URL leaves it. */
async function serveRealPage(siteUrl?: string): Promise<string> {
  const buildDir = mkdtempSync(join(tmpdir(), 'redoubt-page-'));
  onTestFinished(() => rmSync(buildDir, { recursive: true }));
  cpSync(inject('buildDir'), buildDir, { recursive: true });
  const page = withAbsolutePreview(readFileSync('web/index.html', 'utf8'), siteUrl);
  writeFileSync(join(layoutOf(buildDir).site, 'index.html'), page);
  const home = await startServer({}, buildDir);
  onTestFinished(() => home.stop());
  return home.url;
}

async function pictureOf(link: string, headers?: Record<string, string>): Promise<string | undefined> {
  return (await (await fetch(link, { headers })).text()).match(/"og:image" content="(.*?)"/)?.[1];
}

test('at home, a link’s picture has the address that the page was asked for by', async () => {
  const url = await serveRealPage();
  for (const path of ['/', '/?room=ABC234', '/some/page'])
    expect(await pictureOf(url + path)).toBe(`${url}/preview.jpg`);
  expect(await pictureOf(url, { 'X-Forwarded-Proto': 'https' })).toBe(
    `${url.replace('http', 'https')}/preview.jpg`,
  );
});

test('SITE_URL wins over the address that the page was asked for by', async () => {
  expect(await pictureOf(await serveRealPage('https://play.example.com'))).toBe(
    'https://play.example.com/preview.jpg',
  );
});
