// Bundles the Worker once for all the tests, beside a one-page site, and leaves dist/ alone.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { layoutOf } from '#tools/build-layout.ts';
import { buildWorker } from '#tools/build.ts';

declare module 'vitest' {
  interface ProvidedContext {
    buildDir: string;
  }
}

export default async function setup(project: TestProject): Promise<() => void> {
  const buildDir = mkdtempSync(join(tmpdir(), 'redoubt-build-'));
  const { site } = layoutOf(buildDir);
  mkdirSync(site);
  writeFileSync(join(site, 'index.html'), '<title>The site</title>');
  await buildWorker(buildDir);
  project.provide('buildDir', buildDir);
  return () => rmSync(buildDir, { recursive: true });
}
