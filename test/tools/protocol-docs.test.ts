import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const run = (...args: string[]) =>
  spawnSync(process.execPath, ['tools/protocol-docs.ts', ...args], { encoding: 'utf8' });

test('--check fails on a page that lacks a field of the schemas, and the command puts it back', () => {
  const folder = mkdtempSync(join(tmpdir(), 'redoubt-docs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'protocol.md');
  const page = readFileSync('docs/protocol.md', 'utf8');
  writeFileSync(path, page.replace(/^.*`pendingLp\?`.*\n/m, ''));

  expect(run('--check', path)).toMatchObject({
    status: 1,
    stderr: `The tables of ${path} are stale. Run "npm run docs".\n`,
  });
  run(path);
  expect(readFileSync(path, 'utf8')).toContain('|  | `pendingLp?` | `int` |\n');
  expect(run('--check', path).status).toBe(0);
});
