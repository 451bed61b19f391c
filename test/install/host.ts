// A host's machine: a folder outside the checkout, with a Node and an npm of its own.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { nodePackage } from '../../bin/own-node.js';

export interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

export interface Served {
  url: string;
  /** Signals the command alone, or with `everyone` all that it has started, as Ctrl-C does. Waits until all are gone. */
  stop(signal: NodeJS.Signals, options?: { everyone: boolean }): Promise<void>;
}

/** Without what `npm run` adds: this checkout's settings and its Node. */
const plainEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

export const checkout: Place = { cwd: process.cwd(), env: plainEnv };

export async function run(place: Place, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, place)).stdout.trim();
}

/** Returns the environment that has them first on its PATH. */
export async function installTools(folder: string, npm: string, node: string): Promise<NodeJS.ProcessEnv> {
  await run(
    { cwd: folder, env: plainEnv },
    'npm',
    'install',
    '--prefix',
    folder,
    `npm@${npm}`,
    `${nodePackage}@${node}`,
  );
  const env = { ...plainEnv, PATH: join(folder, 'node_modules', '.bin') + delimiter + plainEnv.PATH };
  expect(await run({ cwd: folder, env }, 'node', '--version')).toBe(`v${node}`);
  expect((await run({ cwd: folder, env }, 'npm', '--version')).split('.')[0]).toBe(npm);
  return env;
}

function isRunning(group: number): boolean {
  try {
    return process.kill(-group, 0);
  } catch {
    return false;
  }
}

/** Runs `redoubt serve` on a free port, with the folder's `.state`. */
export async function serve({ cwd, env }: Place, program: string, ...args: string[]): Promise<Served> {
  const child = spawn(program, [...args, '--port', '0'], {
    cwd,
    env: { ...env, MATCH_SEED: '1', TIME_SCALE: '16' },
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const group = child.pid!;
  onTestFinished(() => void (isRunning(group) && process.kill(-group, 'SIGKILL')));
  const [line] = await once(createInterface(child.stdout), 'line', { signal: AbortSignal.timeout(120_000) });
  return {
    url: line.match(/^Redoubt is at (http:\/\/127\.0\.0\.1:\d+)\//)[1],
    async stop(signal, { everyone } = { everyone: false }) {
      process.kill(everyone ? -group : group, signal);
      await expect.poll(() => isRunning(group), { timeout: 30_000 }).toBe(false);
    },
  };
}
