// What an item has counted, and the item itself, come through a merge.
import { expect, test } from 'vitest';
import { content as shipped } from '#data/index.ts';
import * as prep from '#sim/effects/prep/index.ts';
import { allPieces } from '#sim/match/board/holdings.ts';
import { migrateMatch } from '#sim/match/flow/migrations.ts';
import { acquire } from '#sim/match/shop/gains.ts';
import { operator, plainContent } from '#test/fixtures/match-content.ts';
import { label, Table } from '#test/sim/match/table.ts';

const LEDGER = 'crimps-ledger';
const giver = operator('giver', { trait: [prep.atRoundStart(prep.grantItem('brevet'))] });
const content = {
  ...plainContent,
  items: new Map([...plainContent.items, ...shipped.items]),
  operators: new Map(plainContent.operators).set(giver.id, giver),
};

const pieceOf = (table, id) => allPieces(table.player).find((piece) => piece.id === id);
const sell = (table) => table.do({ t: 'g.sell', uid: table.give('pyre-1').uid });
const equip = (table, id, wearerId) =>
  table.do({ t: 'g.equip', itemUid: pieceOf(table, id).uid, targetUid: pieceOf(table, wearerId).uid });

function afterSales(sales) {
  const table = Table.inPrep({ content });
  table.deploy('rime-2', 9, 3, { items: [LEDGER] });
  for (let sold = 0; sold < sales; sold++) sell(table);
  return table;
}

function salesUntilItPays(table) {
  const before = table.player.thisRound.operatorsGained;
  let sales = 0;
  for (; sales < 20 && table.player.thisRound.operatorsGained === before; sales++) sell(table);
  return sales;
}

test.each([
  [5, [2, 7]],
  [7, [1, 6]],
])("a Crimp's Ledger that merges after %i sales keeps them all", (sales, due) => {
  const table = afterSales(sales);
  table.buy(LEDGER);
  equip(table, LEDGER, 'rime-2');
  expect([salesUntilItPays(table), salesUntilItPays(table)]).toEqual(due);
});

test("a Crimp's Ledger keeps its count when its carrier merges", () => {
  const table = afterSales(5);
  table.buy('rime-2');
  table.buy('rime-2');
  equip(table, LEDGER, 'rime-2');
  expect(salesUntilItPays(table)).toBe(3);
});

test("a Crimp's Ledger keeps the count that the first format stored under its carrier", () => {
  const table = afterSales(0);
  table.player.counters = { [`item:${LEDGER}:sold-8:${pieceOf(table, 'rime-2').uid}`]: 5 };
  migrateMatch(Object.assign(table.match, { format: undefined }), content);
  expect(salesUntilItPays(table)).toBe(3);
});

test('a worn item that merges with no room in the hand stays on its carrier', () => {
  const table = Table.inPrep({ content });
  table.deploy('rime-2', 9, 3, { items: ['cutlass'] });
  table.fillHand({ temp: 5 });
  acquire(table.seat, { kind: 'item', id: 'cutlass' });
  expect(pieceOf(table, 'rime-2').items.map(label)).toEqual(['cutlass+']);
});

test('a Brevet that merges away as the round starts does not also promote its carrier', () => {
  const table = Table.inPrep({ content });
  table.deploy('giver', 9, 3, { items: ['brevet'] });
  table.nextPrep();
  expect(table.owned()).toEqual(['brevet+', 'giver']);
});
