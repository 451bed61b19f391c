import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { startServer } from '#test/support/server.ts';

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
