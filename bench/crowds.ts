// Every kind of enemy in the largest crowd that a field holds, to find work that grows faster than the crowd.
import { content } from '#data/index.ts';
import { advanceBattle, battleResult, createBattle, resultDigest } from '#sim/battle/index.ts';
import { UNSCALED, type BattleSpec } from '#sim/battle/spec.ts';
import { ticksFor } from '#sim/battle/tick/time.ts';
import { digestOf } from '#sim/digest.ts';
import { cpuMs, median, type Outcome } from './measure.ts';
import { steadyCrowd } from './steady-crowd.ts';

const CROWDS = { few: 150, many: 600 };
/** Long enough for the slowest ability that repeats. */
const SECONDS = { gathering: 4, timed: 16 };
const PLAIN = 'husk';
/** The dearest are timed again, and their least time counts. */
const SHORTLIST = { size: 8, runs: 3 };
const SHOWN = 3;

/** Times the kind's own speed. Those that stand do so on the gates. */
const SPEEDS = { standing: 0, walking: 2 };
type Gait = keyof typeof SPEEDS;

interface Growth {
  enemyKey: string;
  fewUs: number;
  manyUs: number;
  digest: string;
}

/** One kind, which never dies, comes through both gates against the board of the crowded scene. */
export function crowdOf(enemyKey: string, enemies: number, gait: Gait): BattleSpec {
  const steady = steadyCrowd(enemies);
  const count = enemies / steady.routes.length;
  const mods = { ...UNSCALED, hp: 1e6, atk: 1 / enemies, speed: SPEEDS[gait] };
  const interval = SECONDS.gathering / count;
  return {
    ...steady,
    timeLimit: SECONDS.gathering + SECONDS.timed,
    spawns: steady.routes.map((_, routeIndex) => ({ time: 0, enemyKey, routeIndex, count, interval, mods })),
  };
}

function timeTick(spec: BattleSpec): { us: number; digest: string } {
  const battle = createBattle(spec, content);
  advanceBattle(battle, ticksFor(SECONDS.gathering));
  const start = cpuMs();
  // The last tick is left out, as the time-out takes every enemy off the field.
  const ticks = advanceBattle(battle, ticksFor(SECONDS.timed) - 1);
  const us = ((cpuMs() - start) * 1000) / Math.max(1, ticks);
  advanceBattle(battle, Infinity);
  return { us, digest: resultDigest(battleResult(battle)) };
}

function growthOf(enemyKey: string, gait: Gait, runs = 1): Growth {
  const [few = [], many = []] = [CROWDS.few, CROWDS.many].map((enemies) =>
    Array.from({ length: runs }, () => timeTick(crowdOf(enemyKey, enemies, gait))),
  );
  const least = (timings: typeof few): number => Math.min(...timings.map(({ us }) => us));
  return {
    enemyKey,
    fewUs: least(few),
    manyUs: least(many),
    digest: digestOf([few[0]?.digest, many[0]?.digest]),
  };
}

const dearestFirst = (a: Growth, b: Growth): number => b.manyUs - a.manyUs;

function sweep(gait: Gait): Outcome {
  growthOf(PLAIN, gait, SHORTLIST.runs);
  const all = [...content.enemies.keys()].map((enemyKey) => growthOf(enemyKey, gait));
  const digest = digestOf(all.map((growth) => growth.digest));
  const plain = growthOf(PLAIN, gait, SHORTLIST.runs);
  const dearest = all
    .toSorted(dearestFirst)
    .slice(0, SHORTLIST.size)
    .map(({ enemyKey }) => growthOf(enemyKey, gait, SHORTLIST.runs))
    .sort(dearestFirst);
  const medianUs = median(all.map(({ manyUs }) => manyUs));
  const costs = [plain, ...dearest.slice(0, SHOWN)].map(
    ({ enemyKey, fewUs, manyUs }) => `${enemyKey} ${manyUs.toFixed(0)} µs (${(manyUs / fewUs).toFixed(1)}x)`,
  );
  return {
    figures: { plain, medianUs, dearest, all, digest },
    summary: `${gait}: median of ${all.length} kinds ${medianUs.toFixed(0)} µs, ${costs.join(', ')}; digest ${digest}`,
  };
}

export function run(): Outcome {
  const [standing, walking] = [sweep('standing'), sweep('walking')];
  return {
    figures: { standing: standing.figures, walking: walking.figures },
    summary: `a tick of ${CROWDS.many} enemies, and its ratio to ${CROWDS.few}\n  ${standing.summary}\n  ${walking.summary}`,
  };
}
