// The CPU time of a regular bot's solo match, against that of the release that the target names.
import { join, resolve } from 'node:path';
import { median, type Outcome } from '../measure.ts';
import { runInOwnProcess } from '../own-process.ts';
import { RELEASED, releasedFolder } from '../released.ts';
import type { Played } from './play.ts';

const RUNS = 3;
const MOST_TIMES = 0.6;

const play = (simulator: string): Played => runInOwnProcess<Played>('match/play.ts', [], [simulator]);

function medianOf(runs: Played[]): Played {
  const [first] = runs;
  if (!first || runs.some(({ digest }) => digest !== first.digest))
    throw new Error('Two runs of the same seeds differ');
  return { ...first, msPerMatch: median(runs.map(({ msPerMatch }) => msPerMatch)) };
}

const describe = ({ msPerMatch, rounds, ticks, digest }: Played): string =>
  `${msPerMatch.toFixed(0)} ms (${rounds.toFixed(1)} rounds, ${ticks.toFixed(0)} ticks, digest ${digest})`;

export function run(): Outcome {
  const ours = resolve(import.meta.dirname, '../../cli/sim/simulate.ts');
  const theirs = join(releasedFolder(), 'tools/sim/simulate.ts');
  // In turns, so that a busy spell of the machine slows both.
  const runs = Array.from({ length: RUNS }, () => ({ released: play(theirs), now: play(ours) }));
  const now = medianOf(runs.map((run) => run.now));
  const released = medianOf(runs.map((run) => run.released));
  const times = now.msPerMatch / released.msPerMatch;
  return {
    figures: { now, released, times },
    summary: `${describe(now)}, and in ${RELEASED.version} ${describe(released)}: ${times.toFixed(2)}x, and the target is ${MOST_TIMES}`,
  };
}
