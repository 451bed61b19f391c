// Each runner evaluates an expression that gives a string, in one JavaScript engine.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { runInThisContext } from 'node:vm';
import { convertV4MiniflareOptions, Miniflare } from 'miniflare';
import { findBrowser, launchChromium } from '../lib/browsers.ts';
import { SetupError } from '#cli/command.ts';

export type Runner = (expression: string) => Promise<{ version: string; output: string }>;

const BUN_VERSION = '1.5.0';
const BUN_FOLDER = `node_modules/.cache/bun-${BUN_VERSION}`;
const FIREFOX_PATIENCE_MS = 600_000;
/** With no names to look up, Firefox cannot call home. */
const FIREFOX_PREFERENCES = 'user_pref("network.dns.disabled", true);';

const outputOf = async (program: string, ...args: string[]): Promise<string> =>
  (await promisify(execFile)(program, args)).stdout.trim();

async function inTempFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'redoubt-engine-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}

export const inNode: Runner = async (expression) => ({
  version: process.versions.node,
  output: runInThisContext(expression),
});

export const inWorkerd: Runner = async (expression) => {
  const script = `export default { fetch: () => new Response(${expression}) };`;
  const server = new Miniflare(convertV4MiniflareOptions({ modules: true, script, cf: false }));
  try {
    const { version } = JSON.parse(readFileSync('node_modules/workerd/package.json', 'utf8'));
    return { version, output: await (await server.dispatchFetch(await server.ready)).text() };
  } finally {
    await server.dispose();
  }
};

export const inChromium: Runner = async (expression) => {
  const browser = await launchChromium();
  try {
    return { version: browser.version(), output: await (await browser.newPage()).evaluate(expression) };
  } finally {
    await browser.close();
  }
};

/** Firefox needs no driver: it opens a page that posts the answer back. */
export const inFirefox: Runner = (expression) =>
  inTempFolder(async (profile) => {
    const firefox = findBrowser('FIREFOX', ['firefox', 'firefox-esr']);
    writeFileSync(join(profile, 'user.js'), FIREFOX_PREFERENCES);
    const script = `let body; try { body = ${expression} } catch (error) { body = String(error) }
      fetch('/', { method: 'POST', body })`;
    const answer = Promise.withResolvers<string>();
    const server = createServer((request, response) => {
      if (request.method === 'POST') answer.resolve(text(request));
      const isScript = request.url === '/probe.js';
      response.setHeader('Content-Type', `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`);
      response.end(isScript ? script : '<script src="/probe.js"></script>');
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');

    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const args = ['--headless', '--no-remote', '--profile', profile, url];
    const child = spawn(firefox, args, { stdio: 'ignore', timeout: FIREFOX_PATIENCE_MS });
    const exited = once(child, 'exit').finally(() =>
      answer.reject(new SetupError('Firefox gave no answer.')),
    );
    try {
      const output = await answer.promise;
      return { version: (await outputOf(firefox, '--version')).replace(/^\D+/, ''), output };
    } finally {
      child.kill();
      server.close();
      await exited;
    }
  });

/** Bun is large, and only this needs it, so it is installed on first use. */
async function installBun(): Promise<string> {
  const name = `@oven/bun-${process.platform}-${process.arch === 'arm64' ? 'aarch64' : process.arch}`;
  const bun = join(BUN_FOLDER, 'node_modules', name, 'bin', 'bun');
  if (!existsSync(bun)) await outputOf('npm', 'install', '--prefix', BUN_FOLDER, `${name}@${BUN_VERSION}`);
  return bun;
}

export const inBun: Runner = (expression) =>
  inTempFolder(async (folder) => {
    const bun = await installBun();
    const file = join(folder, 'probe.js');
    writeFileSync(file, `console.log(${expression});`);
    return { version: await outputOf(bun, '--version'), output: await outputOf(bun, file) };
  });
