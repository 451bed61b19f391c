// Each seat's standing by round, from as much of a match as one page has seen.
import { fieldsOf } from '#sim/battle/index.ts';
import type { Content } from '#sim/content.ts';
import { groupBy } from '#sim/group-by.ts';
import { boardValueOf } from '#sim/match/index.ts';
import type { Standing } from '#sim/replay/index.ts';
import { usualRuleset } from '#sim/ruleset/index.ts';
import type { MeteredBattle } from '#web/features/meter/battle-log.svelte.ts';

export interface RoundStandings {
  round: number;
  /** A board that was not seen has no value. */
  standings: readonly (Omit<Standing, 'boardValue'> & { boardValue: number | null })[];
}

export function standingsSeen(
  content: Content,
  battles: readonly Pick<MeteredBattle, 'spec' | 'seats'>[],
): RoundStandings[] {
  const ruleset = usualRuleset(content);
  return [...groupBy(battles, ({ spec }) => spec.round)].map(([round, ofRound]) => {
    const boards = ofRound.flatMap(({ spec }) => fieldsOf(spec)).flatMap(({ players }) => players);
    const standings = (ofRound.at(-1)?.seats ?? []).map((seen) => {
      const board = boards.find(({ seat }) => seat === seen.seat);
      return { ...seen, boardValue: board ? boardValueOf(content, ruleset, board.units) : null };
    });
    return { round, standings };
  });
}
