// Shipped bonds, items, arts and strategies that act outside battle, among operators with no traits.
import { describe, expect, test } from 'vitest';
import { refireGainAhead } from '#data/operators/tier-5/supporters.ts';
import { content as shipped } from '#data/index.ts';
import * as prep from '#sim/effects/prep/index.ts';
import { pendingSpecs } from '#sim/match/index.ts';
import { gainLayers } from '#sim/match/board/layers.ts';
import { operator, plainContent } from '#test/fixtures/match-content.ts';
import { label, Table } from '#test/sim/match/table.ts';

const member = (bond, number, options) => operator(`${bond}-${number}`, { bonds: [bond], ...options });
const members = (bond, count) => Array.from({ length: count }, (_, index) => member(bond, index + 1));
const byId = (records) => records.map((record) => [record.id, record]);

const EXTRAS = [
  ...['flotsam', 'charter', 'hermit', 'surge', 'muster', 'fogbank'].flatMap((bond) => members(bond, 3)),
  member('broadside', 4, { tier: 4 }),
  operator('giver', { trait: [prep.onGain(prep.gainFunds(1))] }),
  operator('riser', { trait: [prep.atRoundStart(prep.gainFreeRefreshes(1))] }),
  operator('mimic', { trait: [prep.borrowsFrontTrait('roundStart')] }),
  operator('echo', { trait: [prep.atRoundStart(refireGainAhead(2))] }),
  operator('pair', { trait: [prep.mergesFrom(2)] }),
];

function under(strategyId = 'thick-walls', options = {}) {
  const others = [...plainContent.strategies].filter(([id]) => id !== strategyId);
  const content = {
    ...plainContent,
    operators: new Map([...plainContent.operators, ...byId(EXTRAS)]),
    enemies: new Map([...shipped.enemies, ...plainContent.enemies]),
    bonds: new Map(byId([...shipped.bonds.values()].map((bond) => ({ ...bond, banWeight: 0 })))),
    items: shipped.items,
    strategies: new Map([[strategyId, shipped.strategies.get(strategyId)], ...others]),
  };
  return Table.inPrep({ content, difficulty: 'NORMAL', ...options });
}

const use = (table, id, { uid }, golden = false) =>
  table.do({ t: 'g.equip', itemUid: table.give(id, { golden }).uid, targetUid: uid });
const shown = ({ player }) => player.shop.slots.filter((slot) => slot?.kind === 'chess');
const activeBonds = (table) => table.own().bonds.flatMap(({ bondId, active }) => (active ? bondId : []));

function refresh(table) {
  table.player.funds += 1;
  table.do({ t: 'g.refresh' });
}

describe('bonds', () => {
  test('Charter runs a gain trait twice, and three times from 100 layers', () => {
    const table = under();
    for (const number of [1, 2, 3]) table.give(`charter-${number}`);
    table.buy('giver');
    gainLayers(table.seat, 'charter', 100);
    table.buy('giver');
    expect(table.player.funds).toBe(4 + 2 + 3);
  });

  test('Flotsam pays 20 funds for each 100 layers, and from 274 always banks one refresh and no more', () => {
    const table = under();
    for (const number of [1, 2]) table.give(`flotsam-${number}`);
    gainLayers(table.seat, 'flotsam', 274);
    for (let count = 0; count < 5; count++) table.do({ t: 'g.refresh' });
    expect([table.player.funds, table.player.shop.freeRefreshes]).toEqual([4 + 40 - 1, 1]);
  });

  test('a Hermit is active only alone, and Veteran counts elites, twins too', () => {
    const table = under();
    table.deploy('hermit-1', 9, 3, { golden: true });
    expect(activeBonds(table)).toEqual(['hermit']);
    table.deploy('hermit-1', 9, 4, { golden: true });
    table.deploy('hermit-2', 9, 5);
    expect(activeBonds(table)).toEqual(['veteran']);
  });
});

describe('traits', () => {
  test("a borrower runs the front operator's trait, and an echo repeats the gain traits two tiles ahead", () => {
    const table = under();
    ['mimic', 'riser'].forEach((id, index) => table.deploy(id, 9, 3 + index));
    ['echo', 'giver', 'giver', 'giver'].forEach((id, index) => table.deploy(id, 10, 3 + index));
    table.nextPrep();
    expect([table.player.shop.freeRefreshes, table.player.funds]).toEqual([2, 5 + 2]);
  });

  test('an operator that merges from 2 copies does', () => {
    const table = under();
    ['pair', 'pair'].forEach((id) => table.buy(id));
    expect(table.owned()).toEqual(['pair+']);
  });
});

