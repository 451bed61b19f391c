import { expect, test } from 'vitest';
import * as prep from '#sim/effects/prep/index.ts';
import { type PrepAction } from '#sim/effects/prep/prep-effect.ts';
import { gainLayers } from '#sim/match/board/layers.ts';
import { bond, contentWith, item, operator } from '#test/fixtures/match-content.ts';
import { Table } from '#test/sim/match/table.ts';
import { endPrep, inPrep, withBond } from './scenes.ts';

test('an event runs the strategy, bonds, the board from its top left, the hand, then worn items', () => {
  const order: string[] = [];
  const note: PrepAction = { text: { key: '' }, run: ({ source }) => void order.push(source.id) };
  const effects = [prep.atPrepEnd(note, { inHand: true })];
  const table = inPrep({
    strategies: [{ id: 'roll-call', lp: 28, effects }],
    bonds: [
      bond('militia', 'addon', [], {
        tiers: [
          { count: 2, effects },
          { count: 9, effects },
        ],
      }),
    ],
    operators: ['held', 'low', 'top-right', 'top-left'].map((id) => operator(id, { trait: effects })),
    items: [item('cutlass', { normal: effects })],
  });
  table.give('held');
  table.deploy('low', 9, 3);
  table.deploy('top-right', 12, 6, { items: ['cutlass'] });
  table.deploy('top-left', 12, 4);
  endPrep(table);
  expect(order).toEqual(['roll-call', 'militia', 'top-left', 'top-right', 'low', 'held', 'cutlass']);
});

test('effects nest no deeper than 6', () => {
  const again: PrepAction = { text: { key: '' }, run: (scope) => gainLayers(scope, 'almanac', 1) };
  const table = withBond({ phase: 'prep', describe: () => again.text, on: { bondsChanged: again.run } });
  table.give('purser');
  gainLayers(table.seat, 'almanac', 1);
  expect(table.player.layers.almanac).toBe(1 + 6);
});

test('a piece merged away during an event is skipped, and the elite waits for the next event', () => {
  const effects = [prep.atPrepEnd(prep.grantOperator())];
  const wick = operator('wick', { trait: [prep.atPrepEnd(prep.gainFreeRefreshes(1))] });
  const content = contentWith({ strategies: [{ id: 'roll-call', lp: 28, effects }] });
  const table = Table.inPrep({ content: { ...content, operators: new Map([['wick', wick]]) } });
  table.deploy('wick', 9, 3);
  table.deploy('wick', 9, 4);
  endPrep(table);
  expect([table.owned(), table.player.shop.freeRefreshes]).toEqual([['wick+'], 0]);
});
