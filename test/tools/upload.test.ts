// The real Wrangler, against a stand-in for Cloudflare's API.
import { once } from 'node:events';
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { uploadWithOwnAddress } from '#tools/lib/upload.ts';

const PAGE = '<meta property="og:image" content="/preview.jpg" />';
const CONFIG = `name = "redoubt"
main = "index.js"
compatibility_date = "2026-12-01"
workers_dev = true
assets = { directory = "dist/site" }
`;
/** By the end of the path. Any other answer is an empty object. */
const ANSWERS: [RegExp, unknown][] = [
  [
    /\/workers\/services\/redoubt$/,
    { default_environment: { script: { tag: 'tag', last_deployed_from: 'wrangler' } } },
  ],
  [/\/deployments$/, { deployments: [] }],
  [/\/assets-upload-session$/, { jwt: 'done', buckets: [] }],
  [/\/workers\/subdomain$/, { subdomain: 'ada' }],
  [/\/workers\/workers\/redoubt$/, { subdomain: { enabled: true } }],
  [/\/versions$/, { id: 'version', resources: { script: { etag: 'etag' } } }],
  [/\/changeset$/, { added: [], removed: [], updated: [], conflicting: [] }],
  [/\/(secrets|scripts)$/, []],
];

async function openAccount() {
  const root = mkdtempSync(join(tmpdir(), 'redoubt-upload-'));
  const [page, config] = [join(root, 'dist/site/index.html'), join(root, 'wrangler.toml')];
  mkdirSync(join(root, 'dist/site'), { recursive: true });
  writeFileSync(page, PAGE);
  writeFileSync(config, CONFIG);
  writeFileSync(join(root, 'index.js'), 'export default { fetch: () => new Response() };');

  const pictures: string[] = [];
  const api = createServer((request, response) => {
    const [path = ''] = request.url!.split('?');
    if (path.endsWith('/assets-upload-session'))
      pictures.push(readFileSync(page, 'utf8').match(/content="(.*?)"/)![1]!);
    const result = ANSWERS.find(([ending]) => ending.test(path))?.[1] ?? {};
    request
      .resume()
      .on('end', () => response.end(JSON.stringify({ success: true, errors: [], messages: [], result })));
  }).listen(0, '127.0.0.1');
  await once(api, 'listening');
  vi.stubEnv('CLOUDFLARE_API_BASE_URL', `http://127.0.0.1:${(api.address() as AddressInfo).port}`);
  vi.stubEnv('CLOUDFLARE_API_TOKEN', 'token');
  vi.stubEnv('CLOUDFLARE_ACCOUNT_ID', '0'.repeat(32));
  vi.stubEnv('WRANGLER_LOG', 'error');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    api.close();
    rmSync(root, { recursive: true });
  });

  /** Returns the picture's address in each page that was uploaded. */
  async function deploy(...args: string[]): Promise<string[]> {
    expect(await uploadWithOwnAddress(['--config', config, ...args], root)).toBe(0);
    expect(readFileSync(page, 'utf8')).toBe(PAGE);
    return pictures.splice(0);
  }
  return { config, deploy };
}

test('a deploy gives the page its address, and uploads twice only when that is new', async () => {
  const { config, deploy } = await openAccount();
  const first = 'https://redoubt.ada.workers.dev/preview.jpg';
  expect(await deploy('--dry-run')).toEqual([]);
  expect(await deploy()).toEqual(['/preview.jpg', first]);
  expect(await deploy()).toEqual([first]);

  appendFileSync(config, 'routes = [{ pattern = "play.example.com", custom_domain = true }]');
  expect(await deploy()).toEqual([first, 'https://play.example.com/preview.jpg']);
});
