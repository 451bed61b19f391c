import { content } from '#data/index.ts';
import { listen } from '#sim/battle/tick/hooks.ts';
import { advanceBattle, battleResult, createBattle, resultDigest } from '#sim/battle/index.ts';
import type { BattleSpec } from '#sim/battle/spec.ts';
import { crowdedScene } from './crowded-scene.ts';
import { baselineTickMs, cpuMs, median, type Outcome } from './measure.ts';
import { leaderScenes, nightScenes } from './played-scenes.ts';

const RUNS = 5;
/** Of each scene in one run, and once before to warm up. */
const BATTLES = { crowded: 25, played: 4 };
const MOST_TIMES = { crowded: 2, leader: 4, night: 4 };
const LEAST_WORK = {
  crowded: { ticks: 3600, meanEnemies: 70, hits: 1500, casts: 25, blocks: 25, kills: 25 },
  played: { ticks: 300, meanEnemies: 1, hits: 100, casts: 5, blocks: 0, kills: 0 },
};

type Work = typeof LEAST_WORK.crowded & { digest: string };

interface Scene extends Work {
  name: string;
  usPerTick: number;
  baselineUsPerTick: number;
  ratio: number;
}

/** The cost of a tick in each kind of scene, beside that of a plain loop with no rules. The dearest of a kind counts. */
export function run(): Outcome {
  const crowded = timeScenes([crowdedScene], 'crowded');
  const [leaders, nights] = [leaderScenes(), nightScenes()];
  const kinds = {
    crowded,
    leader: timeScenes(leaders, 'played'),
    night: timeScenes(nights, 'played'),
    // As in a long match, the engine has by now been compiled for many kinds of unit and effect.
    crowdedAfterMatches: timeScenes([crowdedScene], 'crowded'),
  };
  const lines = [
    ...(['crowded', 'leader', 'night'] as const).map((kind) => describe(kind, kinds[kind], MOST_TIMES[kind])),
    describe('crowded, after the others', kinds.crowdedAfterMatches),
  ];
  return { figures: kinds, summary: `the median of ${RUNS} runs\n  ${lines.join('\n  ')}` };
}

function describe(kind: string, scenes: readonly Scene[], mostTimes?: number): string {
  const dearest = scenes.reduce((most, scene) => (scene.ratio > most.ratio ? scene : most));
  const { name, usPerTick, baselineUsPerTick, ratio, ticks, meanEnemies, hits, casts, kills, digest } =
    dearest;
  const which = scenes.length > 1 ? ` (${name}, the dearest of ${scenes.length})` : '';
  const cost = `${usPerTick.toFixed(2)} µs a tick, ${ratio.toFixed(2)} times the baseline's ${baselineUsPerTick.toFixed(2)}`;
  const done = `${ticks} ticks, ${meanEnemies.toFixed(1)} enemies on average, ${hits} hits, ${casts} casts, ${kills} kills`;
  const target = mostTimes ? `, and the target is ${mostTimes}` : '';
  return `${kind}${which}: ${cost}${target}; ${done}; digest ${digest}`;
}

/** Each run has its own baseline, so that a slow spell of the machine counts on both sides. */
function timeScenes(specs: readonly BattleSpec[], origin: keyof typeof LEAST_WORK): Scene[] {
  const scenes = specs.map((spec) => ({
    spec,
    work: requireWork(spec, LEAST_WORK[origin]),
    samples: [] as number[],
  }));
  const baselines: number[] = [];
  for (const { spec, work } of scenes) timeBattles(spec, work.digest, BATTLES[origin]);
  while (baselines.length < RUNS) {
    baselines.push(baselineTickMs() * 1000);
    for (const { spec, work, samples } of scenes)
      samples.push(timeBattles(spec, work.digest, BATTLES[origin]));
  }
  return scenes.map(({ spec, work, samples }) => ({
    name: spec.bossId ?? spec.fieldId,
    usPerTick: median(samples),
    baselineUsPerTick: median(baselines),
    ratio: median(samples.map((sample, run) => sample / (baselines[run] ?? NaN))),
    ...work,
  }));
}

/** Counts what happens in a scene, in a run that is not timed, and refuses one that is too easy. */
export function requireWork(spec: BattleSpec, leastWork = LEAST_WORK.crowded): Work {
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

  for (const [name, least] of Object.entries(leastWork)) {
    const done = work[name as keyof typeof work];
    if (done < least)
      throw new Error(`The scene is too easy: ${name} is ${done}, and must be at least ${least}`);
  }
  return { ...work, digest: resultDigest(result) };
}

/** The mean CPU time of a tick in µs, with no set-up. */
function timeBattles(spec: BattleSpec, digest: string, count: number): number {
  let [elapsed, ticks] = [0, 0];
  for (let played = 0; played < count; played++) {
    const battle = createBattle(spec, content);
    const start = cpuMs();
    ticks += advanceBattle(battle, Infinity);
    elapsed += cpuMs() - start;
    if (resultDigest(battleResult(battle)) !== digest)
      throw new Error('A timed run differs from the counted one');
  }
  return (elapsed * 1000) / ticks;
}
