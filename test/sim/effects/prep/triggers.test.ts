import { expect, test } from 'vitest';
import { onFirstRefresh } from '#data/operators/tier-3/snipers.ts';
import { type Effect } from '#sim/effects/effect.ts';
import * as prep from '#sim/effects/prep/index.ts';
import { gainLayers } from '#sim/match/board/layers.ts';
import { item } from '#test/fixtures/match-content.ts';
import { Table } from '#test/sim/match/table.ts';
import { word } from '#web/lib/text/wording.ts';
import { inPrep, says, withBond, withStrategy, withTrait } from './scenes.ts';

test('a gain trait fires for its holder alone, and once, as the elite, for the copy that merges', () => {
  const effect = prep.onGain(prep.gainFunds(1));
  expect(says(effect)).toBe('Pays 1 fund when gained.');
  const table = withTrait(effect, prep.onGain(prep.gainFunds(10)));
  for (const id of ['wick', 'pyre-1', 'wick', 'wick']) table.buy(id);
  expect(table.player.funds).toBe(4 + 1 + 1 + 10);
});

test('a sold trait fires as its holder is sold', () => {
  const effect = prep.onSold([prep.gainFreeRefreshes(1), prep.gainFundsNextRound(2)]);
  expect(says(effect)).toBe(
    "Grants 1 free refresh and adds 2 to next round's funds. It does this when sold.",
  );
  const table = withTrait(effect);
  const wick = table.give('wick');
  for (const { uid } of [table.give('pyre-1'), wick]) table.do({ t: 'g.sell', uid });
  expect(table.own()).toMatchObject({ funds: 6, shop: { freeRefreshes: 1 } });
  table.nextPrep();
  expect(table.own()).toMatchObject({ funds: 5 + 2, shop: { freeRefreshes: 1 } });
});

test.each([
  [prep.atRoundStart, false, 1, 'Grants 1 free refresh at round start.'],
  [prep.atRoundStart, true, 2, 'Grants 1 free refresh at round start, even in hand.'],
  [prep.atPrepEnd, false, 1, 'Grants 1 free refresh at prep end.'],
  [prep.atPrepEnd, true, 2, 'Grants 1 free refresh at prep end, even in hand.'],
])(
  'a round trait works on the board, in hand only if it says so, and never in temp (%#)',
  (at, inHand, fired, sentence) => {
    const effect = at(prep.gainFreeRefreshes(1), { inHand });
    expect(says(effect)).toBe(sentence);
    const table = Table.inPrep({ seats: 'HH', content: withTrait(effect).content });
    table.deploy('wick', 9, 3);
    table.give('wick');
    table.fillHand();
    table.do({ t: 'g.ready', ready: true });
    table.give('wick', { golden: true });
    table.nextPrep();
    expect(table.player.shop.freeRefreshes).toBe(fired);
  },
);

test('funds gained at prep end arrive next round', () => {
  const table = withStrategy(prep.atPrepEnd(prep.gainFunds(3)));
  table.nextPrep();
  expect(table.player.funds).toBe(5 + 3);
});

test('each copy fires on the first refresh that it sees in a round', () => {
  const effect = onFirstRefresh(
    { key: 'look', inHand: true },
    prep.addLayers({ to: prep.namedBonds('rime'), amount: 4, unconditional: true }),
  );
  expect(says(effect)).toBe(
    'Adds 4 layers to Rime (active or not) on the first refresh that it sees each round, even in hand.',
  );
  const table = withTrait(effect);
  const refreshed = (): number | undefined => {
    table.do({ t: 'g.refresh' });
    return table.player.layers.rime;
  };
  table.give('wick');
  expect([refreshed(), refreshed()]).toEqual([4, 4]);
  table.give('wick');
  expect(refreshed()).toBe(8);
  table.nextPrep();
  expect(refreshed()).toBe(16);
});

test('a consumable acts on its wearer and vanishes, but still destroys an item of a full wearer', () => {
  const knot = (amount: number): Effect =>
    prep.onEquip(prep.addLayers({ to: prep.ownBonds, amount, unconditional: true }));
  expect(says(knot(3))).toBe('Adds 3 layers to each of its bonds (active or not) when given to an operator.');
  const table = inPrep({
    items: [item('oath-knot', { consumable: true, normal: [knot(3)], merged: [knot(6)] })],
  });
  const wearer = table.give('pyre-1', { items: ['cutlass', 'sextant'] });
  for (const golden of [false, true])
    table.do({ t: 'g.equip', itemUid: table.give('oath-knot', { golden }).uid, targetUid: wearer.uid });
  expect([table.player.layers, wearer.items!.map(({ id }) => id), table.stock('oath-knot')]).toEqual([
    { pyre: 9 },
    ['sextant'],
    4,
  ]);
});

test('spending milestones count purchases, refreshes and upgrades over the whole match', () => {
  const effect = prep.onFundsSpent({ key: 'custom', funds: 3 }, prep.grantItem('ballast'));
  expect(says(prep.onFundsSpent({ key: 'custom', funds: 20 }, prep.grantOperator()))).toBe(
    "Grants a random operator of your shop's tier or lower for every 20 funds that you spend.",
  );
  const table = withStrategy(effect);
  table.do({ t: 'g.refresh' });
  table.do({ t: 'g.levelUp' });
  table.nextPrep();
  expect(table.owned()).toEqual([]);
  table.buy('pyre-6');
  expect(table.owned()).toEqual(['ballast', 'ballast', 'pyre-6']);
  expect(table.player.counters).toEqual({ 'strategy:roll-call:custom': 2 });
});

test('layer milestones pay only while the bond is active, and catch up once', () => {
  const effect = prep.everyLayers({ key: 'dividend', layers: 10 }, prep.gainFunds(2));
  expect(says(effect)).toBe('Pays 2 funds for every 10 layers.');
  const table = withBond(effect);
  gainLayers(table.seat, 'almanac', 29);
  expect(table.player.funds).toBe(4);
  table.buy('purser');
  table.do({ t: 'g.freeze' });
  expect(table.player.funds).toBe(4 + 4);
  table.nextPrep({ p0: { layerGains: { almanac: 1 } } });
  expect(table.player.funds).toBe(5 + 2);
});

test('layers stop at 999, and a gain of nothing fires no effect', () => {
  const table = withBond(prep.everyLayers({ key: 'each', layers: 1 }, prep.gainFunds(1)));
  table.player.layers.almanac = 995;
  gainLayers(table.seat, 'almanac', 10);
  table.give('purser');
  gainLayers(table.seat, 'almanac', 10);
  expect([table.player.layers.almanac, table.player.funds]).toEqual([999, 4]);
});

test('interest is judged on the funds that were kept', () => {
  const interest = prep.beforeIncome(prep.ifFundsAtLeast(5, prep.gainFunds(1)));
  const table = withStrategy(prep.keepFunds, interest);
  expect(word(table.own().effects[0]!.desc)).toBe(
    'Unspent funds carry over to the next round. Pays 1 fund before each income, if you have at least 5 funds.',
  );
  table.nextPrep({ p0: { coins: 1 } });
  expect(table.player.funds).toBe(4 + 5 + 1);
  table.player.funds = 5;
  table.nextPrep();
  expect(table.player.funds).toBe(5 + 1 + 6);
});
