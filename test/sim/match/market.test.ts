import { describe, expect, test } from 'vitest';
import { everyOperatorsSold, promotesCarrier } from '#data/items/supply-effects.ts';
import * as prep from '#sim/effects/prep/index.ts';
import { DECLARE_LIMITS, migrateMatch, takeLog, takeNotices, type Piece } from '#sim/match/index.ts';
import type { Intent } from '#sim/match/intents.ts';
import { LOADOUT_CAST } from '#test/fixtures/loadout-content.ts';
import { buoy, contentWith, item, operator, summoner } from '#test/fixtures/match-content.ts';
import { label, Table, type TableOptions } from './table.ts';

const content = contentWith(
  {
    summons: [buoy],
    operators: [
      operator('earner', { trait: [prep.onGain(prep.gainFunds(5)), prep.onSold(prep.gainFunds(7))] }),
      summoner('layer', buoy, { limit: 2, tiles: 'inRange' }),
      { ...operator('own-pick'), source: 'reserve' },
    ],
    items: [
      item('ledger', { normal: [everyOperatorsSold({ key: 'sold', count: 3 }, prep.gainFunds(9))] }),
      item('brevet', { consumable: true, normal: [promotesCarrier('equipped')] }),
    ],
  },
  contentWith(LOADOUT_CAST),
);

/** Three people with 10 funds each. */
function team(options: TableOptions = {}): Table {
  const table = Table.inPrep({ seats: 'HHH', content, ...options });
  for (const player of table.match.players) player.funds = 10;
  return table;
}

function offer(table: Table, { uid }: Piece, price: number, playerId = 'p0'): number {
  table.do({ t: 'g.offer', uid, price }, playerId);
  return table.shared().market.at(-1)!.offerId;
}

const take = (offerId: number): Intent => ({ t: 'g.take', offerId });
const funds = ({ match }: Table): number[] => match.players.map((player) => player.funds);
const hands = ({ match }: Table): string[][] =>
  match.players.map(({ hand }) => hand.flatMap((piece) => (piece ? label(piece) : [])).sort());

