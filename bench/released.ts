// The release that the targets name, built from its commit, so that a benchmark can measure it in the same run.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const RELEASED = { version: '0.1.0', commit: '783437810a821526a6bd068faf45f88242c3d13a' };

const ROOT = resolve(import.meta.dirname, '..');

function unpackAndBuild(folder: string): void {
  const archive = join(folder, 'source.tar');
  try {
    execFileSync('git', ['archive', '--output', archive, RELEASED.commit], { cwd: ROOT, stdio: 'pipe' });
  } catch (cause) {
    throw new Error(`This benchmark needs a git clone with the commit of ${RELEASED.version}.`, { cause });
  }
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
  rmSync(archive);
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  execFileSync(process.execPath, ['tools/build.ts'], { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
}

/**
 * The folder of that release's source, with its build in `dist`. It is made on first need, and uses this
 * checkout's packages. It is not under node_modules, where Node runs no TypeScript.
 */
export function releasedFolder(): string {
  const checkout = createHash('sha256').update(ROOT).digest('hex').slice(0, 8);
  const folder = join(tmpdir(), `redoubt-${RELEASED.version}-${checkout}`);
  if (existsSync(folder)) return folder;
  // It takes its name only when whole, so that a build that was cut short is never measured.
  const unfinished = mkdtempSync(`${folder}-`);
  try {
    unpackAndBuild(unfinished);
    if (!existsSync(folder)) renameSync(unfinished, folder);
  } finally {
    rmSync(unfinished, { recursive: true, force: true });
  }
  return folder;
}
