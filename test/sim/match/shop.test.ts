import { describe, expect, test } from 'vitest';
import { catalog, type Content } from '#sim/content.ts';
import type { Roll } from '#sim/match/random.ts';
import { drawOperators, drawShopItem } from '#sim/match/shop/stock.ts';
import { item, operator, plainContent } from '#test/fixtures/match-content.ts';
import { Table } from './table.ts';

const rolling =
  (...values: number[]): Roll =>
  () =>
    values.shift()!;
const kinds = (table: Table): unknown[] => table.own().shop.slots.map((slot) => slot?.kind ?? null);

describe('income and levels', () => {
  test('income is 3 plus the round, up to 12', () => {
    const table = Table.inPrep({ difficulty: 'HARD' });
    const incomes = [table.player.funds];
    while (incomes.length < 11) {
      table.nextPrep();
      incomes.push(table.player.funds);
    }
    expect(incomes).toEqual([4, 5, 6, 7, 8, 9, 10, 11, 12, 12, 12]);
  });

  test('unspent funds are lost, and pay from a battle comes with the next income', () => {
    const table = Table.inPrep({ round: 4 });
    table.player.funds = 2;
    table.nextPrep({ p0: { coins: 3 } });
    expect(table.player.funds).toBe(11);
  });

  test('the upgrade gets 1 cheaper each round, and a new level opens an empty slot ahead of the item', () => {
    const table = Table.inPrep({ difficulty: 'HARD', round: 3 });
    expect(table.own()).toMatchObject({ funds: 6, shop: { level: 1, upgradePrice: 3 } });
    table.do({ t: 'g.levelUp' });
    expect(table.own()).toMatchObject({ funds: 3, shop: { level: 2, upgradePrice: 8 } });
    expect(kinds(table)).toEqual(['chess', 'chess', 'chess', null, 'item']);
    expect(table.try({ t: 'g.buy', slot: 3 })).toBe('BAD_TARGET');
    expect(table.try({ t: 'g.levelUp' })).toBe('NO_FUNDS');
    table.nextPrep();
    expect(table.own().shop.upgradePrice).toBe(7);
    expect(kinds(table)).toEqual(['chess', 'chess', 'chess', 'chess', 'item']);
  });

  test('the upgrade price stops at 0, and the level at 6', () => {
    const table = Table.inPrep({ round: 4 });
    expect(table.own().shop.upgradePrice).toBe(0);
    table.player.funds = 30;
    for (let level = 1; level < 6; level++) table.do({ t: 'g.levelUp' });
    expect(table.player.funds).toBe(30 - (0 + 1 + 5 + 8 + 10));
    expect(table.try({ t: 'g.levelUp' })).toBe('MAX_LEVEL');
  });
});

describe('buying', () => {
  test('operators cost 2, 3, 3, 3, 4, 4 by tier, and sell for 1 even as elites', () => {
    const table = Table.inPrep();
    expect([1, 2, 3, 4, 5, 6].map((tier) => table.priceOf(`pyre-${tier}`))).toEqual([2, 3, 3, 3, 4, 4]);
    table.do({ t: 'g.sell', uid: table.give('pyre-6', { golden: true }).uid });
    expect(table.player.funds).toBe(5);
  });

  test('a bought card goes to the highest free slot, and cannot be bought again', () => {
    const table = Table.inPrep();
    table.show('pyre-1');
    table.do({ t: 'g.buy', slot: 0 });
    expect(table.player.hand[9]).toEqual({
      uid: 1,
      kind: 'chess',
      id: 'pyre-1',
      golden: false,
      tier: 1,
      items: [],
    });
    expect(table.own()).toMatchObject({ funds: 2, stats: { gold: 2 } });
    expect(table.try({ t: 'g.buy', slot: 0 })).toBe('SOLD_OUT');
    expect(table.try({ t: 'g.buy', slot: 15 })).toBe('BAD_TARGET');
  });

  test('a card on show sells out when the seats own all its copies; funds are checked first, the hand last', () => {
    const table = Table.inPrep({ seats: 'HH' });
    for (const golden of [true, true, true, false]) table.give('pyre-6', { golden, playerId: 'p1' });
    table.show('pyre-6');
    expect(table.own().shop.slots[0]!.sold).toBe(true);
    table.fillHand();
    table.player.funds = 3;
    expect(table.try({ t: 'g.buy', slot: 0 })).toBe('NO_FUNDS');
    table.player.funds = 4;
    expect(table.try({ t: 'g.buy', slot: 0 })).toBe('SOLD_OUT');
    table.do({ t: 'g.sell', uid: table.playerOf('p1').hand[6]!.uid }, 'p1');
    expect(table.own().shop.slots[0]!.sold).toBe(false);
    expect(table.try({ t: 'g.buy', slot: 0 })).toBe('HAND_FULL');
  });
});

