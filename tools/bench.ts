import { parseArgs } from 'node:util';
import { benchGrowth } from './bench/growth.ts';
import { benchTick } from './bench/tick.ts';

interface Benchmark {
  run(): { figures: object; summary: string };
}

const BENCHMARKS = new Map<string, Benchmark>([
  ['load', await import('./bench/load.ts')],
  ['frame', await import('./bench/frame.ts')],
  [
    'tick',
    {
      run() {
        const figures = benchTick();
        const { usPerTick, baselineUsPerTick, ratio, meanEnemies, hits, casts, blocks, kills, digest } =
          figures;
        const cost = `${usPerTick.toFixed(2)} µs a tick, ${ratio.toFixed(2)} times the baseline's ${baselineUsPerTick.toFixed(2)}`;
        const work = `${meanEnemies.toFixed(1)} enemies on average, ${hits} hits, ${casts} casts, ${blocks} blocks, ${kills} kills`;
        return { figures, summary: `${cost}; ${work}; digest ${digest}` };
      },
    },
  ],
  [
    'growth',
    {
      run() {
        const figures = benchGrowth();
        const { few, many, ratio, allocation } = figures;
        const costs = [few, many].map(
          ({ usPerTick, enemies, digest }) =>
            `${usPerTick.toFixed(2)} µs a tick at ${enemies} enemies (digest ${digest})`,
        );
        const { bytesPerTick, meanEnemies, digest } = allocation;
        const bytes = `${bytesPerTick.toFixed(0)} bytes a tick at ${meanEnemies.toFixed(1)} enemies (digest ${digest})`;
        return { figures, summary: `${costs.join(', ')}: ${ratio.toFixed(2)} times; ${bytes}` };
      },
    },
  ],
]);

const USAGE = `Usage: npm run bench -- [NAME...] [--json]\nNames: ${[...BENCHMARKS.keys()].join(', ')}`;

function main(): void {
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
    const { figures, summary } = benchmark.run();
    report[name] = figures;
    (values.json ? console.error : console.log)(`${name}: ${summary}`);
  }
  if (values.json) console.log(JSON.stringify(report));
}

try {
  main();
} catch (error) {
  console.error(`bench: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
