import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { unstable_readConfig } from 'wrangler';

test('the recipe for a custom domain adds it, and leaves the workers.dev address on', () => {
  const [, recipe] = /### A custom domain[^]*?```toml\n([^]*?)```/.exec(
    readFileSync('docs/hosting.md', 'utf8'),
  )!;
  const folder = mkdtempSync(join(tmpdir(), 'redoubt-config-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const config = join(folder, 'wrangler.toml');
  writeFileSync(config, `${readFileSync('wrangler.toml', 'utf8')}\n${recipe}`);

  // Wrangler deploys to workers.dev if `workers_dev` is true, or if it is unset and there is no route.
  const { routes, workers_dev } = unstable_readConfig({ config });
  expect([routes, workers_dev]).toEqual([[{ pattern: 'play.example.com', custom_domain: true }], true]);
});
