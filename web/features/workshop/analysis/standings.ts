// Each seat's standing by round, from as much of a match as one page has seen.
import { fieldsOf, type UnitSpec } from '#sim/battle/index.ts';
import type { Content } from '#sim/content.ts';
import { basePriceOf, COPIES_PER_ELITE, COPIES_PER_MERGED_ITEM } from '#sim/match/index.ts';
import type { Standing } from '#sim/replay/index.ts';
import { usualRuleset } from '#sim/ruleset/index.ts';
import type { MeteredBattle } from '#web/features/meter/battle-log.svelte.ts';

export interface RoundStandings {
  round: number;
  /** A board that was not seen has no value. */
  standings: readonly (Omit<Standing, 'boardValue'> & { boardValue: number | null })[];
}

export function boardValueOf(content: Content, units: readonly UnitSpec[]): number {
  const ruleset = usualRuleset(content);
  const prices = units.flatMap(({ id, golden, items }) => [
    basePriceOf(content, ruleset, { kind: 'chess', id }) * (golden ? COPIES_PER_ELITE : 1),
    ...items.map(
      (item) =>
        basePriceOf(content, ruleset, { kind: 'item', id: item.id }) *
        (item.golden ? COPIES_PER_MERGED_ITEM : 1),
    ),
  ]);
  return prices.reduce((total, price) => total + price, 0);
}

export function standingsSeen(
  content: Content,
  battles: readonly Pick<MeteredBattle, 'spec' | 'seats'>[],
): RoundStandings[] {
  return [...Map.groupBy(battles, ({ spec }) => spec.round)].map(([round, ofRound]) => {
    const boards = ofRound.flatMap(({ spec }) => fieldsOf(spec)).flatMap(({ players }) => players);
    const standings = (ofRound.at(-1)?.seats ?? []).map((seen) => {
      const board = boards.find(({ seat }) => seat === seen.seat);
      return { ...seen, boardValue: board ? boardValueOf(content, board.units) : null };
    });
    return { round, standings };
  });
}
