// Plays the matches of the balance report, and writes it into docs/balance.md.
import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { parseFlags, runCommand, wholeNumber } from '#cli/command.ts';
import { runOnAllCores } from '#cli/sim/pool.ts';
import { RULES } from '#data/rules.generated.ts';
import { digestOf } from '#sim/digest.ts';
import { CELLS, type Cell } from './cells.ts';
import type { Played } from './play.ts';
import { report } from './report.ts';

const PAGE = 'docs/balance.md';
const REPORT = /(?<=<!-- report -->\n)[^]*(?=<!-- end of report -->)/;
const CACHE = 'node_modules/.cache/balance';
/** What decides a result besides the rules. */
const PLAYED_BY = ['sim/bot/**/*.ts', 'data/ratings.json', 'cli/sim/simulate.ts', 'tools/balance/play.ts'];
const FLAGS = {
  seed: { type: 'string', default: '2001' },
  matches: { type: 'string', default: '100' },
} as const;

await runCommand('balance', async (args) => {
  const flags = parseFlags(args, FLAGS);
  const first = wholeNumber('seed', flags.seed, 0, 1_000_000);
  const matches = wholeNumber('matches', flags.matches, 1, 10_000);
  const code = globSync(PLAYED_BY)
    .sort()
    .map((file) => readFileSync(file, 'utf8'));
  const folder = `${CACHE}/${digestOf([RULES, code])}`;
  mkdirSync(folder, { recursive: true });
  const orders = Array.from({ length: matches }, (_, index) =>
    CELLS.map((cell) => ({ ...cell, seed: first + index, folder })),
  ).flat();
  const results = await runOnAllCores<Cell, Played>(new URL('play.ts', import.meta.url), orders);
  const resultsOf = (cell: Cell): Played[] => {
    const at = CELLS.findIndex((each) => isDeepStrictEqual(each, cell));
    return results.filter((_, index) => index % CELLS.length === at);
  };
  const method = `Seeds ${first} to ${first + matches - 1} for each figure. Brackets give the 95% interval, and bold marks a miss.`;
  const page = readFileSync(PAGE, 'utf8').replace(REPORT, () => `\n${method}\n\n${report(resultsOf)}\n\n`);
  writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
});
