// A screen for one test's browser.
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { findBrowser } from '#tools/lib/browsers.ts';

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'redoubt-smoke-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

/** The program ends with the test, and so does all that it has started. */
export function startProgram(path: string, args: string[], options: SpawnOptions): ChildProcess {
  const child = spawn(path, args, { ...options, detached: true });
  onTestFinished(async () => {
    if (!child.pid || child.exitCode !== null || child.signalCode !== null) return;
    const exited = once(child, 'exit');
    process.kill(-child.pid);
    await exited;
  });
  return child;
}

/** Returns the environment in which a browser uses that screen, and a home folder of its own. */
export async function startDisplay(): Promise<Record<string, string>> {
  const home = tempFolder();
  // It picks a free number, and writes it once it is ready.
  const args = ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'];
  const xvfb = startProgram(findBrowser('XVFB', ['Xvfb']), args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const number = await new Promise<string>((resolve, reject) => {
    xvfb.stdout!.once('data', (line) => resolve(String(line).trim()));
    xvfb.once('exit', () => reject(new Error('Xvfb stopped.')));
  });
  return { PATH: process.env.PATH ?? '', HOME: home, DISPLAY: `:${number}`, LANG: 'C.UTF-8' };
}
