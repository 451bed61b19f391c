import { describe, expect, test } from 'vitest';
import { discount, permanentFrom } from '#data/bonds/add-on-effects.ts';
import { raiseDeployCapTo } from '#data/items/supply-effects.ts';
import { onFirstRefresh } from '#data/operators/tier-3/snipers.ts';
import { firstMemberCostsAtMost } from '#data/strategies/shop-effects.ts';
import { bondsOfOnePerTier } from '#data/strategies/supply.ts';
import type { Effect } from '#sim/effects/effect.ts';
import * as prep from '#sim/effects/prep/index.ts';
import type { PrepAction } from '#sim/effects/prep/prep-effect.ts';
import { takeNotices } from '#sim/match/index.ts';
import { gainLayers } from '#sim/match/layers.ts';
import { bond, contentWith, item, operator, type Additions } from '#test/fixtures/match-content.ts';
import { Table } from '#test/sim/match/table.ts';
import { throwOnMissingText, word } from '#web/text/wording.ts';

throwOnMissingText();

const says = (effect: Effect): string => word(effect.describe({}));
const inPrep = (additions: Additions): Table => Table.inPrep({ content: contentWith(additions) });
const withStrategy = (...effects: Effect[]): Table =>
  inPrep({ strategies: [{ id: 'roll-call', lp: 28, effects }] });
const endPrep = (table: Table): void => table.runTo('COMBAT');

/** Wick, of Spyglass and Pyre, has the trait. */
function withTrait(effect: Effect, eliteEffect = effect): Table {
  return inPrep({
    operators: [
      operator('wick', { tier: 2, bonds: ['spyglass', 'pyre'], trait: [effect], eliteTrait: [eliteEffect] }),
    ],
  });
}

/** Wick on (9, 3), with Spyglass active and Pyre not. */
function deployed(effect: Effect): Table {
  const table = withTrait(effect);
  table.deploy('wick', 9, 3);
  table.deploy('spyglass-1', 12, 3);
  return table;
}

/** Almanac has the effects, and one of the two members that it needs. */
function withBond(...effects: Effect[]): Table {
  const table = inPrep({
    bonds: [bond('almanac', 'addon', [], { counting: 'hand', tiers: [{ count: 2, effects }] })],
    operators: ['clerk', 'purser'].map((id) => operator(id, { bonds: ['almanac'] })),
  });
  table.give('clerk');
  return table;
}

describe('triggers', () => {
  test('a gain trait fires for its holder alone, and once, as the elite, for the copy that merges', () => {
    const effect = prep.onGain(prep.gainFunds(1));
    expect(says(effect)).toBe('When gained: gain 1 fund.');
    const table = withTrait(effect, prep.onGain(prep.gainFunds(10)));
    for (const id of ['wick', 'pyre-1', 'wick', 'wick']) table.buy(id);
    expect(table.player.funds).toBe(4 + 1 + 1 + 10);
  });

  test('a sold trait fires as its holder is sold', () => {
    const effect = prep.onSold([prep.gainFreeRefreshes(1), prep.gainFundsNextRound(2)]);
    expect(says(effect)).toBe('When sold: gain 1 free refresh and gain 2 funds next round.');
    const table = withTrait(effect);
    const wick = table.give('wick');
    for (const { uid } of [table.give('pyre-1'), wick]) table.do({ t: 'g.sell', uid });
    expect(table.own()).toMatchObject({ funds: 6, shop: { freeRefreshes: 1 } });
    table.nextPrep();
    expect(table.own()).toMatchObject({ funds: 5 + 2, shop: { freeRefreshes: 1 } });
  });

  test.each([
    [prep.atRoundStart, false, 1, 'At round start: gain 1 free refresh.'],
    [prep.atRoundStart, true, 2, 'At round start, even in hand: gain 1 free refresh.'],
    [prep.atPrepEnd, false, 1, 'At prep end: gain 1 free refresh.'],
    [prep.atPrepEnd, true, 2, 'At prep end, even in hand: gain 1 free refresh.'],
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
      'On the first refresh it sees each round, even in hand: Rime gains 4 layers (even if inactive).',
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
    expect(says(knot(3))).toBe('When given to an operator: its bonds gain 3 layers (even if inactive).');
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
      'For every 20 funds you spend: gain 1 random operator, up to your shop level in tier.',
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
    expect(says(effect)).toBe('For every 10 layers: gain 2 funds.');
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
      'Unspent funds carry over to the next round. Before each income: if you have at least 5 funds, gain 1 fund.',
    );
    table.nextPrep({ p0: { coins: 1 } });
    expect(table.player.funds).toBe(4 + 5 + 1);
    table.player.funds = 5;
    table.nextPrep();
    expect(table.player.funds).toBe(5 + 1 + 6);
  });
});

