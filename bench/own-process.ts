import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** Runs a benchmark's script, named from this folder, which prints its outcome as JSON. */
export function runInOwnProcess(
  script: string,
  nodeFlags: string[] = [],
): { figures: object; summary: string } {
  const args = [...nodeFlags, join(import.meta.dirname, script)];
  return JSON.parse(
    execFileSync(process.execPath, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }),
  );
}
