import { expect, test } from 'vitest';
import { discount, permanentFrom } from '#data/bonds/add-on-effects.ts';
import { firstMemberCostsAtMost } from '#data/strategies/shop-effects.ts';
import * as prep from '#sim/effects/prep/index.ts';
import { gainLayers } from '#sim/match/board/layers.ts';
import { operator } from '#test/fixtures/match-content.ts';
import { word } from '#web/lib/text/wording.ts';
import { inPrep, says, withBond, withStrategy } from './scenes.ts';

test('a trait sets its own price, and discounts come after it and stop at 0', () => {
  expect(says(prep.costs(1))).toBe('Costs 1 fund.');
  const additions = { operators: [operator('wick', { tier: 5, bonds: ['pyre'], trait: [prep.costs(1)] })] };
  const table = inPrep(additions);
  table.give('wick');
  expect([table.priceOf('pyre-5'), table.priceOf('wick'), table.own().shop.slots[0]!.basePrice]).toEqual([
    4, 1, 4,
  ]);
  const effects = [discount({ funds: 2, bond: 'pyre', on: 'members' })];
  expect(inPrep({ ...additions, strategies: [{ id: 'roll-call', lp: 28, effects }] }).priceOf('wick')).toBe(
    0,
  );
});

test('only the first member bought in a round is capped, and looking uses nothing up', () => {
  const effect = firstMemberCostsAtMost({ funds: 1, bond: 'rime' });
  expect(says(effect)).toBe('The first Rime operator you buy each round costs at most 1 fund.');
  const table = withStrategy(effect);
  table.buy('pyre-1');
  expect(['rime-5', 'rime-5', 'pyre-5', 'sextant'].map((id) => table.priceOf(id))).toEqual([1, 1, 4, 2]);
  table.buy('rime-5');
  expect(table.priceOf('rime-5')).toBe(4);
  table.nextPrep();
  expect(table.priceOf('rime-5')).toBe(1);
});

test('a discount won for good outlasts its bond, and is listed among the effects', () => {
  const members = permanentFrom(
    { key: 'members', layers: 80 },
    discount({ funds: 1, bond: 'almanac', on: 'members' }),
  );
  const others = permanentFrom(
    { key: 'others', layers: 150 },
    discount({ funds: 1, bond: 'almanac', on: 'others' }),
  );
  expect([says(members), says(others)]).toEqual([
    'Almanac operators cost 1 fund less. Unlocks at 80 layers, for the rest of the match.',
    'Operators outside Almanac cost 1 fund less. Unlocks at 150 layers, for the rest of the match.',
  ]);
  const table = withBond(members, others);
  const purser = table.give('purser');
  const pricesAfter = (gain: number): number[] => {
    gainLayers(table.seat, 'almanac', gain);
    return ['clerk', 'pyre-1', 'sextant'].map((id) => table.priceOf(id));
  };
  expect([79, 1, 70].map(pricesAfter)).toEqual([
    [2, 2, 2],
    [1, 2, 2],
    [1, 1, 2],
  ]);
  table.do({ t: 'g.sell', uid: purser.uid });
  expect(pricesAfter(0)).toEqual([1, 1, 2]);
  expect(table.own().effects.map(({ id, desc }) => `${id} ${word(desc)}`)).toEqual([
    'roll-call No effect.',
    'almanac:members Almanac operators cost 1 fund less.',
    'almanac:others Operators outside Almanac cost 1 fund less.',
  ]);
});
