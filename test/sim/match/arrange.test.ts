import { describe, expect, test } from 'vitest';
import * as prep from '#sim/effects/prep/index.ts';
import type { Dir } from '#sim/grid.ts';
import { piecesIn } from '#sim/match/board/holdings.ts';
import type { Arrangement, Intent } from '#sim/match/intents.ts';
import type { Piece } from '#sim/match/state.ts';
import { bond, BRANCHES, buoy, contentWith, operator, summoner } from '#test/fixtures/match-content.ts';
import { label, Table } from './table.ts';

const dividend = prep.everyLayers({ key: 'dividend', layers: 10 }, prep.gainFunds(2));
const content = contentWith({
  summons: [buoy],
  bonds: [bond('bank', 'core', [], { tiers: [{ count: 1, effects: [dividend] }] })],
  operators: [
    operator('axe'),
    operator('pike'),
    operator('bow', { branch: BRANCHES.ranged }),
    operator('banker', { bonds: ['bank'] }),
    summoner('layer', buoy, { limit: 2, tiles: 'inRange' }),
  ],
});

const at = ({ uid }: Pick<Piece, 'uid'>, row: number, col: number, dir: Dir = 'RIGHT') => ({
  uid,
  row,
  col,
  dir,
});
const buoyAt = ({ uid }: Piece, row: number, col: number) => ({
  ownerUid: uid,
  id: 'buoy',
  row,
  col,
  dir: 'RIGHT' as Dir,
});
const arrange = (board: Arrangement['board'], rest: Partial<Arrangement> = {}): Intent => ({
  t: 'g.arrange',
  board,
  ...rest,
});
const boardOf = ({ player }: Table): string[] =>
  player.board.map(({ id, row, col, dir }) => `${id} ${row},${col} ${dir}`).sort();
const stacksOf = ({ player }: Table) =>
  piecesIn([...player.hand, ...player.temp]).flatMap(({ count }) => count ?? []);

describe('operators', () => {
  test('one intent swaps, turns, fields and withdraws them, and is one entry of the log', () => {
    const table = Table.inPrep({ content });
    const [axe, pike] = [table.deploy('axe', 9, 4), table.deploy('pike', 9, 5)];
    table.deploy('banker', 9, 6, { items: ['cutlass'] });
    const intent = arrange([at(axe, 9, 5, 'UP'), at(pike, 9, 4), at(table.give('bow'), 11, 3, 'DOWN')]);
    table.match.log = [];
    table.do(intent);
    expect(boardOf(table)).toEqual(['axe 9,5 UP', 'bow 11,3 DOWN', 'pike 9,4 RIGHT']);
    expect(piecesIn(table.player.hand)).toEqual([
      {
        uid: pike.uid + 1,
        kind: 'chess',
        id: 'banker',
        golden: false,
        tier: 1,
        items: [{ uid: pike.uid + 2, id: 'cutlass', golden: false }],
      },
    ]);
    expect(table.match.log).toEqual([{ t: 'intent', playerId: 'p0', intent }]);
  });

  test('one fault refuses all of it, with the code that a move would get', () => {
    const table = Table.inPrep({ content });
    const [axe, pike, bow, item] = [
      table.deploy('axe', 9, 4),
      table.give('pike'),
      table.give('bow'),
      table.give('cutlass'),
    ];
    table.player.deployCap = 2;
    const moved = at(axe, 9, 5);
    expect(
      [
        arrange([moved, at({ uid: 999 }, 9, 6)]),
        arrange([moved, at(item, 9, 6)]),
        arrange([moved, at(axe, 9, 6)]),
        arrange([moved], { hand: [{ uid: axe.uid, idx: 0 }] }),
        arrange([moved, at(pike, 9, 5)]),
        arrange([moved, at(pike, 11, 3)]),
        arrange([moved, at(bow, 12, 8)]),
        arrange([moved, at(bow, 3, 3)]),
        arrange([moved, at(pike, 9, 6), at(bow, 9, 7)]),
      ].map((intent) => table.try(intent)),
    ).toEqual([...Array(4).fill('BAD_TARGET'), ...Array(4).fill('BAD_TILE'), 'BOARD_FULL']);
  });

  test('the board as it stands, in any order, is refused as ALREADY and not logged', () => {
    const table = Table.inPrep({ content });
    const [axe, pike, bow] = [table.deploy('axe', 9, 4), table.deploy('pike', 9, 5), table.give('bow')];
    expect(table.try(arrange([at(pike, 9, 5), at(axe, 9, 4)], { hand: [{ uid: bow.uid, idx: 9 }] }))).toBe(
      'ALREADY',
    );
  });

  test('a full hand takes one operator for each that it gives, and none goes to the overflow', () => {
    const table = Table.inPrep({ content });
    table.deploy('axe', 9, 4);
    const pike = table.give('pike');
    table.fillHand();
    expect(table.try(arrange([]))).toBe('HAND_FULL');
    table.do(arrange([at(pike, 10, 6)]));
    expect([boardOf(table), label(table.player.hand[9]), piecesIn(table.player.temp)]).toEqual([
      ['pike 10,6 RIGHT'],
      'axe',
      [],
    ]);
  });

  test('an operator from the overflow trades places with one on the board', () => {
    const table = Table.inPrep({ content });
    table.deploy('axe', 9, 4);
    table.fillHand();
    table.do(arrange([at(table.give('pike'), 9, 4)]));
    expect([boardOf(table), piecesIn(table.player.temp).map(label)]).toEqual([['pike 9,4 RIGHT'], ['axe']]);
  });

  test('`hand` puts a withdrawn operator in its slot, and moves what was there', () => {
    const table = Table.inPrep({ content });
    const axe = table.deploy('axe', 9, 4);
    table.give('pike');
    table.do(arrange([], { hand: [{ uid: axe.uid, idx: 9 }] }));
    expect(table.player.hand.slice(8).map(label)).toEqual(['pike', 'axe']);
  });

  test('it is refused once the player is ready', () => {
    const table = Table.inPrep({ content, seats: 'HH' });
    table.deploy('axe', 9, 4);
    table.do({ t: 'g.ready', ready: true });
    expect(table.try(arrange([]))).toBe('WRONG_PHASE');
  });

  test('a bond that it makes active pays what it owes once, however often the board goes back and forth', () => {
    const table = Table.inPrep({ content });
    const banker = table.give('banker');
    Object.assign(table.player, { funds: 0, layers: { bank: 20 } });
    const funds = [1, 2, 3].map(() => {
      table.do(arrange([at(banker, 9, 4)]));
      table.do(arrange([]));
      return table.player.funds;
    });
    expect(funds).toEqual([4, 4, 4]);
  });
});

