import { describe, expect, test } from 'vitest';
import { catalog } from '#sim/content.ts';
import { atPrepEnd, grantItem } from '#sim/effects/prep/index.ts';
import { acquire } from '#sim/match/shop/gains.ts';
import { eliteTile } from '#sim/match/board/placement.ts';
import { contentWith, operator, plainContent } from '#test/fixtures/match-content.ts';
import { label, Table } from './table.ts';

describe('hand and temp', () => {
  test('a full hand refuses even the copy that would merge', () => {
    const table = Table.inPrep();
    table.give('pyre-1');
    table.give('pyre-1');
    table.fillHand();
    table.show('pyre-1');
    expect(table.try({ t: 'g.buy', slot: 0 })).toBe('HAND_FULL');
  });

  test('a sale from a full hand takes in the one piece in temp, and Ready then works', () => {
    const table = Table.inPrep();
    table.fillHand();
    table.player.hand[2] = null;
    const [sold, waiting] = [table.give('pyre-1'), table.give('rime-1')];
    expect(table.try({ t: 'g.ready', ready: true })).toBe('TEMP_NOT_EMPTY');
    table.do({ t: 'g.sell', uid: sold.uid });
    expect(table.player.hand[2]).toEqual(waiting);
    expect(table.try({ t: 'g.ready', ready: true })).toBe('OK');
  });

  test('a piece in temp blocks Ready, and the highest one moves into a freed hand slot', () => {
    const table = Table.inPrep();
    table.fillHand();
    table.player.hand[2] = null;
    const sold = table.give('pyre-1');
    const [first, second] = [table.give('rime-1'), table.give('rime-2')];
    expect(table.player.temp).toEqual([null, null, null, second, first]);
    table.do({ t: 'g.sell', uid: sold.uid });
    expect(table.player.hand[2]).toEqual(first);
    expect(table.own().canReady).toBe(false);
    expect(table.try({ t: 'g.ready', ready: true })).toBe('TEMP_NOT_EMPTY');
    table.do({ t: 'g.destroy', uid: table.player.hand[0]!.uid });
    table.do({ t: 'g.ready', ready: true });
  });

  test('with hand and temp full, a gain is lost and the player is told', () => {
    const table = Table.inPrep();
    table.fillHand({ temp: 5 });
    expect(acquire(table.seat, { kind: 'chess', id: 'pyre-1' })).toBe(false);
    expect([table.stock('pyre-1'), table.player.thisRound.operatorsGained]).toEqual([12, 0]);
    expect(table.warnings()).toEqual([
      { key: 'match.toast.noRoom', params: { piece: { key: 'name.operator.pyre-1' } } },
    ]);
  });

  test("an item that overflows while a round settles is destroyed at the next prep's deadline", () => {
    const table = Table.inPrep({ seats: 'HH', round: 5 });
    table.fillHand();
    table.runTo('SETTLE');
    acquire(table.seat, { kind: 'item', id: 'cutlass' });
    table.runTo('PREP');
    expect(label(table.player.temp[4])).toBe('cutlass');
    table.advance();
    expect([table.player.temp[4], table.stock('cutlass')]).toEqual([null, 4]);
    expect(table.warnings()).toEqual([
      { key: 'match.toast.tempLost', params: { pieces: [{ key: 'name.item.cutlass' }] } },
    ]);
  });

  test('a piece that reaches temp after Ready survives that deadline', () => {
    const table = Table.inPrep({ seats: 'HH' });
    table.fillHand();
    table.do({ t: 'g.ready', ready: true });
    acquire(table.seat, { kind: 'chess', id: 'pyre-1' });
    table.advance();
    expect(label(table.player.temp[4])).toBe('pyre-1');
  });
});

