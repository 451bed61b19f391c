import { mkdir } from 'node:fs/promises';
import { extname } from 'node:path';
import { content } from '#data/index.ts';
import { runCommand, SetupError } from './command.ts';
import { formatPools, poolTable, type LeaderDamage } from './sim/leader-damage.ts';
import { parseOptions, USAGE, type SimOptions } from './sim/options.ts';
import { runOnAllCores } from './sim/pool.ts';
import { countContent, formatReport, reportOn } from './sim/report.ts';
import type { MatchOrder, Simulated } from './sim/simulate.ts';

function playAll<Result>(module: string, options: SimOptions): Promise<Result[]> {
  const orders = Array.from({ length: options.matches }, (_, index) => ({
    ...options,
    seed: options.seed + index,
  }));
  // The installed command runs from a build, in which the modules end in .js.
  const url = new URL(module + extname(import.meta.url), import.meta.url);
  return runOnAllCores<MatchOrder, Result>(url, orders);
}

async function measurePools(options: SimOptions): Promise<void> {
  const table = poolTable(await playAll<LeaderDamage | null>('sim/leader-damage', options), options);
  console.log(options.json ? JSON.stringify(table) : formatPools(table));
}

async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch((error: Error) => {
    throw new SetupError(`The folder for --replays cannot be made: ${error.message}`);
  });
}

async function run(options: SimOptions): Promise<void> {
  const print = options.json ? console.error : console.log;
  if (options.replays) await makeFolder(options.replays);
  const played = await playAll<Simulated>('sim/simulate', options);
  const matches = played.map(({ match }) => match);
  for (const { seed, victory, rounds, ticks, digest } of matches) {
    print(
      `seed ${seed}: ${victory ? 'won' : 'lost'}, ${rounds} rounds passed, ${ticks} ticks, digest ${digest}`,
    );
  }
  const wins = matches.filter(({ victory }) => victory).length;
  const winRate = wins / matches.length;
  print(`Won ${wins} of ${matches.length} (${Math.round(winRate * 100)}%).`);
  const seats = played.flatMap((each) => each.seats);
  const report = options.report ? reportOn(seats, content) : undefined;
  if (report) print(formatReport(report));
  if (options.json) console.log(JSON.stringify({ matches, winRate, content: countContent(content), report }));
}

export async function main(args: string[]): Promise<void> {
  const options = parseOptions(args);
  if (options === 'help') console.log(USAGE);
  else await (options.pools ? measurePools : run)(options);
}

if (import.meta.main) await runCommand('sim', main);
