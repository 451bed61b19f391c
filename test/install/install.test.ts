// Installs the package as a host would: in an empty folder, on Node 20. Needs the registry, and takes minutes.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createRoom, resume, startToPrep } from '#test/workerd/player.ts';
import { nodePackage } from '../../bin/own-node.js';
import { version } from '../../package.json';

const HOST_NODE = '20.19.5';

interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

const root = mkdtempSync(join(tmpdir(), 'redoubt-install-'));
afterAll(() => rmSync(root, { recursive: true }));

/** Without what `npm run` adds: this checkout's settings and its Node. */
const plainEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};
const checkout: Place = { cwd: process.cwd(), env: plainEnv };

async function run(place: Place, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, place)).stdout.trim();
}

function emptyFolder(name: string): string {
  mkdirSync(join(root, name));
  return join(root, name);
}

async function tarball(): Promise<string> {
  const output = await run(checkout, 'npm', 'pack', '--silent', '--pack-destination', root);
  return join(root, output.split('\n').at(-1)!);
}

/** The last commit, so changes that are not committed are left out. */
async function gitUrl(): Promise<string> {
  return `git+${pathToFileURL(checkout.cwd)}#${await run(checkout, 'git', 'rev-parse', 'HEAD')}`;
}

function isRunning(group: number): boolean {
  try {
    return process.kill(-group, 0);
  } catch {
    return false;
  }
}

async function serve(place: Place): Promise<{ url: string; group: number }> {
  const args = ['redoubt', 'serve', '--port', '0', '--state', 'rooms'];
  const child = spawn('npx', args, { ...place, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const group = child.pid!;
  onTestFinished(() => void (isRunning(group) && process.kill(-group, 'SIGKILL')));
  const [line] = await once(createInterface(child.stdout), 'line', { signal: AbortSignal.timeout(120_000) });
  return { url: line.match(/^Redoubt is at (http:\/\/127\.0\.0\.1:\d+)\//)[1], group };
}

const expectStopped = (group: number): Promise<void> =>
  expect.poll(() => isRunning(group), { timeout: 30_000 }).toBe(false);

describe.each(['10', '11'])('with npm %s', (major) => {
  const tools = emptyFolder(`npm-${major}`);
  const env = { ...plainEnv, PATH: join(tools, 'node_modules', '.bin') + delimiter + plainEnv.PATH };

  beforeAll(async () => {
    const place = { cwd: tools, env: plainEnv };
    await run(place, 'npm', 'install', '--prefix', tools, `npm@${major}`, `${nodePackage}@${HOST_NODE}`);
    expect(await run({ ...place, env }, 'node', '--version')).toBe(`v${HOST_NODE}`);
    expect(await run({ ...place, env }, 'npm', '--version')).toMatch(new RegExp(`^${major}\\.`));
  });

  test.each([
    ['tarball', tarball],
    ['git URL', gitUrl],
  ])('an install from a %s serves a game, keeps its rooms and stops cleanly', async (name, source) => {
    const place = { cwd: emptyFolder(`${name} ${major}`), env };
    await run(place, 'npm', 'install', await source());
    // Named outright, since npx may put the package's own Node first on the PATH.
    const redoubt = (...args: string[]) => run(place, 'node', 'node_modules/.bin/redoubt', ...args);
    expect(await redoubt('--version')).toBe(version);
    const simulated = await run(checkout, process.execPath, 'cli/sim.ts', '--json');
    expect(await redoubt('sim', '--json')).toBe(simulated);

    const oldReplay = join(checkout.cwd, 'releases/0.1.0/replays/solo.json.gz');
    expect(await redoubt('verify', oldReplay)).toBe(`${oldReplay} agrees: rounds 15, battles 15.`);

    const first = await serve(place);
    const [script] = (await (await fetch(first.url)).text()).match(/\/assets\/[^"]+\.js/)!;
    expect((await fetch(first.url + script)).headers.get('content-type')).toMatch(/^text\/javascript/);
    const player = await startToPrep(await createRoom(first.url));
    expect(await player.ask({ t: 'g.buy', slot: 0 })).toBe('OK');
    // Ctrl-C signals the whole group.
    process.kill(-first.group, 'SIGINT');
    await expectStopped(first.group);

    const second = await serve(place);
    expect((await resume(second.url, player)).last('m.private')).toEqual(player.last('m.private'));
    process.kill(second.group, 'SIGTERM');
    await expectStopped(second.group);
  });
});
