// Tables and readers that the tests of prep effects share.
import { type Effect } from '#sim/effects/effect.ts';
import { bond, contentWith, operator, type Additions } from '#test/fixtures/match-content.ts';
import { Table } from '#test/sim/match/table.ts';
import { throwOnMissingText } from '#web/lib/text/translator.ts';
import { word } from '#web/lib/text/wording.ts';

throwOnMissingText();

export const says = (effect: Effect): string => word(effect.describe({}));

export const inPrep = (additions: Additions): Table => Table.inPrep({ content: contentWith(additions) });

export const withStrategy = (...effects: Effect[]): Table =>
  inPrep({ strategies: [{ id: 'roll-call', lp: 28, effects }] });

export const endPrep = (table: Table): void => table.runTo('COMBAT');

/** Wick, of Spyglass and Pyre, has the trait. */
export function withTrait(effect: Effect, eliteEffect = effect): Table {
  return inPrep({
    operators: [
      operator('wick', { tier: 2, bonds: ['spyglass', 'pyre'], trait: [effect], eliteTrait: [eliteEffect] }),
    ],
  });
}

/** Almanac has the effects, and one of the two members that it needs. */
export function withBond(...effects: Effect[]): Table {
  const table = inPrep({
    bonds: [bond('almanac', 'addon', [], { counting: 'hand', tiers: [{ count: 2, effects }] })],
    operators: ['clerk', 'purser'].map((id) => operator(id, { bonds: ['almanac'] })),
  });
  table.give('clerk');
  return table;
}