describe('order', () => {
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
});

describe('layers', () => {
  const atEnd = (gain: Parameters<typeof prep.addLayers>[0]): Effect => prep.atPrepEnd(prep.addLayers(gain));

  function layersAfter(effect: Effect, arrange: (table: Table) => void = () => {}): Record<string, number> {
    const table = deployed(effect);
    arrange(table);
    endPrep(table);
    return table.player.layers;
  }

  test('a gain reaches only active bonds, unless it is unconditional', () => {
    expect(says(atEnd({ to: prep.ownBonds, amount: 2 }))).toBe('At prep end: its bonds gain 2 layers.');
    expect(layersAfter(atEnd({ to: prep.ownBonds, amount: 2 }))).toEqual({ spyglass: 2 });
    const named = atEnd({ to: prep.namedBonds('rime', 'spyglass'), amount: 1, unconditional: true });
    expect(says(named)).toBe('At prep end: Rime and Spyglass gain 1 layer (even if inactive).');
    expect(layersAfter(named)).toEqual({ rime: 1, spyglass: 1 });
  });

  const activatePyre = (table: Table): void => {
    table.deploy('pyre-1', 10, 6);
    table.deploy('pyre-2', 10, 7);
  };

  test('the top bond is the active one with most layers, and list order breaks a tie', () => {
    const effect = atEnd({ to: prep.topBond, amount: 3 });
    expect(says(effect)).toBe('At prep end: your active bond with the most layers gains 3 layers.');
    expect(layersAfter(effect, activatePyre)).toEqual({ pyre: 3 });
    const layers = layersAfter(effect, (table) => {
      activatePyre(table);
      table.player.layers = { rime: 50, spyglass: 1 };
    });
    expect(layers).toEqual({ rime: 50, spyglass: 4 });
  });

  test('every active bond can gain, and a higher tier words its gain as more', () => {
    const effect = atEnd({ to: prep.activeBonds, amount: 2, more: true });
    expect(says(effect)).toBe('At prep end: every active bond gains 2 more layers.');
    expect(layersAfter(effect, activatePyre)).toEqual({ pyre: 2, spyglass: 2 });
  });

  test("the front follows the holder's facing", () => {
    const effect = atEnd({ to: prep.frontBonds, amount: 3, unconditional: true });
    expect(says(effect)).toBe(
      'At prep end: the bonds of the operator in front gain 3 layers (even if inactive).',
    );
    const facing = (dir: 'UP' | 'RIGHT' | 'DOWN'): unknown =>
      layersAfter(effect, (table) => {
        table.player.board[0]!.dir = dir;
        table.deploy('rime-1', 9, 4);
        table.deploy('pyre-1', 10, 3);
      });
    expect([facing('RIGHT'), facing('UP'), facing('DOWN')]).toEqual([{ rime: 3 }, { pyre: 3 }, {}]);
  });

  test('one operator of each deployed tier passes a gain to its bonds', () => {
    const effect = atEnd({ to: bondsOfOnePerTier, amount: 2, unconditional: true });
    expect(says(effect)).toBe(
      'At prep end: the bonds of one random deployed operator of each tier gain 2 layers (even if inactive).',
    );
    const table = withStrategy(effect);
    ['pyre-1', 'pyre-1', 'pyre-2', 'rime-5'].forEach((id, index) => table.deploy(id, 9, 3 + index));
    table.give('rime-3');
    endPrep(table);
    expect(table.player.layers).toEqual({ pyre: 4, rime: 2 });
  });

  test.each([
    ['shop level', prep.shopLevel, 2],
    ['operator in this row', prep.operatorInRow, 3],
    ['operator gained this round', prep.operatorGained, 1],
    ["different tier among the bond's deployed members", prep.memberTier, 4],
    ['3 funds spent this round', prep.fundsSpent(3), 1],
  ])('a gain can be counted per %s', (words, per, count) => {
    const effect = atEnd({ to: prep.namedBonds('spyglass'), amount: 2, per });
    expect(says(effect)).toBe(`At prep end: Spyglass gains 2 layers per ${words}.`);
    const layers = layersAfter(effect, (table) => {
      table.deploy('spyglass-3', 9, 5);
      table.deploy('rime-6', 9, 7);
      table.deploy('spyglass-3', 10, 5);
      table.deploy('spyglass-4', 10, 6);
      table.buy('spyglass-2');
      table.buy('cutlass');
      table.do({ t: 'g.levelUp' });
    });
    expect(layers).toEqual({ spyglass: 2 * count });
  });
});

describe('prices', () => {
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
      'From 80 layers, for the rest of the match: Almanac operators cost 1 fund less.',
      'From 150 layers, for the rest of the match: Operators outside Almanac cost 1 fund less.',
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
});

