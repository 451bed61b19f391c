// A run in a few figures, and many runs as a spread.
import { runBattle, sum, type BattleResult, type BattleSpec } from '#sim/battle/index.ts';
import type { Content } from '#sim/content.ts';
import { countedLeaks, hashOf } from '#sim/match/index.ts';
import { withSeed } from '../scenario/scenario.ts';

export const SPREAD_RUNS = 100;
const MOST_BINS = 8;

export interface Outcome extends Pick<
  BattleResult,
  'time' | 'reason' | 'killed' | 'bossHpLeft' | 'teamLpLeft'
> {
  seed: number;
  leaks: number;
  knockOuts: number;
  damage: number;
}

/** The runs whose leaks lie from `from` to `to`, both included. */
export interface Bin {
  from: number;
  to: number;
  runs: number;
}

export interface Spread {
  bins: Bin[];
  meanLeaks: number;
  /** Runs with no leak, or against a leader, those that defeat it. */
  held: number;
  /** By the leader's HP left, then by leaks. Null if no run differs in those. */
  extremes: { best: Outcome; worst: Outcome } | null;
}

export function outcomeOf({ seed }: BattleSpec, result: BattleResult): Outcome {
  const { time, reason, killed, bossHpLeft, teamLpLeft } = result;
  const players = Object.values(result.perPlayer);
  return {
    ...{ seed, time, reason, killed, bossHpLeft, teamLpLeft },
    leaks: sum(players, countedLeaks),
    knockOuts: sum(players, ({ deaths }) => deaths),
    damage: sum(players, ({ damageDealt }) => damageDealt),
  };
}

export const isHeld = ({ leaks, reason, bossHpLeft }: Outcome): boolean =>
  bossHpLeft === null ? leaks === 0 : reason === 'cleared';

/** The scenario's own seed comes first. The others are hashed, as close seeds begin with close draws. */
export function* seedOutcomes(content: Content, spec: BattleSpec, runs = SPREAD_RUNS): Generator<Outcome> {
  for (let run = 0; run < runs; run++) {
    const seeded = withSeed(spec, run === 0 ? spec.seed : hashOf(`${spec.seed}:${run}`));
    yield outcomeOf(seeded, runBattle(seeded, content));
  }
}

const byHarm = (a: Outcome, b: Outcome): number =>
  (a.bossHpLeft ?? 0) - (b.bossHpLeft ?? 0) || a.leaks - b.leaks;

export function spreadOf(outcomes: readonly Outcome[]): Spread | null {
  const ranked = outcomes.toSorted(byHarm);
  const [best, worst] = [ranked[0], ranked.at(-1)];
  if (!best || !worst) return null;
  const counts = outcomes.map(({ leaks }) => leaks);
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  const span = most - fewest + 1;
  const width = Math.ceil(span / MOST_BINS);
  const bins = Array.from({ length: Math.ceil(span / width) }, (_, index) => {
    const from = fewest + index * width;
    const to = Math.min(most, from + width - 1);
    return { from, to, runs: counts.filter((leaks) => leaks >= from && leaks <= to).length };
  });
  const meanLeaks = sum(outcomes, ({ leaks }) => leaks) / outcomes.length;
  const extremes = byHarm(best, worst) < 0 ? { best, worst } : null;
  return { bins, meanLeaks, held: outcomes.filter(isHeld).length, extremes };
}
