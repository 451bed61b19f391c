// Plays the matches of the balance report, and writes it into docs/balance.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { parseFlags, runCommand, wholeNumber } from '#cli/command.ts';
import { runOnAllCores } from '#cli/sim/pool.ts';
import { CELLS, type Cell } from './cells.ts';
import type { Played } from './play.ts';
import { report } from './report.ts';

const PAGE = 'docs/balance.md';
const REPORT = /(?<=<!-- report -->\n)[^]*(?=<!-- end of report -->)/;
const FLAGS = {
  seed: { type: 'string', default: '1001' },
  matches: { type: 'string', default: '100' },
} as const;

await runCommand('balance', async (args) => {
  const flags = parseFlags(args, FLAGS);
  const first = wholeNumber('seed', flags.seed, 0, 1_000_000);
  const matches = wholeNumber('matches', flags.matches, 1, 10_000);
  const orders = CELLS.flatMap((cell) =>
    Array.from({ length: matches }, (_, index) => ({ ...cell, seed: first + index })),
  );
  const results = await runOnAllCores<Cell, Played>(new URL('play.ts', import.meta.url), orders);
  const resultsOf = (cell: Cell): Played[] => {
    const start = matches * CELLS.findIndex((each) => isDeepStrictEqual(each, cell));
    return results.slice(start, start + matches);
  };
  const method = `Seeds ${first} to ${first + matches - 1} for each figure. Brackets give the 95% interval, and bold marks a miss.`;
  const page = readFileSync(PAGE, 'utf8').replace(REPORT, () => `\n${method}\n\n${report(resultsOf)}\n\n`);
  writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
});
