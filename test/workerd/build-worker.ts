// Bundles the Worker once for all the tests, beside a one-page site, and leaves dist/ alone.
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { layoutOf } from '#cli/build-layout.ts';
import { buildWorker } from '#tools/build.ts';

declare module 'vitest' {
  interface ProvidedContext {
    buildDir: string;
    /** The same Worker with the campaign's content, for tests that must reach a round or a phase. */
    campaignBuildDir: string;
  }
}

async function buildInto(buildDir: string, entry?: string): Promise<string> {
  const { site } = layoutOf(buildDir);
  mkdirSync(site, { recursive: true });
  writeFileSync(join(site, 'index.html'), '<title>The site</title>');
  for (const file of ['assets/title-Ab12Cd34.js', 'rules/0123abcd.js']) {
    mkdirSync(dirname(join(site, file)));
    writeFileSync(join(site, file), 'export {};');
  }
  copyFileSync('web/public/_headers', join(site, '_headers'));
  await buildWorker(buildDir, entry);
  return buildDir;
}

export default async function setup(project: TestProject): Promise<() => void> {
  const folder = mkdtempSync(join(tmpdir(), 'redoubt-build-'));
  const [shipped, campaign] = await Promise.all([
    buildInto(join(folder, 'shipped')),
    buildInto(join(folder, 'campaign'), 'test/workerd/campaign-worker/index.ts'),
  ]);
  project.provide('buildDir', shipped);
  project.provide('campaignBuildDir', campaign);
  return () => rmSync(folder, { recursive: true });
}
