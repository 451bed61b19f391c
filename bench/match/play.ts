// Plays solo matches with the simulator that its argument names, which may be another release's.
import { pathToFileURL } from 'node:url';
import type simulateMatch from '#cli/sim/simulate.ts';
import { digestOf } from '#sim/digest.ts';
import { cpuMs } from '../measure.ts';

const WARM_UP_SEEDS = [101, 102, 103, 104, 105, 106];
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** Means over the matches. `ticks` leaves out rehearsals. */
export interface Played {
  msPerMatch: number;
  rounds: number;
  ticks: number;
  digest: string;
}

const { default: simulate }: { default: typeof simulateMatch } = await import(
  pathToFileURL(process.argv[2] ?? '').href
);

async function play(seeds: readonly number[]): Promise<Played> {
  const start = cpuMs();
  const digests: string[] = [];
  let [rounds, ticks] = [0, 0];
  for (const seed of seeds) {
    const { match } = await simulate({ mode: 'solo', difficulty: 'NORMAL', seats: 1, seed });
    digests.push(match.digest);
    rounds += match.rounds / seeds.length;
    ticks += match.ticks / seeds.length;
  }
  return { msPerMatch: (cpuMs() - start) / seeds.length, rounds, ticks, digest: digestOf(digests) };
}

await play(WARM_UP_SEEDS);
console.log(JSON.stringify(await play(SEEDS)));