describe('a trade', () => {
  test('moves the piece and the price less tax, and leaves the stock as it was', () => {
    const table = team();
    const piece = table.give('pyre-2');
    const stock = table.stock('pyre-2');
    const offerId = offer(table, piece, 3);
    expect(table.shared().market).toEqual([
      { offerId: 1, sellerId: 'p0', uid: piece.uid, kind: 'chess', id: 'pyre-2', golden: false, price: 3 },
    ]);
    expect([hands(table), funds(table)]).toEqual([
      [['pyre-2'], [], []],
      [10, 10, 10],
    ]);

    takeNotices(table.match);
    table.do(take(offerId), 'p1');
    expect([hands(table), funds(table)]).toEqual([
      [[], ['pyre-2'], []],
      [12, 7, 10],
    ]);
    expect([table.stock('pyre-2'), table.shared().market]).toEqual([stock, []]);
    expect(takeNotices(table.match)).toMatchObject([
      { playerId: 'p0', text: { key: 'match.toast.offerSold', params: { player: 'P1', count: 2 } } },
      { type: 'trade', text: { params: { player: 'P1', seller: 'P0' } } },
    ]);
  });

  test.each([
    [0, 0],
    [1, 1],
    [2, 2],
    [3, 2],
    [4, 3],
  ])('at a price of %i pays the seller %i', (price, proceeds) => {
    const table = team();
    table.do(take(offer(table, table.give('pyre-5'), price)), 'p1');
    expect(funds(table)).toEqual([10 + proceeds, 10 - price, 10]);
  });

  test('of a third copy makes an elite on the board, with one free pick and no reward for gaining it', () => {
    const table = team();
    table.deploy('earner', 9, 4);
    table.give('earner');
    table.do({ t: 'g.declare', bonds: [], wishes: ['earner', 'pyre-1'] });
    table.do(take(offer(table, table.give('earner', { playerId: 'p1' }), 0, 'p1')));
    expect([table.owned(), table.player.board.map(label)]).toEqual([['earner+'], ['earner+']]);
    expect([table.player.offers.length, funds(table)]).toEqual([1, [10, 10, 10]]);
    expect(table.player.declared.wishes).toEqual(['pyre-1']);
  });

  test('of an elite gives no free pick, costs at most one copy, and merges with nothing', () => {
    const table = team();
    for (const id of ['pyre-1', 'pyre-1']) table.give(id, { playerId: 'p1' });
    const elite = table.give('pyre-1', { golden: true });
    expect(table.try({ t: 'g.offer', uid: elite.uid, price: 3 })).toBe('BAD_PRICE');
    table.do(take(offer(table, elite, 2)), 'p1');
    expect([hands(table)[1], table.playerOf('p1').offers]).toEqual([['pyre-1', 'pyre-1', 'pyre-1+'], []]);
  });

  test('of a second item merges it', () => {
    const table = team();
    table.give('cutlass', { playerId: 'p1' });
    const cutlass = table.give('cutlass');
    const stock = table.stock('cutlass');
    table.do(take(offer(table, cutlass, 1)), 'p1');
    expect([hands(table), table.stock('cutlass')]).toEqual([[[], ['cutlass+'], []], stock]);
  });

  test("takes an item's count along", () => {
    const table = team();
    const wearer = table.give('pyre-1', { items: ['ledger'] });
    table.do({ t: 'g.sell', uid: table.give('rime-1').uid });
    table.do({ t: 'g.sell', uid: wearer.uid });
    const ledger = table.player.hand.find((piece) => piece?.id === 'ledger')!;
    table.do(take(offer(table, ledger, 0)), 'p1');
    expect([table.player.counters, table.playerOf('p1').counters]).toEqual([
      {},
      { [`item:ledger:sold:${ledger.uid}`]: 1 },
    ]);
  });

  test("gives an operator the buyer's loadout", () => {
    const table = team();
    table.playerOf('p1').loadouts = { ...table.player.loadouts, standIns: ['ace'] };
    table.do(take(offer(table, table.give('ace'), 0)), 'p1');
    const received = table.playerOf('p1').hand.at(-1)!;
    expect(received.kit).toEqual({ standIn: content.operators.get('ace')!.standIn });
    table.do(take(offer(table, received, 0, 'p1')));
    expect(table.player.hand.at(-1)).not.toHaveProperty('kit');
  });

  test("brings a piece up from the seller's overflow", () => {
    const table = team();
    const piece = table.give('pyre-1');
    table.fillHand({ temp: 1 });
    table.do(take(offer(table, piece, 0)), 'p1');
    expect([hands(table)[0]!.length, table.own().canReady]).toEqual([10, true]);
  });
});

describe('nothing is gained twice', () => {
  test('a traded operator is no gain, no purchase and no spending, and sells for the bare price', () => {
    const table = team();
    table.buy('earner');
    expect(funds(table)).toEqual([15, 10, 10]);
    const piece = table.player.hand.at(-1)!;
    table.deploy('pyre-1', 9, 4, { items: ['ledger'], playerId: 'p1' });
    table.do(take(offer(table, piece, 2)), 'p1');
    const { thisRound, stats } = table.playerOf('p1');
    expect([thisRound.operatorsGained, thisRound.operatorsBought, thisRound.spent, stats.gold]).toEqual([
      0,
      [],
      0,
      0,
    ]);
    table.do({ t: 'g.sell', uid: piece.uid }, 'p1');
    expect([funds(table), table.playerOf('p1').counters]).toEqual([[17, 9, 10], {}]);
  });

  test('a piece goes back only at the price that it came for, so each trip costs its tax and moves no funds', () => {
    const table = team();
    const piece = table.give('pyre-2');
    table.do(take(offer(table, piece, 3)), 'p1');
    expect([0, 2, 4].map((price) => table.try({ t: 'g.offer', uid: piece.uid, price }, 'p1'))).toEqual([
      'BAD_PRICE',
      'BAD_PRICE',
      'BAD_PRICE',
    ]);
    table.do(take(offer(table, piece, 3, 'p1')));
    expect([hands(table), funds(table)]).toEqual([
      [['pyre-2'], [], []],
      [9, 9, 10],
    ]);
  });

  test('a gift cannot be sold back, even after it has been worn', () => {
    const table = team();
    const { uid } = table.give('sextant');
    table.do(take(offer(table, table.player.hand.at(-1)!, 0)), 'p1');
    const wearer = table.give('pyre-1', { playerId: 'p1' });
    table.do({ t: 'g.equip', itemUid: uid, targetUid: wearer.uid }, 'p1');
    table.do({ t: 'g.sell', uid: wearer.uid }, 'p1');
    expect([1, 0].map((price) => table.try({ t: 'g.offer', uid, price }, 'p1'))).toEqual(['BAD_PRICE', 'OK']);
  });
});

