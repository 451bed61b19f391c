import { formatSummary, summarise } from './chaos/summary.ts';
import type { SeedReport } from './chaos/run-seed.ts';
import { parseFlags, runCommand, wholeNumber } from '#cli/command.ts';
import { runOnAllCores } from '#cli/sim/pool.ts';

const USAGE = `Runs the real room on a fake clock, network and store, with seeded faults.

npm run chaos -- [options]
  --seeds N   how many seeds; default 100, or 1 with --seed. More than one must reach every phase, fault and case.
  --seed S    the first seed, which the others count up from; default 1
  --json      print the summary as one line of JSON
  --help`;

const FLAGS = {
  seeds: { type: 'string' },
  seed: { type: 'string' },
  json: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

const MAX_SEED = 0xffff_ffff;
const MAX_SEEDS = 1_000_000;

/** Returns whether all went well. */
async function run(first: number, count: number, asJson: boolean): Promise<boolean> {
  const seeds = Array.from({ length: count }, (_, index) => first + index);
  const summary = summarise(
    await runOnAllCores<number, SeedReport>(new URL('chaos/run-seed.ts', import.meta.url), seeds),
  );
  const print = asJson ? console.error : console.log;
  print(formatSummary(summary));
  const fallsShort = count > 1 && summary.missed.length > 0;
  if (fallsShort) print(`Never reached: ${summary.missed.join(', ')}. Run more seeds.`);
  if (asJson) console.log(JSON.stringify(summary));
  return summary.failures.length === 0 && !fallsShort;
}

await runCommand('chaos', async (args) => {
  const flags = parseFlags(args, FLAGS);
  const first = wholeNumber('seed', flags.seed ?? '1', 0, MAX_SEED);
  const count = wholeNumber('seeds', flags.seeds ?? (flags.seed ? '1' : '100'), 1, MAX_SEEDS);
  if (flags.help) console.log(USAGE);
  else if (!(await run(first, count, flags.json))) process.exitCode = 1;
});
