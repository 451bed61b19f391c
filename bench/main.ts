import { parseArgs } from 'node:util';
import type { Outcome } from './measure.ts';
import { runInOwnProcess } from './own-process.ts';

interface Benchmark {
  run(): Outcome | Promise<Outcome>;
}

/** Loaded late, since a match needs the `rules` hash, which may not be written yet. */
const withRules = (load: () => Promise<Benchmark>): Benchmark => ({
  async run() {
    await (await import('#tools/rules.ts')).writeRules();
    return (await load()).run();
  },
});

/** With Node's usual heap, a client of 800 sockets stops to collect every few seconds, and times that as the server's delay. */
const ROOMY_HEAP = [
  '--initial-old-space-size=2000',
  '--max-old-space-size=4000',
  '--no-memory-reducer',
  '--expose-gc',
];

const BENCHMARKS = new Map<string, Benchmark>([
  ['load', await import('./load.ts')],
  // So that the other benchmarks load no browser and no bundler.
  ['frame', { run: () => runInOwnProcess('frame/main.ts') }],
  ['overview', { run: () => runInOwnProcess('frame/overview.ts') }],
  ['tick', withRules(() => import('./tick.ts'))],
  ['growth', withRules(() => import('./growth.ts'))],
  ['crowds', await import('./crowds.ts')],
  ['match', withRules(() => import('./match/main.ts'))],
  ['forecast', withRules(() => import('./forecast.ts'))],
  ['slice', withRules(() => import('./room/slice.ts'))],
  ['restore', withRules(() => import('./room/restore.ts'))],
  ['cost', withRules(() => import('./room/cost.ts'))],
  ['experts', withRules(() => import('./room/experts.ts'))],
  ['directory', withRules(() => import('./directory/main.ts'))],
  ['intent', withRules(() => import('./room/intent.ts'))],
  ['rooms', withRules(async () => ({ run: () => runInOwnProcess('room/rooms.ts', ROOMY_HEAP) }))],
]);

const USAGE = `Usage: npm run bench -- [NAME...] [--json]\nNames: ${[...BENCHMARKS.keys()].join(', ')}`;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { json: { type: 'boolean' }, help: { type: 'boolean' } },
  });
  if (values.help) return console.log(USAGE);
  const unknown = positionals.find((name) => !BENCHMARKS.has(name));
  if (unknown) throw new Error(`There is no benchmark "${unknown}".\n${USAGE}`);

  const report: Record<string, object> = {};
  for (const [name, benchmark] of BENCHMARKS) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    const { figures, summary } = await benchmark.run();
    report[name] = figures;
    (values.json ? console.error : console.log)(`${name}: ${summary}`);
  }
  if (values.json) console.log(JSON.stringify(report));
}

try {
  await main();
} catch (error) {
  console.error(`bench: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
