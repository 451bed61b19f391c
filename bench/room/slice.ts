// The longest that one event keeps a room from answering, in matches of one human and three experts.
import { digestOf } from '#sim/digest.ts';
import { baselineTickMs, median, type Outcome } from '../measure.ts';
import { playToEnd, playUntil, startTable, viewOf, type Table } from './table.ts';

const SEEDS = [1, 2, 3];
/** A seed gives the same events every time, so each is timed this often, and its median counts. */
const RUNS = 3;
const MOST_TICKS = 8000;
const HOUR_MS = 3_600_000;

/** Up to the result, with every prep timed and the bots' turns put off past its deadline. */
export function playHurried(table: Table): void {
  const { room } = table;
  playUntil(table, ({ phase }) => phase === 'ROUND_START');
  room.edit(({ play }) => void (play && (play.match.untimed = false)));
  for (;;) {
    const { phase, deadline } = viewOf(playUntil(table, ({ phase }) => ['PREP', 'RESULT'].includes(phase)));
    if (phase === 'RESULT') return;
    room.edit(({ play }) => play?.botTurns.forEach((botTurn) => (botTurn.at += HOUR_MS)));
    playUntil(table, ({ phase }) => phase !== 'PREP');
    if (room.now < deadline || deadline === 0) throw new Error('A prep ended before its deadline');
  }
}

function timeMatches(hurried: boolean): { times: number[]; baselineMs: number[]; digest: string } {
  const played = SEEDS.map((seed) => {
    const table = startTable(1, seed, undefined, 'expert');
    if (hurried) playHurried(table);
    return { digest: playToEnd(table), events: table.room.meter.events, baselineMs: baselineTickMs() };
  });
  return {
    times: played.flatMap(({ events }) => events.map(({ cpuMs }) => cpuMs)),
    baselineMs: played.map(({ baselineMs }) => baselineMs),
    digest: digestOf(played.map(({ digest, events }) => [digest, events.map(({ name }) => name)])),
  };
}

function longestEvent(hurried: boolean): Outcome {
  const first = timeMatches(hurried);
  const runs = [first, ...Array.from({ length: RUNS - 1 }, () => timeMatches(hurried))];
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

export function run(): Outcome {
  const [inTime, hurried] = [longestEvent(false), longestEvent(true)];
  return {
    figures: { inTime: inTime.figures, hurried: hurried.figures },
    summary: `the target is ${MOST_TICKS} baseline ticks\n  in time: ${inTime.summary}\n  hurried: ${hurried.summary}`,
  };
}
