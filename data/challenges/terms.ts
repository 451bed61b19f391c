// Fits a challenge's numbers and targets to the wave and the team.
import { offspringOf, sum } from '#sim/battle/output/result.ts';
import { lookup, type Profession } from '#sim/content.ts';
import { draw } from '#sim/match/random.ts';
import type { ChallengeDef, Occasion } from '#sim/match/rounds/challenges.ts';
import { isFlyer } from '#sim/match/rounds/waves.ts';

type Terms = ReturnType<ChallengeDef['terms']>;

const FIGHTERS: readonly Profession[] = ['guard', 'sniper', 'caster'];

/** For rounds up to 4, rounds 5 to 7, and the rest. */
export const byRound = ({ round }: Occasion, early: number, middle: number, late: number): number =>
  round < 5 ? early : round < 8 ? middle : late;

const waveSize = ({ spawns }: Occasion): number => sum(spawns, ({ count }) => count);

export const shareOfWave = (occasion: Occasion, percent: number): number =>
  Math.max(1, Math.round((waveSize(occasion) * percent) / 100));

/** Game seconds. */
const arrivals = ({ spawns }: Occasion): number[] =>
  spawns.flatMap(({ time, count, interval }) =>
    Array.from({ length: count }, (_, copy) => time + copy * interval),
  );

export const lastArrival = (occasion: Occasion): number => Math.ceil(Math.max(0, ...arrivals(occasion)));

export const mostlyWalks = (occasion: Occasion): boolean =>
  sum(occasion.spawns, ({ enemyKey, count }) => (isFlyer(occasion.content, enemyKey) ? 0 : count)) * 2 >
  waveSize(occasion);

/** The wave's enemy with the most HP, of those that never become or bring another. */
export function aboutToughest({ content, spawns }: Occasion, amount: number): Terms {
  const hpOf = (enemyKey: string): number => lookup(content.enemies, enemyKey).stats.hp;
  const [enemyKey] = spawns
    .map((spawn) => spawn.enemyKey)
    .filter((id) => offspringOf(content, id).length === 0)
    .sort((a, b) => hpOf(b) - hpOf(a));
  return enemyKey ? { amount, enemyKey } : null;
}

/** The toughest, if another enemy arrives within `seconds` of the first of its kind. */
export function aboutFollowedEnemy(occasion: Occasion, seconds: number): Terms {
  const terms = aboutToughest(occasion, 0);
  const first = occasion.spawns.find(({ enemyKey }) => enemyKey === terms?.enemyKey)?.time ?? Infinity;
  return arrivals(occasion).some((time) => time > first && time <= first + seconds) ? terms : null;
}

/** One of the deployed operators whose job is to deal damage. */
export function aboutFighter({ content, operators, roll }: Occasion, amount: number): Terms {
  const fighters = operators.filter(({ id }) =>
    FIGHTERS.includes(lookup(content.operators, id).branch.profession),
  );
  const operatorId = draw(roll, fighters)?.id;
  return operatorId ? { amount, operatorId } : null;
}