describe('an offer is refused', () => {
  const tryOffer = (table: Table, { uid }: Pick<Piece, 'uid'>, price = 0) =>
    table.try({ t: 'g.offer', uid, price });

  test("for a piece that is not in the sender's hand, or is on offer already", () => {
    const table = team();
    const listed = table.give('pyre-1');
    offer(table, listed, 1);
    const others = [table.deploy('rime-1', 9, 4), table.give('rime-2', { playerId: 'p1' }), { uid: 999 }];
    expect([listed, ...others].map((piece) => tryOffer(table, piece))).toEqual([
      'ALREADY',
      'BAD_TARGET',
      'BAD_TARGET',
      'BAD_TARGET',
    ]);
  });

  test('for a summon, a custom operator and an operator that wears an item', () => {
    const table = team();
    table.do({ t: 'g.move', uid: table.give('layer').uid, to: { area: 'board', row: 9, col: 4 } });
    const stack = table.player.hand.find((piece) => piece?.kind === 'token')!;
    const pieces = [stack, table.give('own-pick'), table.give('pyre-1', { items: ['cutlass'] })];
    expect(pieces.map((piece) => tryOffer(table, piece))).toEqual([
      'NOT_TRADABLE',
      'NOT_TRADABLE',
      'NOT_TRADABLE',
    ]);
  });

  test("outside the ruleset's kinds and top tier", () => {
    const table = team();
    Object.assign(table.match.ruleset.market!, { kinds: ['chess'], topTier: 2 });
    expect(['cutlass', 'pyre-3', 'pyre-2'].map((id) => tryOffer(table, table.give(id)))).toEqual([
      'NOT_TRADABLE',
      'NOT_TRADABLE',
      'OK',
    ]);
  });

  test("above the shop's price, below 0 or at a fraction", () => {
    const table = team();
    const piece = table.give('pyre-1');
    expect([3, -1, 0.5].map((price) => tryOffer(table, piece, price))).toEqual([
      'BAD_PRICE',
      'BAD_PRICE',
      'BAD_PRICE',
    ]);
  });

  test('past the offers of a round, of which a withdrawn one is given back and a taken one is not', () => {
    const table = team();
    const [first, second] = ['pyre-1', 'pyre-2', 'pyre-3'].map((id) => offer(table, table.give(id), 0));
    const fourth = table.give('pyre-4');
    table.do(take(first!), 'p1');
    expect([table.own().trade!.offersLeft, tryOffer(table, fourth)]).toEqual([0, 'ROUND_LIMIT']);
    table.do({ t: 'g.withdraw', offerId: second! });
    expect([table.own().trade!.offersLeft, tryOffer(table, fourth)]).toEqual([1, 'OK']);
    table.nextPrep();
    expect(table.own().trade!.offersLeft).toBe(3);
  });

  test('past the takes that the buyer has earned, of which an unused one is kept', () => {
    const table = team();
    table.match.ruleset.market!.takeRounds = [1, 2, 4];
    const [first, second] = ['pyre-1', 'pyre-2'].map((id) => offer(table, table.give(id), 0));
    table.do(take(first!), 'p1');
    expect([table.try(take(second!), 'p1'), hands(table)]).toEqual([
      'ROUND_LIMIT',
      [['pyre-2'], ['pyre-1'], []],
    ]);
    const takesLeft = () => table.shared().players.map((player) => player.takesLeft);
    expect(takesLeft()).toEqual([1, 0, 1]);
    table.nextPrep();
    expect([takesLeft(), table.own().trade!.takesLeft]).toEqual([[2, 1, 2], 2]);
  });

  test('in a solo match, and in a match that began before there was a market', () => {
    const old = team();
    for (const player of old.match.players)
      for (const field of ['listings', 'paidFor', 'declared']) Reflect.deleteProperty(player, field);
    Reflect.deleteProperty(old.match, 'format');
    migrateMatch(old.match, content);
    for (const table of [team({ seats: 'H' }), old]) {
      expect([tryOffer(table, table.give('pyre-1')), table.try(take(1))]).toEqual([
        'NOT_TRADABLE',
        'OFFER_GONE',
      ]);
      expect([table.shared().market, table.own().trade]).toEqual([[], undefined]);
    }
  });
});

