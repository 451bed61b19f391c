import { describe, expect, test } from 'vitest';
import type { Dir } from '#sim/grid.ts';
import { copyHoldings } from '#sim/match/board/holdings.ts';
import type { IntentOf } from '#sim/match/intents.ts';
import { applyMove } from '#sim/match/board/placement.ts';
import type { Piece } from '#sim/match/state.ts';
import { bond, BRANCHES, contentWith, operator } from '#test/fixtures/match-content.ts';
import { label, Table } from './table.ts';

const toTile = ({ uid }: Piece, row: number, col: number, dir?: Dir): IntentOf<'g.move'> => ({
  t: 'g.move',
  uid,
  to: { area: 'board', row, col },
  dir,
});
const toHand = ({ uid }: Piece, idx: number): IntentOf<'g.move'> => ({
  t: 'g.move',
  uid,
  to: { area: 'hand', idx },
});
const board = ({ player }: Table): string[] =>
  player.board.map(({ id, row, col, dir }) => `${id} ${row},${col} ${dir}`).sort();

describe('placing', () => {
  test('at the cap, a held melee operator is refused high ground and an empty tile, but may swap', () => {
    const table = Table.inPrep();
    for (let index = 0; index < 8; index++)
      table.deploy('rime-1', 9 + (index % 2), 4 + (index >> 1), { golden: true });
    const held = table.give('pyre-1');
    table.fillHand();
    expect(table.try(toTile(held, 11, 3))).toBe('BAD_TILE');
    expect(table.try(toTile(held, 12, 3))).toBe('BOARD_FULL');
    table.do(toTile(held, 9, 4, 'UP'));
    expect(board(table)[0]).toBe('pyre-1 9,4 UP');
    expect(table.player.hand[9]).toEqual({
      uid: 1,
      kind: 'chess',
      id: 'rime-1',
      golden: true,
      tier: 1,
      items: [],
    });
  });

  test('ranged operators and climbers take high ground; nobody takes a crate, a lane, the goal or a tile off the board', () => {
    const table = Table.inPrep({
      content: contentWith({ operators: [operator('hook', { branch: BRANCHES.climber })] }),
    });
    const sniper = table.give('spyglass-1');
    for (const [row, col] of [
      [12, 8],
      [10, 9],
      [9, 2],
      [9, 10],
      [9, 12],
      [2, 4],
    ] as const) {
      expect(table.try(toTile(sniper, row, col))).toBe('BAD_TILE');
    }
    table.do(toTile(sniper, 11, 3));
    table.do(toTile(table.give('hook'), 11, 3));
    expect(board(table)).toEqual(['hook 11,3 RIGHT']);
  });

  test('an item cannot stand on the board, and a move needs a real piece and slot', () => {
    const table = Table.inPrep();
    const cutlass = table.give('cutlass');
    const moves = [toTile(cutlass, 9, 3), toHand(cutlass, 10), toHand({ ...cutlass, uid: 99 }, 0)];
    expect(moves.map((move) => table.try(move))).toEqual(['BAD_TARGET', 'BAD_TARGET', 'BAD_TARGET']);
  });

  test("moving onto its own tile only turns a piece; the intent's facing outranks the target's", () => {
    const table = Table.inPrep();
    const { uid } = table.deploy('pyre-1', 9, 3);
    const to = { area: 'board', row: 9, col: 3, dir: 'DOWN' } as const;
    table.do({ t: 'g.move', uid, to });
    expect(board(table)).toEqual(['pyre-1 9,3 DOWN']);
    table.do({ t: 'g.move', uid, to, dir: 'LEFT' });
    expect(board(table)).toEqual(['pyre-1 9,3 LEFT']);
  });

  test('in a swap on the board the displaced piece keeps its facing, and both must end legal', () => {
    const table = Table.inPrep();
    const guard = table.deploy('pyre-1', 9, 3, { dir: 'UP' });
    table.deploy('rime-1', 9, 4, { dir: 'DOWN' });
    const sniper = table.deploy('spyglass-1', 11, 3);
    expect(table.try(toTile(sniper, 9, 3))).toBe('BAD_TILE');
    table.do(toTile(guard, 9, 4));
    expect(board(table)).toEqual(['pyre-1 9,4 RIGHT', 'rime-1 9,3 DOWN', 'spyglass-1 11,3 RIGHT']);
  });

  test('a deployed operator moved onto a held one passes on its tile and facing, if the other may stand there', () => {
    const table = Table.inPrep();
    const guard = table.deploy('pyre-1', 9, 3, { dir: 'UP' });
    const sniper = table.deploy('spyglass-1', 11, 3);
    table.give('rime-1');
    table.fillHand();
    expect(table.try(toHand(sniper, 9))).toBe('BAD_TILE');
    table.do(toHand(guard, 9));
    expect([board(table)[0], label(table.player.hand[9])]).toEqual(['rime-1 9,3 UP', 'pyre-1']);
  });

  test('withdrawing onto an item takes a free slot instead, and needs one', () => {
    const table = Table.inPrep();
    const guard = table.deploy('pyre-1', 9, 3);
    table.fillHand();
    expect(table.try(toHand(guard, 9))).toBe('HAND_FULL');
    table.do({ t: 'g.destroy', uid: table.player.hand[4]!.uid });
    table.do(toHand(guard, 9));
    expect([board(table), label(table.player.hand[4])]).toEqual([[], 'pyre-1']);
  });

  test('held pieces swap slots, temp included, and deploying one pulls temp into the hand', () => {
    const table = Table.inPrep();
    const guard = table.give('pyre-1');
    table.fillHand();
    const late = table.give('rime-1');
    table.do(toHand(late, 9));
    expect([table.player.hand[9], table.player.temp[4]]).toEqual([late, guard]);
    table.do(toHand(late, 0));
    table.do(toTile(late, 9, 3));
    expect([table.player.hand[0], table.player.temp[4]]).toEqual([guard, null]);
  });

  test("a move previewed on a copy of a player's view is what the server makes of it", () => {
    const table = Table.inPrep();
    table.deploy('rime-1', 9, 3, { items: ['cutlass'] });
    const move = toTile(table.give('pyre-1'), 9, 3, 'UP');
    const [view, untouched] = [table.own(), table.own()];
    const preview = copyHoldings(view);
    applyMove(preview, move, { content: table.content, stageId: 'yard' });
    table.do(move);
    expect(preview).toEqual(copyHoldings(table.own()));
    expect(view).toEqual(untouched);
  });
});

