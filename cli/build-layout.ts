import { join } from 'node:path';

export const BUILD_DIR = 'dist';

export interface BuildLayout {
  site: string;
  worker: string;
  script: string;
  /** What `serve` needs of wrangler.toml, so that it runs without Wrangler. */
  config: string;
  /** The `redoubt` command. */
  cli: string;
}

export function layoutOf(buildDir: string): BuildLayout {
  const worker = join(buildDir, 'worker');
  return {
    site: join(buildDir, 'site'),
    worker,
    script: join(worker, 'index.js'),
    config: join(worker, 'miniflare.json'),
    cli: join(buildDir, 'cli'),
  };
}
