import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { afterAll, expect, inject, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'redoubt-serve-'));
afterAll(() => rmSync(folder, { recursive: true }));

function serve(variables: Record<string, string>, buildDir = inject('buildDir')) {
  const env = { PORT: '0', STATE_DIR: join(folder, 'state'), ...variables };
  return spawn(process.execPath, ['cli/serve.ts', '--build', buildDir], { env });
}

async function failure(variables: Record<string, string>, buildDir?: string): Promise<string> {
  const child = serve(variables, buildDir);
  const [output, errors, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  expect({ code, output }).toEqual({ code: 1, output: '' });
  return errors;
}

test('a busy port gets one line that names it', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  const { port } = squatter.address() as AddressInfo;
  const line = await failure({ PORT: String(port) });
  squatter.close();
  expect(line).toBe(`Port ${port} is already in use on 127.0.0.1. Choose a free one with --port or PORT.\n`);
});

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a whole number from 0 to 65535, not "eighty".'],
  [{ VERIFY: 'some' }, 'VERIFY must be all, sample or off, not "some".'],
])('a bad variable gets one line that names it: %o', async (variables, line) => {
  expect(await failure(variables)).toBe(`${line}\n`);
});

test('an unwritable STATE_DIR gets one line that names it', async () => {
  const file = join(folder, 'file');
  writeFileSync(file, '');
  const stateDir = join(file, 'rooms');
  expect(await failure({ STATE_DIR: stateDir })).toBe(
    `Rooms cannot be kept in "${stateDir}" (ENOTDIR). Choose a folder with --state or STATE_DIR.\n`,
  );
});

test('a missing build gets one line that says how to make it', async () => {
  const script = join(folder, 'worker', 'index.js');
  expect(await failure({}, folder)).toBe(`The build is missing (no ${script}). Run "npm run build" first.\n`);
});

async function addressOf(child: ChildProcessWithoutNullStreams): Promise<string> {
  const [line] = await once(createInterface(child.stdout), 'line');
  const [url] = line.match(/http:\/\/127\.0\.0\.1:\d+\//);
  expect(await (await fetch(url)).text()).toBe('<title>The site</title>');
  return url;
}

const expectPortFreed = (url: string): Promise<void> =>
  expect
    .poll(() => fetch(url).then(String, (error) => error.cause.code), { timeout: 30_000 })
    .toBe('ECONNREFUSED');

test('serve prints its address, and Ctrl-C stops it and frees the port', async () => {
  const child = serve({});
  const url = await addressOf(child);
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([0, null]);
  await expectPortFreed(url);
});

test('a signal to npm alone stops the server too', async () => {
  const env = { ...process.env, PORT: '0', STATE_DIR: join(folder, 'state') };
  const npm = spawn('npm', ['run', '--silent', 'serve', '--', '--build', inject('buildDir')], { env });
  const url = await addressOf(npm);
  npm.kill('SIGTERM');
  await expectPortFreed(url);
});

test('flags win over variables, and the server stops when its launcher dies', async () => {
  const state = join(folder, 'flagged');
  const flags = ['--port', '0', '--host', '127.0.0.1', '--state', state, '--build', inject('buildDir')];
  const child = spawn(process.execPath, ['cli/cli.ts', 'serve', ...flags], {
    env: { PORT: 'eighty', HOST: '::1', STATE_DIR: join(folder, 'unused') },
    stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
  }) as ChildProcessWithoutNullStreams;
  const url = await addressOf(child);
  expect([state, join(folder, 'unused')].map(existsSync)).toEqual([true, false]);
  child.disconnect();
  await expectPortFreed(url);
});