describe('an open offer', () => {
  test('goes to the first of two takers, and the second keeps their funds', () => {
    const table = team();
    const offerId = offer(table, table.give('pyre-1'), 2);
    expect(['p2', 'p1'].map((playerId) => table.try(take(offerId), playerId))).toEqual(['OK', 'OFFER_GONE']);
    expect([hands(table), funds(table)]).toEqual([
      [[], [], ['pyre-1']],
      [12, 10, 8],
    ]);
  });

  const ENDINGS: [string, string, (table: Table, uid: number) => void][] = [
    ['withdraws it', 'pyre-1', (table) => table.do({ t: 'g.withdraw', offerId: 1 })],
    ['sells the piece', 'pyre-1', (table, uid) => table.do({ t: 'g.sell', uid })],
    ['merges the operator', 'pyre-1', (table) => [1, 2].forEach(() => table.buy('pyre-1'))],
    ['merges the item', 'cutlass', (table) => table.buy('cutlass')],
    ['destroys the item', 'cutlass', (table, uid) => table.do({ t: 'g.destroy', uid })],
    [
      'places the operator',
      'pyre-1',
      (table, uid) => table.do({ t: 'g.move', uid, to: { area: 'board', row: 9, col: 4 } }),
    ],
    [
      'equips the item',
      'cutlass',
      (table, itemUid) => table.do({ t: 'g.equip', itemUid, targetUid: table.give('rime-1').uid }),
    ],
    [
      'arms the operator',
      'pyre-1',
      (table, targetUid) => table.do({ t: 'g.equip', itemUid: table.give('cutlass').uid, targetUid }),
    ],
    [
      'promotes the operator',
      'pyre-1',
      (table, targetUid) => table.do({ t: 'g.equip', itemUid: table.give('brevet').uid, targetUid }),
    ],
    ['leaves', 'pyre-1', (table) => table.do({ t: 'g.leave' })],
  ];
  test.each(ENDINGS)('ends if the seller %s first', (_, id, end) => {
    const table = team();
    const piece = table.give(id);
    const offerId = offer(table, piece, 1);
    end(table, piece.uid);
    expect([table.shared().market, table.try(take(offerId), 'p1')]).toEqual([[], 'OFFER_GONE']);
  });

  test('stands while its piece moves within the hand', () => {
    const table = team();
    const piece = table.give('pyre-1');
    const offerId = offer(table, piece, 0);
    table.do({ t: 'g.move', uid: piece.uid, to: { area: 'hand', idx: 0 } });
    table.do(take(offerId), 'p1');
    expect(hands(table)).toEqual([[], ['pyre-1'], []]);
  });

  test('stands when the seller is ready, who may still offer and withdraw, and stays ready', () => {
    const table = team();
    const offerId = offer(table, table.give('pyre-1'), 2);
    table.do({ t: 'g.ready', ready: true });
    table.do({ t: 'g.withdraw', offerId: offer(table, table.give('rime-1'), 0) });
    table.do(take(offerId), 'p1');
    expect([table.player.ready, hands(table), funds(table)]).toEqual([
      true,
      [['rime-1'], ['pyre-1'], []],
      [12, 8, 10],
    ]);
  });

  test('stays open for a buyer who is ready, out, short of funds or of room, or is the seller', () => {
    const table = team({ seats: 'HHHH' });
    const offerId = offer(table, table.give('pyre-1', { playerId: 'p1' }), 2, 'p1');
    table.fillHand();
    table.playerOf('p2').funds = 1;
    table.do({ t: 'g.ready', ready: true }, 'p3');
    const takeBy = (playerId: string) => table.try(take(offerId), playerId);
    expect(['p0', 'p1', 'p2', 'p3'].map(takeBy)).toEqual([
      'HAND_FULL',
      'BAD_TARGET',
      'NO_FUNDS',
      'WRONG_PHASE',
    ]);
    table.do({ t: 'g.leave' }, 'p3');
    expect([takeBy('p3'), table.try({ t: 'g.withdraw', offerId })]).toEqual(['ELIMINATED', 'BAD_TARGET']);
    expect(table.shared().market.map((open) => open.offerId)).toEqual([offerId]);
  });

  test('lapses as prep ends, and the seller keeps the piece', () => {
    const table = team();
    const piece = table.give('pyre-1');
    const offerId = offer(table, piece, 0);
    table.advance();
    const late: Intent[] = [
      take(offerId),
      { t: 'g.withdraw', offerId },
      { t: 'g.offer', uid: piece.uid, price: 0 },
    ];
    expect(late.map((intent) => table.try(intent))).toEqual(['WRONG_PHASE', 'WRONG_PHASE', 'WRONG_PHASE']);
    table.nextPrep();
    expect([table.try(take(offerId), 'p1'), hands(table)]).toEqual(['OFFER_GONE', [['pyre-1'], [], []]]);
  });
});

