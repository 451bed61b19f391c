import { content } from '#data/index.ts';
import { parseOptions, USAGE, UsageError, type SimOptions } from './sim/options.ts';
import { countContent, simulate, type MatchReport } from './sim/simulate.ts';

function run(options: SimOptions): void {
  const print = options.json ? console.error : console.log;
  const matches: MatchReport[] = [];
  for (let index = 0; index < options.matches; index++) {
    const report = simulate(options, options.seed + index, content);
    matches.push(report);
    const { seed, victory, rounds, ticks, digest } = report;
    print(
      `seed ${seed}: ${victory ? 'won' : 'lost'}, ${rounds} rounds passed, ${ticks} ticks, digest ${digest}`,
    );
  }
  const wins = matches.filter(({ victory }) => victory).length;
  const winRate = wins / matches.length;
  print(`Won ${wins} of ${matches.length} (${Math.round(winRate * 100)}%).`);
  if (options.json) console.log(JSON.stringify({ matches, winRate, content: countContent(content) }));
}

try {
  const options = parseOptions(process.argv.slice(2));
  if (options === 'help') console.log(USAGE);
  else run(options);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`sim: ${error.message}`);
  process.exitCode = 2;
}