describe('grants', () => {
  const toasts = ({ match }: Table): string[] =>
    takeNotices(match).flatMap((notice) => (notice.t === 'm.toast' ? [word(notice.text)] : []));

  test('a named item is given while it is in stock, and the player is told either way', () => {
    const effect = prep.onGain(prep.grantItem('cutlass', 2));
    expect([says(prep.onGain(prep.grantItem('cutlass'))), says(effect)]).toEqual([
      'When gained: gain 1 Cutlass.',
      'When gained: gain 2 copies of Cutlass.',
    ]);
    const table = withTrait(effect);
    table.give('cutlass', { golden: true });
    table.give('cutlass');
    table.buy('wick');
    expect(table.owned()).toEqual(['cutlass+', 'cutlass+', 'wick']);
    expect(toasts(table)).toEqual(['Wick: you gained Cutlass.', 'Wick: no item that fits is left in stock.']);
  });

  test('one of several items is drawn from those in stock', () => {
    const effect = prep.onGain(prep.grantOneOf(['cutlass', 'notched-cutlass']));
    expect(says(effect)).toBe('When gained: gain 1 random item out of Cutlass and Notched Cutlass.');
    const drawn = (seed: number, cutlassesOwned: number): string | undefined => {
      const table = Table.inPrep({ seed, content: withTrait(effect).content });
      for (let count = 0; count < cutlassesOwned; count += 2) table.give('cutlass', { golden: true });
      table.buy('wick');
      return table.owned().at(-2);
    };
    const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
    expect(new Set(seeds.map((seed) => drawn(seed, 0)))).toEqual(new Set(['cutlass', 'notched-cutlass']));
    expect(new Set(seeds.map((seed) => drawn(seed, 4)))).toEqual(new Set(['notched-cutlass']));
  });

  test("a random operator shares a bond with the wearer, and is no higher than the shop's level", () => {
    const effect = prep.onEquip(prep.grantOperator({ count: 2, sharingBond: true }));
    expect(says(effect)).toBe(
      'When given to an operator: gain 2 random operators that share a bond with it, up to your shop level in tier.',
    );
    const table = inPrep({
      items: [item('bottled-letter', { consumable: true, normal: [effect] })],
      operators: [operator('loner', { tier: 2 })],
    });
    for (const id of ['rime-4', 'loner'])
      table.do({ t: 'g.equip', itemUid: table.give('bottled-letter').uid, targetUid: table.give(id).uid });
    expect(table.owned()).toEqual(['loner', 'rime-1', 'rime-1', 'rime-4']);
    expect(table.warnings().map(word)).toEqual(['Bottled Letter: no operator that fits is left in stock.']);
  });

  test('an upgrade can offer different shop items, up to the new level', () => {
    const effect = prep.onLevelUp(prep.offerItems({ choices: 3 }));
    expect(says(effect)).toBe('When you upgrade the shop: pick 1 of 3 items for free.');
    const table = withStrategy(effect);
    table.do({ t: 'g.levelUp' });
    const offer = table.own().shop.rewardOffer!;
    expect([offer.source, word(offer.label)]).toEqual(['special', 'Roll Call']);
    expect(offer.slots.map(({ id }) => id).sort()).toEqual(['cutlass', 'hatch-cover', 'tide-clock']);
    table.do({ t: 'g.reward', idx: 2 });
    expect(table.owned()).toEqual([offer.slots[2]!.id]);
  });

  test('a sale can offer operators of a tier above the shop', () => {
    const effect = prep.onSold(prep.offerOperators({ choices: 3, tier: 5 }));
    expect(says(effect)).toBe('When sold: pick 1 of 3 operators of tier V, for free.');
    const table = withTrait(effect);
    table.do({ t: 'g.sell', uid: table.give('wick').uid });
    expect(
      table
        .own()
        .shop.rewardOffer!.slots.map(({ id }) => id)
        .sort(),
    ).toEqual(['pyre-5', 'rime-5', 'spyglass-5']);
  });

  test('the deploy cap rises once, and a second try says why it did nothing', () => {
    const effect = prep.onEquip(raiseDeployCapTo(9));
    expect(says(effect)).toBe('When given to an operator: your deploy cap becomes 9.');
    const table = inPrep({
      items: [item('extra-berth', { consumable: true, normal: [effect], merged: null })],
    });
    const targetUid = table.give('pyre-1').uid;
    for (let count = 0; count < 2; count++)
      table.do({ t: 'g.equip', itemUid: table.give('extra-berth').uid, targetUid });
    expect([table.own().deployCap, toasts(table)]).toEqual([
      9,
      ['Extra Berth: you can already deploy 9 operators.'],
    ]);
  });
});
