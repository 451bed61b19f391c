import { expect, test } from 'vitest';
import { digestOf } from '#sim/digest.ts';
import { boardToField, drawRange, extendRange, fieldToBoard, offsetTile } from '#sim/grid.ts';
import { footingAt, tileKindAt } from '#sim/stage.ts';

test.each([
  ['RIGHT', 11, 7],
  ['UP', 12, 4],
  ['LEFT', 9, 3],
  ['DOWN', 8, 6],
])('the offset (1,2) of a unit on (10,5) that faces %s is (%i,%i)', (dir, row, col) => {
  expect(offsetTile({ row: 10, col: 5, dir }, [1, 2])).toEqual({ row, col });
});

test('the right side of a leader field mirrors the board and swaps left and right', () => {
  const placed = { row: 10, col: 4, dir: 'RIGHT' };
  expect(boardToField(placed, 'boss', 'R')).toEqual({ row: 3, col: 16, dir: 'LEFT' });
  expect(boardToField(placed, 'boss', 'L')).toEqual({ row: 3, col: 4, dir: 'RIGHT' });
  expect(fieldToBoard({ row: 3, col: 16, dir: 'LEFT' }, 'boss', 'R')).toEqual(placed);
});

test('the right side of a unite field is the board 8 columns on', () => {
  expect(boardToField({ row: 10, col: 4, dir: 'LEFT' }, 'unite', 'R')).toEqual({
    row: 10,
    col: 12,
    dir: 'LEFT',
  });
});

test('an extension adds tiles past the farthest of each row', () => {
  expect(extendRange(drawRange('#.', 'O#'), 1).toSorted()).toEqual([...drawRange('##.', 'O##')].sort());
});

test('a stage repeats its board and crates on every field', () => {
  const stage = {
    id: 'any',
    board: ['hrrrrrf', 'rrrrrrf', 'rbrrrrf', 'rrrrrrr'],
    crates: [{ row: 9, col: 4 }],
  };
  const tiles = (...list) => list.map(([row, col]) => ({ row, col }));
  expect(tiles([12, 3], [12, 11], [5, 3], [5, 17]).map((tile) => tileKindAt(stage, tile))).toEqual(
    Array(4).fill('high'),
  );
  expect(tiles([9, 4], [9, 12], [2, 4], [2, 16]).map((tile) => footingAt(stage, tile))).toEqual(
    Array(4).fill('closed'),
  );
  expect(tiles([10, 4], [10, 9], [9, 2]).map((tile) => footingAt(stage, tile))).toEqual([
    'ground',
    'closed',
    'closed',
  ]);
});

test('a digest ignores the order of keys, but no value', () => {
  expect(digestOf({ a: 1, b: [{ c: 2, d: 3 }] })).toBe(digestOf({ b: [{ d: 3, c: 2 }], a: 1 }));
  expect(digestOf({ a: 1 })).toBe('015abd7f5cc57a2d');
  expect(digestOf({ a: [1, 2] })).not.toBe(digestOf({ a: [2, 1] }));
});
