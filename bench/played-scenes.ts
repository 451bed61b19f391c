// Battles at their real strength: the specs that bots meet late in a match, with the teams that they built.
import { botMatch, type MatchOrder } from '#cli/sim/simulate.ts';
import { content } from '#data/index.ts';
import type { BattleSpec } from '#sim/battle/spec.ts';
import { playMatch, playSeat } from '#sim/bot/index.ts';
import { advance, living, pendingSpecs, type MatchState } from '#sim/match/index.ts';
import { leaderRoundOf, STANDARD_HOUSE } from '#sim/ruleset/index.ts';

const ORDER = { mode: 'coop', difficulty: 'NORMAL', seats: 4, seed: 1 } as const satisfies MatchOrder;

/** LP is topped up between rounds, so that all four seats get there. */
function prepOf(match: MatchState, round: number): MatchState {
  const startingLp = 30;
  playMatch(match, content, {}, () => {
    if (match.phase === 'ROUND_START') for (const player of match.players) player.lp = startingLp;
    return match.phase === 'PREP' && match.round === round;
  });
  if (match.phase !== 'PREP' || living(match).length < ORDER.seats)
    throw new Error(`The bots did not all reach round ${round}`);
  return match;
}

function battlesAfter(match: MatchState): BattleSpec[] {
  for (const { playerId } of match.players) playSeat(match, content, playerId);
  if (match.phase === 'PREP') advance(match, content);
  return pendingSpecs(match);
}

/** One team of four against each leader that can end a match, on two fields. */
export function leaderScenes(): BattleSpec[] {
  const match = botMatch(ORDER);
  prepOf(match, leaderRoundOf(match.ruleset));
  return [...content.leaders.keys()].flatMap((leaderId) =>
    battlesAfter(structuredClone({ ...match, setup: { ...match.setup, leaderId } })),
  );
}

/** The four seats' battles against the last wave of a match at night. */
export function nightScenes(): BattleSpec[] {
  const match = botMatch({ ...ORDER, house: { ...STANDARD_HOUSE, night: true } });
  return battlesAfter(prepOf(match, leaderRoundOf(match.ruleset) - 1));
}