describe('a declaration', () => {
  const plan = { bonds: ['pyre', 'rime'], wishes: ['pyre-1', 'rime-6', 'spyglass-2'] };

  test('may be made in any phase, replaces the last, and lasts until its player is out', () => {
    const table = new Table({ seats: 'HH', content });
    table.do({ t: 'g.declare', bonds: ['spyglass'], wishes: [] });
    table.runTo('COMBAT');
    table.do({ t: 'g.declare', ...plan });
    table.nextPrep();
    expect(table.shared().players.map(({ declared }) => declared)).toEqual([plan, { bonds: [], wishes: [] }]);
    table.do({ t: 'g.leave' });
    expect([table.player.declared, table.try({ t: 'g.declare', ...plan })]).toEqual([
      { bonds: [], wishes: [] },
      'ELIMINATED',
    ]);
  });

  test.each([
    ['an unknown bond', ['unheard-of'], []],
    ['a bond twice', ['pyre', 'pyre'], []],
    ['three bonds', ['pyre', 'rime', 'spyglass'], []],
    ['four wishes', [], ['pyre-1', 'pyre-2', 'pyre-3', 'pyre-4']],
    ['an item', [], ['cutlass']],
    ['a custom operator', [], ['own-pick']],
    ['a banned operator', [], ['rime-1']],
  ])('is refused with %s', (_, bonds, wishes) => {
    const table = team();
    table.match.setup.bannedOperators = ['rime-1'];
    expect(table.try({ t: 'g.declare', bonds, wishes })).toBe('BAD_TARGET');
  });

  test('is not logged if it repeats the last, and can change only so often in a round', () => {
    const table = team();
    takeLog(table.match);
    const turn = (count: number): Intent => ({
      t: 'g.declare',
      bonds: count % 2 ? [] : ['pyre'],
      wishes: [],
    });
    for (let count = 0; count < DECLARE_LIMITS.perRound; count++) [1, 2].forEach(() => table.do(turn(count)));
    expect([takeLog(table.match).length, table.try(turn(0))]).toEqual([40, 'ROUND_LIMIT']);
    table.nextPrep();
    table.do(turn(0));
  });
});