describe('refresh and freeze', () => {
  test('a refresh costs 1, and free ones go first', () => {
    const table = Table.inPrep();
    table.player.funds = 1;
    table.player.shop.freeRefreshes = 1;
    expect(table.own().shop.refreshPrice).toBe(0);
    table.do({ t: 'g.refresh' });
    expect(table.own()).toMatchObject({ funds: 1, shop: { refreshPrice: 1, freeRefreshes: 0 } });
    table.do({ t: 'g.refresh' });
    expect(table.try({ t: 'g.refresh' })).toBe('NO_FUNDS');
    expect(table.own().stats).toMatchObject({ refreshes: 2, gold: 1 });
  });

  test('after freeze, refresh and a purchase, only the bought slot is new next round, and nothing is frozen', () => {
    const table = Table.inPrep();
    table.do({ t: 'g.freeze' });
    table.do({ t: 'g.refresh' });
    table.do({ t: 'g.buy', slot: 1 });
    const before = [...table.player.shop.slots];
    expect(before.map((slot) => slot?.frozen)).toEqual([true, false, true, true]);
    table.nextPrep();
    const { slots, frozen } = table.player.shop;
    expect(slots.map((slot, index) => slot === before[index])).toEqual([true, false, true, true]);
    expect([frozen, ...slots.map((slot) => slot!.frozen || slot!.sold)]).toEqual([
      false,
      false,
      false,
      false,
      false,
    ]);
  });

  test('unfrozen slots empty as prep ends', () => {
    const table = Table.inPrep();
    table.do({ t: 'g.freeze' });
    table.do({ t: 'g.freeze' });
    table.runTo('COMBAT');
    expect(kinds(table)).toEqual([null, null, null, null]);
  });
});

describe('stock', () => {
  test('co-op doubles the operators and not the items; an elite takes 3 copies, a merged item 2, a worn item 1', () => {
    const table = Table.inPrep({ seats: 'HH' });
    expect([1, 2, 3, 4, 5, 6].map((tier) => table.stock(`pyre-${tier}`))).toEqual([24, 28, 36, 32, 16, 10]);
    table.deploy('pyre-1', 9, 3, { golden: true, items: ['cutlass'] });
    table.give('cutlass', { golden: true, playerId: 'p1' });
    expect(['pyre-1', 'cutlass', 'notched-cutlass'].map((id) => table.stock(id))).toEqual([21, 1, Infinity]);
  });

  const tiered: Content = {
    ...plainContent,
    operators: catalog(
      ([1, 1, 2, 2, 2, 2, 3] as const).map((tier, index) => operator(`tier-${tier}-${index}`, { tier })),
    ),
  };

  test('with 24 tier I and 56 tier II copies left, a level 2 slot is tier II with chance 0.7', () => {
    const table = Table.inPrep({ content: tiered });
    const tierAt = (roll: number): string =>
      drawOperators(table, rolling(roll), 1, ({ tier }) => tier <= 2)[0]!.id.slice(0, 6);
    expect([0, 0.2999, 0.3, 0.9999].map(tierAt)).toEqual(['tier-1', 'tier-1', 'tier-2', 'tier-2']);
  });

  test('the item slot draws its tier with the same shares, then falls back on lower tiers, then higher', () => {
    const itemAt = (roll: number, ...tiers: (1 | 2 | 3)[]): string | undefined => {
      const content = { ...tiered, items: catalog(tiers.map((tier) => item(`item-${tier}`, { tier }))) };
      return drawShopItem(new Table({ content }), rolling(roll, 0), 2)?.id;
    };
    expect([
      itemAt(0.29, 1, 2, 3),
      itemAt(0.3, 1, 2, 3),
      itemAt(0.3, 1, 3),
      itemAt(0.3, 3),
      itemAt(0.3),
    ]).toEqual(['item-1', 'item-2', 'item-1', 'item-3', undefined]);
  });

  test('the shop shows no tier above its level, and nothing that is off the shop', () => {
    const table = Table.inPrep();
    table.player.funds = 60;
    const shown = new Set<string>();
    while (table.try({ t: 'g.refresh' }) === 'OK')
      for (const slot of table.player.shop.slots) shown.add(slot!.id);
    expect([...shown].sort()).toEqual(['cutlass', 'hatch-cover', 'pyre-1', 'rime-1', 'spyglass-1']);
  });
});
