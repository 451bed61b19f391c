// What a player's record says about depth, and the rules that a match was played by.
import { changedHouseRules, STANDARD_HOUSE, type Difficulty, type MatchFormat } from '#sim/ruleset/index.ts';
import { isOnCustomStage } from './feats.ts';
import type { MatchRecord } from './record.ts';

export const depthOf = ({ house }: MatchRecord): number => house?.depth ?? 0;

const hasHouseRules = ({ house }: MatchRecord): boolean =>
  house !== undefined && changedHouseRules(house).length > 0;

export const MATCH_KINDS = ['standard', 'short', 'house'] as const;
export type MatchKind = (typeof MATCH_KINDS)[number];

const KIND_OF_FORMAT: Record<MatchFormat, MatchKind> = { full: 'standard', short: 'short' };

export const kindOf = (record: MatchRecord): MatchKind =>
  hasHouseRules(record) ? 'house' : KIND_OF_FORMAT[(record.house ?? STANDARD_HOUSE).format];

/** One deeper than the deepest win by standard rules, and 0 without such a win. */
export const unlockedDepth = (records: readonly MatchRecord[], difficulty: Difficulty): number =>
  Math.max(
    0,
    ...records
      .filter((record) => record.difficulty === difficulty && record.outcome === 'victory')
      .filter((record) => !hasHouseRules(record) && !isOnCustomStage(record))
      .map((record) => depthOf(record) + 1),
  );

/** Depth 0, and then each that was played. */
export const depthsPlayed = (records: readonly MatchRecord[]): number[] =>
  [...new Set([0, ...records.map(depthOf)])].sort((a, b) => a - b);
