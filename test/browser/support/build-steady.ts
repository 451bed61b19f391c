// Builds the site and the Worker a second time, with the steady content, and leaves dist/ alone.
// It then serves both builds, for the tests whose room runs in their own process.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import type { TestProject } from 'vitest/node';
import { startServer } from '#test/support/server.ts';
import { BUILD_DIR, layoutOf } from '#cli/build-layout.ts';
import { buildWorker } from '#tools/build.ts';

declare module 'vitest' {
  interface ProvidedContext {
    steadyBuildDir: string;
    /** By the folder of the build. */
    sharedSites?: Record<string, string>;
  }
}

const serve = (buildDir: string) => startServer({ ADDRESS_LIMIT: 'off' }, buildDir);

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const buildDir = mkdtempSync(join(tmpdir(), 'redoubt-build-'));
  // Vitest has set it to "test", which would give a development build.
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  await build({
    logLevel: 'warn',
    resolve: { alias: { '#data/index.ts': join(import.meta.dirname, 'steady-content.ts') } },
    build: { outDir: layoutOf(buildDir).site },
  });
  process.env.NODE_ENV = NODE_ENV;
  await buildWorker(buildDir, 'test/browser/support/steady-worker/index.ts');
  project.provide('steadyBuildDir', buildDir);
  const [steady, shipped] = await Promise.all([serve(buildDir), serve(BUILD_DIR)]);
  project.provide('sharedSites', { [buildDir]: steady.url, [BUILD_DIR]: shipped.url });
  return async () => {
    await Promise.all([steady.stop(), shipped.stop()]);
    rmSync(buildDir, { recursive: true });
  };
}
