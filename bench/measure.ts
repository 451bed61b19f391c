import { measureBaseline } from './baseline.mjs';

/** What a benchmark gives: `figures` for `--json`, and a line for people. */
export interface Outcome {
  figures: object;
  summary: string;
}

const BASELINE = { ticksPerRun: 3600, warmUpRuns: 10, runs: 21 };

/** The time that this thread has spent running, which other programs on the machine do not add to. */
export function cpuMs(): number {
  // Linux brings a thread's count up to date only when asked for the whole process's.
  process.cpuUsage();
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

export function percentile(samples: readonly number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1] ?? NaN;
}

export const median = (samples: readonly number[]): number => percentile(samples, 50);

/** On the same clock as `cpuMs`. */
export function baselineTickMs(): number {
  const { ticksPerRun, warmUpRuns, runs } = BASELINE;
  measureBaseline(1);
  const start = cpuMs();
  measureBaseline(runs);
  return (cpuMs() - start) / ((warmUpRuns + runs) * ticksPerRun);
}
