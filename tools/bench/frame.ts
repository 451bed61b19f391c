// Runs in a process of its own, so that the other benchmarks load no browser and no bundler.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export function run(): { figures: object; summary: string } {
  const script = join(import.meta.dirname, 'frame/main.ts');
  return JSON.parse(
    execFileSync(process.execPath, [script], { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }),
  );
}