describe('summons', () => {
  test('an owner is fielded with its summons, and its stack holds the rest', () => {
    const table = Table.inPrep({ content });
    const layer = table.give('layer');
    const withBuoys = (...cols: number[]) => {
      table.do(arrange([at(layer, 10, 4)], { summons: cols.map((col) => buoyAt(layer, 10, col)) }));
      return [boardOf(table).slice(0, -1), stacksOf(table)];
    };
    expect(withBuoys(5)).toEqual([['buoy 10,5 RIGHT'], [1]]);
    expect(withBuoys(6, 7)).toEqual([['buoy 10,6 RIGHT', 'buoy 10,7 RIGHT'], []]);
    expect(withBuoys()).toEqual([[], [2]]);
    expect(withBuoys(5)).toEqual([['buoy 10,5 RIGHT'], [1]]);
    table.do(arrange([]));
    expect(table.owned()).toEqual(['layer']);
  });

  test('a stack in the overflow neither takes the slot of a swap nor gives its own to an operator', () => {
    const table = Table.inPrep({ content });
    const [axe, layer] = [table.deploy('axe', 9, 4), table.give('layer')];
    table.fillHand();
    table.do(arrange([at(layer, 10, 4)]));
    expect([label(table.player.hand[9]), piecesIn(table.player.temp).map(label)]).toEqual(['axe', ['buoy']]);
    expect(table.try(arrange([]))).toBe('HAND_FULL');
    table.do(arrange([at(axe, 9, 4)]));
    expect([label(table.player.hand[9]), piecesIn(table.player.temp)]).toEqual(['layer', []]);
  });

  test('a summon needs a fielded owner that brings it, a copy to spare and a free tile that it may take', () => {
    const table = Table.inPrep({ content });
    const [layer, axe] = [table.give('layer'), table.give('axe')];
    const board = [at(layer, 10, 4), at(axe, 11, 5)];
    expect(
      [
        arrange([], { summons: [buoyAt(layer, 10, 5)] }),
        arrange(board, { summons: [buoyAt(axe, 11, 6)] }),
        arrange(board, { summons: [5, 6, 7].map((col) => buoyAt(layer, 10, col)) }),
        arrange(board, { summons: [buoyAt(layer, 10, 8)] }),
        arrange(board, { summons: [buoyAt(layer, 11, 5)] }),
        arrange(board, { summons: [buoyAt(layer, 10, 5), buoyAt(layer, 10, 5)] }),
      ].map((intent) => table.try(intent)),
    ).toEqual([...Array(3).fill('BAD_TARGET'), ...Array(3).fill('BAD_TILE')]);
  });
});
