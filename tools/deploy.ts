// Every argument goes on to `wrangler deploy`.
import { buildSite } from './build.ts';
import { exitCodeOf, startWrangler } from './wrangler.ts';

await buildSite();
process.exitCode = await exitCodeOf(startWrangler(['deploy', ...process.argv.slice(2)], 'inherit'));
