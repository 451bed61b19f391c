// Hot reload: Vite serves the site, and passes /api and /ws on to `wrangler dev`.
import { mkdirSync } from 'node:fs';
import { createServer } from 'vite';
import { BUILD_DIR, layoutOf } from '#cli/build-layout.ts';
import { runCommand } from '#cli/command.ts';
import { readLocalSettings } from '#cli/local-settings.ts';
import { writeRules } from './rules.ts';
import { exitWhenStopped } from '#cli/stopping.ts';
import { exitCodeOf, startWrangler } from './lib/wrangler.ts';

async function dev(): Promise<void> {
  const { STATE_DIR, variables } = readLocalSettings();
  await writeRules();
  // Wrangler refuses to start without its assets folder.
  mkdirSync(layoutOf(BUILD_DIR).site, { recursive: true });

  const site = await createServer();
  await site.listen();
  const vars = Object.entries(variables).flatMap(([name, value]) => ['--var', `${name}:${value}`]);
  const worker = startWrangler(['dev', '--persist-to', STATE_DIR, ...vars], ['ignore', 'inherit', 'inherit']);
  process.on('exit', () => worker.kill());
  exitWhenStopped();
  console.log(`Redoubt, with hot reload, is at ${site.resolvedUrls?.local[0]}`);

  process.exitCode = await exitCodeOf(worker);
  await site.close();
}

await runCommand('dev', dev);
