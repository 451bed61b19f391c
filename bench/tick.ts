import { content } from '#data/index.ts';
import { listen } from '#sim/battle/tick/hooks.ts';
import { advanceBattle, battleResult, createBattle, resultDigest } from '#sim/battle/index.ts';
import type { BattleSpec } from '#sim/battle/spec.ts';
import { measureBaseline } from './baseline.mjs';
import { crowdedScene } from './crowded-scene.ts';
import { median, type Outcome } from './measure.ts';

const WARM_UP_RUNS = 10;
const RUNS = 41;
const LEAST_WORK = { ticks: 3600, meanEnemies: 70, hits: 1500, casts: 25, blocks: 25, kills: 25 };

type Work = typeof LEAST_WORK & { digest: string };

/** The median cost of a tick of the crowded scene, beside that of a plain loop with no rules. */
export function run(): Outcome {
  const work = requireWork(crowdedScene);
  const baselineUsPerTick = measureBaseline(RUNS).usPerTick;
  const samples = Array.from({ length: WARM_UP_RUNS + RUNS }, () => timeRun(work.digest)).slice(WARM_UP_RUNS);
  const usPerTick = median(samples);
  const ratio = usPerTick / baselineUsPerTick;
  const { meanEnemies, hits, casts, blocks, kills, digest } = work;
  const cost = `${usPerTick.toFixed(2)} µs a tick, ${ratio.toFixed(2)} times the baseline's ${baselineUsPerTick.toFixed(2)}`;
  const done = `${meanEnemies.toFixed(1)} enemies on average, ${hits} hits, ${casts} casts, ${blocks} blocks, ${kills} kills`;
  return {
    figures: { usPerTick, baselineUsPerTick, ratio, ...work },
    summary: `${cost}; ${done}; digest ${digest}`,
  };
}

/** Counts what happens in a scene, in a run that is not timed, and refuses one that is too easy. */
export function requireWork(spec: BattleSpec): Work {
  const battle = createBattle(spec, content);
  const counts = { hits: 0, casts: 0, blocks: 0, enemyTicks: 0 };
  for (const field of battle.fields) {
    listen(field, field.hooks, 'damaged', () => counts.hits++);
    listen(field, field.hooks, 'skillStart', () => counts.casts++);
    listen(field, field.hooks, 'blocked', () => counts.blocks++);
    listen(field, field.hooks, 'tick', () => (counts.enemyTicks += field.enemiesAlive));
  }
  const ticks = advanceBattle(battle, Infinity);
  const result = battleResult(battle);
  const { enemyTicks, ...events } = counts;
  const work = { meanEnemies: enemyTicks / ticks, ticks, ...events, kills: result.killed };

  for (const [name, least] of Object.entries(LEAST_WORK)) {
    const done = work[name as keyof typeof work];
    if (done < least)
      throw new Error(`The scene is too easy: ${name} is ${done}, and must be at least ${least}`);
  }
  return { ...work, digest: resultDigest(result) };
}

function timeRun(digest: string): number {
  const battle = createBattle(crowdedScene, content);
  const start = performance.now();
  const ticks = advanceBattle(battle, Infinity);
  const elapsed = performance.now() - start;
  if (resultDigest(battleResult(battle)) !== digest)
    throw new Error('A timed run differs from the counted one');
  return (elapsed * 1000) / ticks;
}
