// Fits a challenge's numbers and targets to the wave and the team.
import { offspringOf, sum } from '#sim/battle/output/result.ts';
import type { SpawnSpec } from '#sim/battle/spec.ts';
import { lookup, type OperatorDef } from '#sim/content.ts';
import { draw } from '#sim/match/random.ts';
import type { Occasion } from '#sim/match/rounds/challenges.ts';
import { isFlyer } from '#sim/match/rounds/waves.ts';

/** For rounds up to 4, rounds 5 to 7, and the rest. */
export const byRound = ({ round }: Occasion, early: number, middle: number, late: number): number =>
  round < 5 ? early : round < 8 ? middle : late;

const waveSize = ({ spawns }: Occasion): number => sum(spawns, ({ count }) => count);

export const shareOfWave = (occasion: Occasion, percent: number): number =>
  Math.max(1, Math.round((waveSize(occasion) * percent) / 100));

const lastOf = ({ time, count, interval }: SpawnSpec): number => time + (count - 1) * interval;

/** Game seconds. */
export const lastArrival = ({ spawns }: Occasion): number => Math.ceil(Math.max(0, ...spawns.map(lastOf)));

export const mostlyWalks = (occasion: Occasion): boolean =>
  sum(occasion.spawns, ({ enemyKey, count }) => (isFlyer(occasion.content, enemyKey) ? 0 : count)) * 2 >
  waveSize(occasion);

/** The wave's enemy with the most HP, of those that never become or bring another. */
export function toughestEnemy({ content, spawns }: Occasion): string | undefined {
  const hpOf = (enemyKey: string): number => lookup(content.enemies, enemyKey).stats.hp;
  return spawns
    .map(({ enemyKey }) => enemyKey)
    .filter((enemyKey) => offspringOf(content, enemyKey).length === 0)
    .toSorted((a, b) => hpOf(b) - hpOf(a))[0];
}

/** How many enemies arrive in the `seconds` after the first of a kind. */
export function followersOf({ spawns }: Occasion, enemyKey: string, seconds: number): number {
  const first = spawns.find((spawn) => spawn.enemyKey === enemyKey)?.time ?? Infinity;
  return spawns
    .flatMap(({ time, count, interval }) =>
      Array.from({ length: count }, (_, copy) => time + copy * interval),
    )
    .filter((time) => time > first && time <= first + seconds).length;
}

/** The id of a deployed operator. */
export function drawOperator(
  { content, operators, roll }: Occasion,
  fits: (operator: OperatorDef) => boolean,
): string | undefined {
  return draw(roll, operators, ({ id }) => Number(fits(lookup(content.operators, id))))?.id;
}
