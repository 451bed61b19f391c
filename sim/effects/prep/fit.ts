import { fullRoundOf, leaderRoundOf, type Ruleset } from '../../ruleset/index.ts';
import type { PrepEffect } from './prep-effect.ts';

/** False if its text counts on rounds that the match skips: one that it names, or those whose income it sets. */
export function fitsRuleset({ lastRoundNamed = 0, incomes = [] }: PrepEffect, ruleset: Ruleset): boolean {
  const skipsRounds = fullRoundOf(ruleset, leaderRoundOf(ruleset)) > leaderRoundOf(ruleset);
  return !skipsRounds || (lastRoundNamed <= leaderRoundOf(ruleset) && incomes.length === 0);
}
