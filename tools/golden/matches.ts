// Whole matches of bots. They show that a change which should leave the rules alone has done so.
import { content } from '#data/index.ts';
import { resultDigest } from '#sim/battle/index.ts';
import { playMatch } from '#sim/bot/play.ts';
import { digestOf } from '#sim/digest.ts';
import { resultView } from '#sim/match/index.ts';
import { DIFFICULTIES } from '#sim/ruleset/index.ts';
import { botMatch, styleOf, type MatchOrder } from '#cli/sim/simulate.ts';
import type { GoldenRecords } from './records.ts';

const ORDERS: MatchOrder[] = [
  ...DIFFICULTIES.flatMap((difficulty, index): MatchOrder[] => [
    { mode: 'solo', difficulty, seats: 1, seed: 1 },
    { mode: 'coop', difficulty, seats: 4 - (index % 3), seed: 2 },
  ]),
  // It reaches the Hidden Core.
  { mode: 'solo', difficulty: 'NORMAL', seats: 1, seed: 3, style: { level: 'expert' } },
  { mode: 'solo', difficulty: 'NORMAL', seats: 1, seed: 4, style: { level: 'novice' } },
];

/** The digest covers every intent, every battle's result and how each seat ended. */
function playGoldenMatch(order: MatchOrder): string {
  const match = botMatch(order);
  const battles = playMatch(match, content, styleOf(order)).map(resultDigest);
  const digest = digestOf([match.log, battles, resultView(match, content, 0)?.players]);
  return `${digest} ${match.reason} in round ${match.round}, ${battles.length} battles`;
}

const nameOf = ({ mode, difficulty, seats, seed, style }: MatchOrder): string =>
  `${mode} ${difficulty}, seats ${seats}, seed ${seed}${style ? `, ${style.level}` : ''}`;

export const goldenMatches = (): GoldenRecords =>
  Object.fromEntries(ORDERS.map((order) => [nameOf(order), playGoldenMatch(order)]));