describe('merging operators', () => {
  test('the elite takes the place of the first copy in deploy order, and brings an offer one tier above the shop', () => {
    const table = Table.inPrep();
    table.player.shop.level = 3;
    table.deploy('pyre-1', 12, 5);
    table.deploy('pyre-1', 10, 4, { dir: 'UP' });
    expect(eliteTile(table.own(), { kind: 'chess', id: 'pyre-1' }, plainContent)).toEqual({
      row: 10,
      col: 4,
      dir: 'UP',
    });
    expect(eliteTile(table.own(), { kind: 'chess', id: 'rime-1' }, plainContent)).toBeNull();
    table.buy('pyre-1');
    const { board, shop, stats } = table.own();
    expect(board).toMatchObject([{ id: 'pyre-1', golden: true, row: 10, col: 4, dir: 'UP' }]);
    expect(shop.rewardOffer).toMatchObject({ tier: 4, source: 'merge', queued: 0 });
    expect(shop.rewardOffer!.slots.map(({ id }) => id).sort()).toEqual(['pyre-4', 'rime-4', 'spyglass-4']);
    expect([stats.merges, table.stock('pyre-1')]).toEqual([1, 9]);
  });

  test('held copies merge into the hand, their items come off, and elites never merge', () => {
    const table = Table.inPrep();
    table.give('pyre-1', { golden: true });
    table.give('pyre-1', { golden: true });
    table.give('pyre-1', { items: ['cutlass'] });
    table.give('pyre-1', { items: ['sextant'] });
    table.buy('pyre-1');
    expect(table.owned()).toEqual(['cutlass', 'pyre-1+', 'pyre-1+', 'pyre-1+', 'sextant']);
  });

  test('with no room for their items, two stay on the elite and the rest are destroyed', () => {
    const table = Table.inPrep();
    table.deploy('pyre-1', 9, 3, { items: ['cutlass', 'hatch-cover'] });
    table.deploy('pyre-1', 9, 4, { items: ['sextant'] });
    table.fillHand({ temp: 5 });
    acquire(table.seat, { kind: 'chess', id: 'pyre-1' });
    expect(table.player.board[0]!.items!.map(label)).toEqual(['cutlass', 'hatch-cover']);
    expect(table.warnings()).toEqual([
      { key: 'match.toast.noRoom', params: { piece: { key: 'name.item.sextant' } } },
    ]);
  });

  function mergeOne(table: Table, id: string): void {
    for (let copy = 0; copy < 3; copy++) table.buy(id);
  }

  test('an offer is topped up from lower tiers', () => {
    const operators = catalog([operator('low-a'), operator('low-b'), operator('high', { tier: 2 })]);
    const table = Table.inPrep({ content: { ...plainContent, operators } });
    mergeOne(table, 'low-a');
    const ids = table.own().shop.rewardOffer!.slots.map(({ id }) => id);
    expect([ids[0], ...ids.slice(1).sort()]).toEqual(['high', 'low-a', 'low-b']);
  });

  test('offers are taken free, oldest first, need stock and a hand slot, and lapse as prep ends', () => {
    const table = Table.inPrep({ seats: 'HH' });
    expect(table.try({ t: 'g.reward', idx: 0 })).toBe('BAD_TARGET');
    mergeOne(table, 'pyre-1');
    table.player.shop.level = 5;
    mergeOne(table, 'rime-1');
    const first = table.own().shop.rewardOffer!;
    expect(first).toMatchObject({ tier: 2, queued: 1 });
    expect(table.try({ t: 'g.reward', idx: 3 })).toBe('BAD_TARGET');
    table.do({ t: 'g.reward', idx: 1 });
    expect([table.player.hand[7]?.id, table.player.funds]).toEqual([first.slots[1]!.id, 4]);

    const { id } = table.own().shop.rewardOffer!.slots[0]!;
    for (const golden of [true, true, true, false]) table.give(id, { golden, playerId: 'p1' });
    table.fillHand();
    expect(table.own().shop.rewardOffer!.slots.map(({ sold }) => sold)).toEqual([true, false, false]);
    expect([0, 1].map((idx) => table.try({ t: 'g.reward', idx }))).toEqual(['SOLD_OUT', 'HAND_FULL']);
    table.advance();
    expect(table.own().shop.rewardOffer).toBeNull();
    expect(table.warnings()).toEqual([{ key: 'match.toast.offersLapsed', params: { count: 1 } }]);
  });
});