describe('bonds', () => {
  const content = contentWith({
    bonds: [bond('muster', 'core', [1], { offIn: ['FUNNY'] })],
    operators: [
      operator('prism-a', { bonds: ['prism'] }),
      operator('prism-b', { bonds: ['prism'] }),
      operator('muster-a', { bonds: ['muster'] }),
      ...['tender', 'almanac'].flatMap((id) =>
        ['a', 'b'].map((name) => operator(`${id}-${name}`, { bonds: [id] })),
      ),
    ],
  });
  const bondOf = (table: Table, id: string): unknown => table.own().bonds.find(({ bondId }) => bondId === id);

  test('a bond counts distinct deployed members, and harmony adds 1, once, to core bonds that have one', () => {
    const table = Table.inPrep({ content });
    table.deploy('pyre-1', 9, 3);
    table.deploy('pyre-1', 9, 4, { golden: true });
    table.deploy('pyre-2', 9, 5);
    table.deploy('spyglass-1', 9, 6);
    table.give('pyre-3');
    table.player.layers.rime = 4;
    expect(bondOf(table, 'pyre')).toEqual({
      bondId: 'pyre',
      count: 2,
      active: false,
      tier: 0,
      layers: 0,
      thresholds: [3, 6],
      countsHand: false,
    });
    table.deploy('prism-a', 10, 3);
    table.deploy('prism-b', 10, 4);
    expect(bondOf(table, 'pyre')).toMatchObject({ count: 3, active: true, tier: 1, harmony: 1 });
    expect([bondOf(table, 'rime'), bondOf(table, 'spyglass')]).toMatchObject([{ count: 0 }, { count: 1 }]);
  });

  test('an economy bond counts the hand, but never temp', () => {
    const table = Table.inPrep({ content });
    table.give('almanac-a');
    table.fillHand();
    table.give('almanac-b');
    expect(bondOf(table, 'almanac')).toMatchObject({ count: 1, active: false, countsHand: true });
    table.do({ t: 'g.destroy', uid: table.player.hand[0]!.uid });
    expect(bondOf(table, 'almanac')).toMatchObject({ count: 2, active: true });
  });

  test("a normal and an elite copy count as two only for the support bond's upper tier", () => {
    const table = Table.inPrep({ content });
    table.deploy('tender-a', 9, 3);
    table.deploy('tender-a', 9, 4, { golden: true });
    expect(bondOf(table, 'tender')).toMatchObject({ count: 1, tier: 0 });
    table.deploy('tender-b', 9, 5);
    expect(bondOf(table, 'tender')).toMatchObject({ count: 3, tier: 2 });
  });

  test('bonds list active first, then by layers, and one that is off never activates and comes last', () => {
    const table = Table.inPrep({ content });
    table.deploy('muster-a', 9, 3);
    table.deploy('prism-a', 9, 4);
    table.player.layers = { muster: 50, pyre: 3, rime: 9 };
    expect(table.own().bonds.map(({ bondId }) => bondId)).toEqual(['prism', 'rime', 'pyre', 'muster']);
    expect(bondOf(table, 'muster')).toMatchObject({ count: 1, active: false, off: true });
  });
});
