import { GCProfiler, getHeapStatistics } from 'node:v8';
import { content } from '#data/index.ts';
import { advanceBattle, battleResult, createBattle, resultDigest } from '#sim/battle/index.ts';
import { ticksFor } from '#sim/battle/tick/time.ts';
import { crowdedScene } from './crowded-scene.ts';
import { cpuMs, type Outcome } from './measure.ts';
import { CROWD_SECONDS, steadyCrowd } from './steady-crowd.ts';
import { requireWork } from './tick.ts';

const CROWDS = { few: 60, many: 600 };
const RUNS = 15;

interface Timing {
  enemies: number;
  usPerTick: number;
  digest: string;
}

/** The least CPU time of a tick in a small and a large crowd, and what a tick of the crowded scene allocates. */
export function run(): Outcome {
  // In turns, so that a busy spell of the machine slows both.
  const runs = Array.from({ length: RUNS }, () => ({
    few: timeCrowd(CROWDS.few),
    many: timeCrowd(CROWDS.many),
  }));
  const few = bestOf(runs.map((run) => run.few));
  const many = bestOf(runs.map((run) => run.many));
  const { meanEnemies, digest } = requireWork(crowdedScene);
  // The first runs allocate more, until the engine has compiled the tick.
  const bytesPerTick = Math.min(...Array.from({ length: RUNS }, () => weighCrowdedScene(digest)));
  const ratio = many.usPerTick / few.usPerTick;
  const figures = { few, many, ratio, allocation: { meanEnemies, bytesPerTick, digest } };
  const costs = [few, many].map(
    ({ usPerTick, enemies, digest }) =>
      `${usPerTick.toFixed(2)} µs a tick at ${enemies} enemies (digest ${digest})`,
  );
  const bytes = `${bytesPerTick.toFixed(0)} bytes a tick at ${meanEnemies.toFixed(1)} enemies (digest ${digest})`;
  return { figures, summary: `${costs.join(', ')}: ${ratio.toFixed(2)} times; ${bytes}` };
}

function bestOf(timings: Timing[]): Timing {
  if (new Set(timings.map(({ digest }) => digest)).size > 1) throw new Error('Two runs of one scene differ');
  return timings.reduce((best, next) => (next.usPerTick < best.usPerTick ? next : best));
}

/** Refuses a crowd that has thinned, or a board that has fallen. */
export function timeCrowd(enemies: number): Timing {
  const battle = createBattle(steadyCrowd(enemies), content);
  advanceBattle(battle, ticksFor(CROWD_SECONDS.gathering));
  const start = cpuMs();
  // The last tick is left out, as the time-out takes every enemy off the field.
  const ticks = advanceBattle(battle, ticksFor(CROWD_SECONDS.steady) - 1);
  const usPerTick = ((cpuMs() - start) * 1000) / ticks;
  const steady = battle.fields.every(
    ({ enemiesAlive, players }) => enemiesAlive === enemies && players[0].tally.deaths === 0,
  );
  if (!steady)
    throw new Error(`The crowd of ${enemies} is not steady: an enemy is missing, or an operator fell`);
  advanceBattle(battle, Infinity);
  return { enemies, usPerTick, digest: resultDigest(battleResult(battle)) };
}

/** Bytes a tick: what the heap gained, and what was collected meanwhile. */
function weighCrowdedScene(digest: string): number {
  const battle = createBattle(crowdedScene, content);
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  const ticks = advanceBattle(battle, Infinity);
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics)
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  if (resultDigest(battleResult(battle)) !== digest)
    throw new Error('A weighed run differs from the counted one');
  return bytes / ticks;
}
