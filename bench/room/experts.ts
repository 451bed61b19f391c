// What a room spends on three experts, against three regulars. Bots work only in alarms.
import type { BotLevel } from '#sim/ruleset/index.ts';
import { playToEnd, startTable } from './table.ts';
import type { Outcome } from '../measure.ts';

const SEEDS = [1, 2, 3];
const MOST_TIMES = 3;

function alarmsOf(level: BotLevel, seed: number): number[] {
  const table = startTable(1, seed, undefined, level);
  playToEnd(table);
  return table.room.meter.events.flatMap(({ name, cpuMs }) => (name === 'alarm' ? cpuMs : []));
}

export function run(): Outcome {
  // To warm up.
  alarmsOf('expert', 0);
  const [regular = 0, expert = 0] = (['regular', 'expert'] as const).map(
    (level) =>
      SEEDS.flatMap((seed) => alarmsOf(level, seed)).reduce((sum, ms) => sum + ms, 0) / SEEDS.length / 1000,
  );
  const times = expert / regular;
  const summary = `three experts take ${expert.toFixed(1)} s of alarms a match, and three regulars ${regular.toFixed(1)} s: ${times.toFixed(2)}x, of at most ${MOST_TIMES}`;
  return { figures: { regular, expert, times }, summary };
}
