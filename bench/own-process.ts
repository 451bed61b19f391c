import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Outcome } from './measure.ts';

/** Runs a script, named from this folder, which prints its outcome as JSON. */
export function runInOwnProcess<Printed = Outcome>(
  script: string,
  nodeFlags: string[] = [],
  scriptArgs: string[] = [],
): Printed {
  const args = [...nodeFlags, join(import.meta.dirname, script), ...scriptArgs];
  return JSON.parse(
    execFileSync(process.execPath, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }),
  );
}