describe('items', () => {
  test('a Brevet promotes at the next round start, a merged one at once, and neither goes to an elite', () => {
    const table = under();
    const [slow, quick] = [table.deploy('pyre-1', 9, 3), table.deploy('rime-1', 9, 4)];
    use(table, 'brevet', slow);
    use(table, 'brevet', quick, true);
    expect(table.owned()).toEqual(['pyre-1', 'rime-1+']);
    table.nextPrep();
    expect(table.player.board.map((piece) => [label(piece), piece.items])).toEqual([
      ['pyre-1+', []],
      ['rime-1+', []],
    ]);
    expect(table.try({ t: 'g.equip', itemUid: table.give('brevet').uid, targetUid: slow.uid })).toBe(
      'BAD_TARGET',
    );
  });

  test('a Wax Mould completes an elite, or else brings an operator of the same bond', () => {
    const table = under();
    table.give('pyre-2');
    use(table, 'wax-mould', table.give('pyre-2'));
    use(table, 'wax-mould', table.give('rime-3'));
    expect(table.owned()).toEqual(['pyre-2+', 'rime-1', 'rime-3']);
  });

  test('a Changeling Pearl trades its carrier for one a tier up after the battle, and the items come back', () => {
    const table = under();
    table.deploy('pyre-2', 9, 3, { items: ['changeling-pearl', 'cutlass'] });
    table.nextPrep();
    const [pearl, cutlass, successor] = table.owned();
    expect([table.player.board, pearl, cutlass, successor.at(-1)]).toEqual([
      [],
      'changeling-pearl',
      'cutlass',
      '3',
    ]);
  });

  test('Transfer Papers send the carrier, elite as it was, to the teammate with most of its bond', () => {
    const table = under('thick-walls', { seats: 'HHH' });
    table.deploy('pyre-1', 9, 3, { playerId: 'p2' });
    use(table, 'transfer-papers', table.give('pyre-3', { golden: true }));
    expect([table.owned(), table.player.offers[0].cards.map(({ id }) => id.at(-1))]).toEqual([
      [],
      ['3', '3'],
    ]);
    table.nextPrep();
    expect(table.match.players.map(({ hand }) => hand.filter(Boolean).map(label))).toEqual([
      [],
      [],
      ['pyre-3+'],
    ]);
  });

  test('Transfer Papers deliver though their sender is eliminated on the way', () => {
    const table = under('thick-walls', { seats: 'HH' });
    use(table, 'transfer-papers', table.give('pyre-3'));
    table.player.lp = 1;
    table.nextPrep({ p0: { leaks: 10 } });
    expect([table.player.lp, table.playerOf('p1').hand.filter(Boolean).map(label)]).toEqual([0, ['pyre-3']]);
  });

  test("a Crimp's Ledger brings an operator of its carrier's bond on the eighth sale", () => {
    const table = under();
    table.deploy('rime-2', 9, 3, { items: ['crimps-ledger'] });
    const owned = Array.from({ length: 8 }, () => {
      table.do({ t: 'g.sell', uid: table.give('pyre-1').uid });
      return table.owned();
    });
    expect(owned.slice(-2)).toEqual([['rime-2'], ['rime-1', 'rime-2']]);
  });

  test('a Press Warrant takes an operator out of the shop, and a Mooring Lease pays in every later round', () => {
    const table = under();
    const carrier = table.deploy('pyre-6', 9, 3);
    use(table, 'press-warrant', carrier);
    use(table, 'mooring-lease', carrier, true);
    const taken = shown(table).filter(({ sold }) => sold);
    expect([table.owned(), table.player.funds]).toEqual([[taken[0].id, 'pyre-6'].sort(), 4]);
    table.nextPrep();
    expect(table.player.funds).toBe(5 + 2);
  });

  test('a Wreck Chest holds every sum from 1 to 6 funds, and no other', () => {
    const table = under();
    const carrier = table.give('pyre-1');
    const sums = Array.from({ length: 80 }, () => {
      table.player.funds = 0;
      use(table, 'wreck-chest', carrier);
      return table.player.funds;
    });
    expect([...new Set(sums)].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test('a Great Brazier pays a Pyre carrier with a Tinderbox for three operators a round', () => {
    const table = under();
    table.deploy('pyre-6', 9, 3, { items: ['great-brazier', 'tinderbox'] });
    for (const tier of [1, 2, 3, 4]) table.buy(`rime-${tier}`);
    expect(table.player.funds).toBe(4 + 6);
  });

  test('a Mirage copies the operator ahead of its tile, elite, and its items come loose', () => {
    const table = under();
    table.deploy('pyre-1', 9, 4, { golden: true, items: ['changeling-pearl'] });
    table.do({ t: 'g.art', itemUid: table.give('mirage').uid, row: 9, col: 3, dir: 'RIGHT' });
    expect(table.owned()).toEqual(['changeling-pearl', 'pyre-1+', 'pyre-1+']);
  });
});

describe('strategies', () => {
  test('Late Convoy earns 0, 0 and 15, and brings a tier II and a tier IV operator', () => {
    const incomes = [1, 2, 3, 4].map((round) => under('late-convoy', { round }).player.funds);
    const tiers = under('late-convoy', { round: 3 }).player.hand.flatMap((piece) => piece?.tier ?? []);
    expect([incomes, tiers.sort()]).toEqual([
      [0, 0, 15, 7],
      [2, 4],
    ]);
  });

  test('Two by Two freezes a copy of the best operator on show at each refresh', () => {
    const table = under('two-by-two');
    table.player.shop.level = 6;
    refresh(table);
    const tierOf = ({ id }) => table.content.operators.get(id).tier;
    const [copy, ...more] = shown(table).filter(({ frozen }) => frozen);
    const original = shown(table).some(({ id, frozen }) => id === copy.id && !frozen);
    expect([more, original, tierOf(copy)]).toEqual([[], true, Math.max(...shown(table).map(tierOf))]);
  });

  test('Barter swaps the first normal operator sold in a round for one in the shop, and pays for the second', () => {
    const table = under('barter');
    const before = shown(table).map(({ id }) => id);
    table.do({ t: 'g.sell', uid: table.give('pyre-6').uid });
    const slot = shown(table).findIndex(({ id }) => id === 'pyre-6');
    expect([table.owned(), table.player.funds]).toEqual([[before[slot]], 4]);
    table.do({ t: 'g.sell', uid: table.give('pyre-5').uid });
    expect(table.player.funds).toBe(5);
  });

  test('Spring Tide fills one refresh with Surge after shop level 2, and Torchbearers shows Pyre twice a round', () => {
    const tide = under('spring-tide');
    tide.player.shop.level = 2;
    refresh(tide);
    const torch = under('torchbearers');
    const lit = [1, 2].map(() => (refresh(torch), shown(torch).some(({ id }) => id.startsWith('pyre'))));
    expect([new Set(shown(tide).map(({ id }) => id.split('-')[0])), lit]).toEqual([
      new Set(['surge']),
      [true, true],
    ]);
  });

  test('Head Money pays for three Muster operators a round, and Back Channels for every sixth refresh', () => {
    const head = under('head-money');
    for (const id of ['muster-1', 'pyre-1', 'muster-2', 'muster-3', 'muster-1']) head.buy(id);
    const back = under('back-channels');
    const counts = Array.from({ length: 18 }, () => (refresh(back), back.owned().length));
    expect([head.player.pendingFunds, counts.join('')]).toEqual([3, '000001111112222222']);
  });

  test('Master Gunner brings one elite at 55 funds spent', () => {
    const table = under('master-gunner');
    const owned = Array.from({ length: 110 }, () => (refresh(table), table.owned()));
    expect([owned[53], owned[54], owned[109]]).toEqual([[], ['broadside-4+'], ['broadside-4+']]);
  });

  test('Eighth Night gives a lone bond 36 layers, or 12 to each, and none to one that hides them', () => {
    const layersWith = (...ids) => {
      const table = under('eighth-night', { round: 7 });
      ids.forEach((id, index) => table.deploy(id, 9, 3 + index));
      table.nextPrep();
      return table.player.layers;
    };
    const spyglass = ['spyglass-1', 'spyglass-2'];
    expect([layersWith(...spyglass), layersWith(...spyglass, 'hermit-1')]).toEqual([
      { spyglass: 36 },
      { spyglass: 12 },
    ]);
  });

  test('Second Landing repeats one gain trait at round start', () => {
    const table = under('second-landing');
    ['giver', 'giver', 'pyre-1'].forEach((id, index) => table.deploy(id, 9, 3 + index));
    table.nextPrep();
    expect(table.player.funds).toBe(5 + 1);
  });

  test("Treasure Fleet turns up to 2 of a teammate's walkers into couriers that pay, from round 5", () => {
    const couriers = (round, seed) => {
      const table = under('treasure-fleet', { seats: 'HH', round, seed });
      table.match.setup.entryIds.fill('SPECIAL-early');
      table.runTo('COMBAT');
      const { spawns } = pendingSpecs(table.match)[1];
      return spawns.filter(({ bounty }) => bounty?.coins === 1 && bounty.ownerId === 'p1').length;
    };
    const counts = (round) => new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((seed) => couriers(round, seed)));
    expect([counts(4), counts(5)]).toEqual([new Set([0]), new Set([0, 1, 2])]);
  });

  test('Hospital Ship gives every field a medic while its holder lives', () => {
    const table = under('hospital-ship', { seats: 'HH' });
    const sources = () => table.own('p1').playerEffects.map(({ source }) => source.id);
    expect(sources()).toEqual(['hospital-ship']);
    table.do({ t: 'g.leave' });
    expect(sources()).toEqual([]);
  });
});