describe('items', () => {
  test('a second copy of a worn item strips the wearer and leaves the merged item in the hand', () => {
    const table = Table.inPrep();
    table.deploy('pyre-1', 9, 3, { items: ['cutlass'] });
    table.buy('cutlass');
    expect([table.player.board[0]!.items, label(table.player.hand[9])]).toEqual([[], 'cutlass+']);
  });

  test('merged items, and items that never merge, stay apart', () => {
    const table = Table.inPrep();
    table.give('cutlass', { golden: true });
    for (const id of ['cutlass', 'ballast', 'ballast']) table.buy(id);
    expect(table.owned()).toEqual(['ballast', 'ballast', 'cutlass', 'cutlass+']);
  });

  test('a copy gained from a prep-end effect merges only as the next prep opens', () => {
    const effects = [atPrepEnd(grantItem('cutlass'))];
    const table = Table.inPrep({
      content: contentWith({ strategies: [{ id: 'roll-call', lp: 28, effects }] }),
    });
    table.deploy('pyre-1', 9, 3, { items: ['cutlass'] });
    table.runTo('COMBAT');
    expect(table.match.battles[0]!.spec.players[0]!.units[0]!.items).toEqual([
      { id: 'cutlass', golden: false },
    ]);
    table.runTo('PREP');
    expect([table.owned(), table.player.board[0]!.items]).toEqual([['cutlass+', 'pyre-1'], []]);
  });

  test('a third item destroys the one that is named, else the oldest', () => {
    const table = Table.inPrep();
    const wearer = table.give('pyre-1', { items: ['cutlass', 'hatch-cover'] });
    const worn = (): string[] => table.player.hand[9]!.items!.map(label);
    table.do({ t: 'g.equip', itemUid: table.give('sextant').uid, targetUid: wearer.uid });
    expect(worn()).toEqual(['hatch-cover', 'sextant']);
    const replaceUid = wearer.items![1]!.uid;
    table.do({ t: 'g.equip', itemUid: table.give('tide-clock').uid, targetUid: wearer.uid, replaceUid });
    expect(worn()).toEqual(['hatch-cover', 'tide-clock']);
    expect([table.stock('cutlass'), table.player.stats.itemsEquipped]).toEqual([4, 2]);
  });

  test('only a loose item can be equipped or destroyed, and only an operator can wear one or be sold', () => {
    const table = Table.inPrep();
    const wearer = table.give('pyre-1', { items: ['cutlass'] });
    const [worn, loose] = [wearer.items![0]!.uid, table.give('sextant').uid];
    const outcomes = [
      table.try({ t: 'g.equip', itemUid: worn, targetUid: wearer.uid }),
      table.try({ t: 'g.equip', itemUid: wearer.uid, targetUid: wearer.uid }),
      table.try({ t: 'g.equip', itemUid: loose, targetUid: loose }),
      table.try({ t: 'g.equip', itemUid: loose, targetUid: wearer.uid, replaceUid: 99 }),
      table.try({ t: 'g.destroy', uid: worn }),
      table.try({ t: 'g.destroy', uid: wearer.uid }),
      table.try({ t: 'g.sell', uid: loose }),
      table.try({ t: 'g.sell', uid: 99 }),
    ];
    expect(outcomes).toEqual(new Array(8).fill('BAD_TARGET'));
  });

  test("a sale returns the worn items, and needs room for them; the seller's own slot counts", () => {
    const table = Table.inPrep();
    const deployed = table.deploy('pyre-1', 9, 3, { items: ['cutlass', 'sextant'] });
    const held = table.give('rime-1', { items: ['hatch-cover', 'tide-clock'] });
    table.fillHand({ temp: 4 });
    expect(table.try({ t: 'g.sell', uid: deployed.uid })).toBe('HAND_FULL');
    table.do({ t: 'g.sell', uid: held.uid });
    expect(table.owned().filter((id) => id !== 'ballast')).toEqual(['hatch-cover', 'pyre-1', 'tide-clock']);
  });
});
