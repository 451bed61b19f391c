import { content } from '#data/index.ts';
import { parseOptions, USAGE, UsageError, type SimOptions } from './sim/options.ts';
import { runOnAllCores } from './sim/pool.ts';
import { countContent, formatReport, reportOn } from './sim/report.ts';
import type { MatchOrder, Simulated } from './sim/simulate.ts';

async function run(options: SimOptions): Promise<void> {
  const print = options.json ? console.error : console.log;
  const orders = Array.from({ length: options.matches }, (_, index) => ({
    ...options,
    seed: options.seed + index,
  }));
  const played = await runOnAllCores<MatchOrder, Simulated>(
    new URL('sim/simulate.ts', import.meta.url),
    orders,
  );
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

try {
  const options = parseOptions(process.argv.slice(2));
  if (options === 'help') console.log(USAGE);
  else await run(options);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`sim: ${error.message}`);
  process.exitCode = 2;
}
