import { globSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { build } from 'vite';
import { unstable_readConfig, type Unstable_Config } from 'wrangler';
import { BUILD_DIR, layoutOf } from '#cli/build-layout.ts';
import { exitOnContentFaults } from './content-check.ts';
import { linkPreview } from './lib/link-preview.ts';
import { writeRules } from './rules.ts';
import { exitCodeOf, startWrangler } from './lib/wrangler.ts';

function miniflareConfig(config: Unstable_Config): object {
  const workerFirst = config.assets?.run_worker_first;
  return {
    name: config.name,
    compatibilityDate: config.compatibility_date,
    bindings: config.vars,
    durableObjects: Object.fromEntries(
      config.durable_objects.bindings.map(({ name, class_name }) => [
        name,
        { className: class_name, useSQLite: true },
      ]),
    ),
    ratelimits: Object.fromEntries(config.ratelimits.map(({ name, ...limit }) => [name, limit])),
    assets: {
      binding: config.assets?.binding,
      // At home a request costs nothing, so the Worker serves the page too, and gives it its address.
      run_worker_first: Array.isArray(workerFirst) ? [...workerFirst, '/'] : workerFirst,
      routerConfig: { has_user_worker: true },
    },
  };
}

/** Bundles the Worker exactly as a deploy would. The site must already be in `buildDir`; an `entry` is named index.ts. */
export async function buildWorker(buildDir: string, entry?: string): Promise<void> {
  const layout = layoutOf(buildDir);
  const args = [
    'deploy',
    ...(entry ? [entry] : []),
    '--dry-run',
    '--outdir',
    layout.worker,
    '--assets',
    layout.site,
  ];
  const exitCode = await exitCodeOf(startWrangler(args, ['ignore', 'ignore', 'inherit']));
  if (exitCode !== 0) throw new Error('Wrangler could not bundle the Worker.');
  const config = unstable_readConfig({ config: 'wrangler.toml' });
  writeFileSync(layout.config, JSON.stringify(miniflareConfig(config)));
}

/** Returns the hash of the rules that it was built with. */
export async function buildSite(): Promise<string> {
  exitOnContentFaults();
  const rules = await writeRules();
  await build({ logLevel: 'warn', plugins: [linkPreview(process.env.SITE_URL)] });
  return rules;
}

/** Node runs no TypeScript under node_modules. Each module of `sim` is an entry, since threads load them by name. */
export async function buildCli(buildDir: string): Promise<void> {
  const entries = globSync(['cli/cli.ts', 'cli/sim/*.ts']);
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: true,
      outDir: layoutOf(buildDir).cli,
      emptyOutDir: true,
      rolldownOptions: {
        input: Object.fromEntries(entries.map((file) => [relative('cli', file).replace(/\.ts$/, ''), file])),
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
}

if (import.meta.main) {
  console.error('Building...');
  await buildSite();
  await Promise.all([buildWorker(BUILD_DIR), buildCli(BUILD_DIR)]);
}
