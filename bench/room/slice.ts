// The longest that one event keeps a room from answering, in matches of one human and three bots.
import { digestOf } from '#sim/digest.ts';
import { baselineTickMs, median, type Outcome } from '../measure.ts';
import { playToEnd, startTable } from './table.ts';

const SEEDS = [1, 2, 3];
/** A seed gives the same events every time, so each is timed this often, and its median counts. */
const RUNS = 3;

function timeMatches(): { times: number[]; baselineMs: number[]; digest: string } {
  const played = SEEDS.map((seed) => {
    const table = startTable(1, seed);
    return { digest: playToEnd(table), events: table.room.meter.events, baselineMs: baselineTickMs() };
  });
  return {
    times: played.flatMap(({ events }) => events.map(({ cpuMs }) => cpuMs)),
    baselineMs: played.map(({ baselineMs }) => baselineMs),
    digest: digestOf(played.map(({ digest, events }) => [digest, events.map(({ name }) => name)])),
  };
}

export function run(): Outcome {
  const first = timeMatches();
  const runs = [first, ...Array.from({ length: RUNS - 1 }, timeMatches)];
  const { digest } = first;
  if (runs.some((other) => other.digest !== digest)) throw new Error('Two runs of the same seeds differ');

  const medians = first.times.map((_, event) => median(runs.map(({ times }) => times[event] ?? NaN)));
  const longestMs = Math.max(...medians);
  const baselineUsPerTick = median(runs.flatMap(({ baselineMs }) => baselineMs)) * 1000;
  const baselineTicks = (longestMs * 1000) / baselineUsPerTick;
  // In the first run the code is still being compiled.
  const coldMs = Math.max(...first.times);
  return {
    figures: { longestMs, baselineTicks, baselineUsPerTick, coldMs, events: medians.length, digest },
    summary: `the longest of ${medians.length} events takes ${longestMs.toFixed(1)} ms, or ${baselineTicks.toFixed(0)} baseline ticks of ${baselineUsPerTick.toFixed(2)} µs (${coldMs.toFixed(1)} ms in the first run); digest ${digest}`,
  };
}
