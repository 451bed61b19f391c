import { describe, expect, test } from 'vitest';
import { BOARD, tilesOf } from '#sim/grid.ts';
import { HAND_PADS, BoardProjection, TEMP_PADS } from '#web/board/projection.ts';
import type { Spot } from '#web/board/types.ts';
import { surfacesOf } from '#web/board/world/fort.ts';
import { normalProjection, TERRACED } from './fixtures.ts';

const pads = (area: 'hand' | 'temp', length: number): Spot[] =>
  Array.from({ length }, (_, idx) => ({ area, idx }));
const SPOTS: Spot[] = [
  ...tilesOf(BOARD).map((tile): Spot => ({ area: 'board', ...tile })),
  ...pads('hand', HAND_PADS),
  ...pads('temp', TEMP_PADS),
];

test('a tile is 122 pixels wide at the back edge, and wider towards the viewer', () => {
  expect(normalProjection.project(4.5, 0)).toEqual({ x: 928, y: 258, scale: 1.22 });
  expect(normalProjection.project(5.5, 0).x).toBe(1050);
  expect(normalProjection.project(4.5, 4).scale).toBeCloseTo(1.3616, 4);
});

test.each([
  [0, 0, 0],
  [8.25, 3.5, 0.34],
  [-1, 5.2, -0.3],
])('unprojecting undoes projecting (%d, %d, %d)', (x, y, z) => {
  const back = normalProjection.unproject(normalProjection.project(x, y, z), z);
  expect(back.x).toBeCloseTo(x, 9);
  expect(back.y).toBeCloseTo(y, 9);
});

describe.each([
  ['normal', 'L'],
  ['unite', 'R'],
  ['boss', 'L'],
  ['boss', 'R'],
] as const)('on a %s field, side %s', (kind, side) => {
  test('the centre of every spot leads back to that spot', () => {
    const projection = new BoardProjection(
      { ...TERRACED, board: ['hhhrrrf', '#rbbbrf', 'rrb#brf', 'rrrrrrr'] },
      kind,
      side,
    );
    expect(SPOTS.map((spot) => projection.spotAt(projection.placeOf(spot)))).toEqual(SPOTS);
  });
});

test('the middle of a tile behind high ground is still that tile', () => {
  const behind: Spot = { area: 'board', row: 12, col: 4 };
  expect(normalProjection.spotAt(normalProjection.placeOf(behind))).toEqual(behind);
});

test('high ground takes the strip that it hides of the tile behind it, and its own wall', () => {
  const high = { area: 'board', row: 11, col: 4 };
  expect(normalProjection.spotAt(normalProjection.project(2.5, 0.9))).toEqual(high);
  expect(normalProjection.spotAt(normalProjection.project(2.5, 2, 0.1))).toEqual(high);
});

test('the sea and the sky are no spot', () => {
  const points = [
    normalProjection.project(-0.2, 2),
    normalProjection.project(9.2, 2),
    normalProjection.project(4, -1),
    normalProjection.project(4, 7),
  ];
  expect(points.map((point) => normalProjection.spotAt(point))).toEqual([null, null, null, null]);
});

test('the left half of a leader field is framed as a normal board is', () => {
  const projection = new BoardProjection(TERRACED, 'boss', 'L');
  expect(projection.rect).toEqual({ r0: 2, r1: 5, c0: 2, c1: 10 });
  expect(projection.foot(3, 9)).toEqual(normalProjection.foot(10, 9));
});

test('the right half of a leader field is mirrored', () => {
  const projection = new BoardProjection(TERRACED, 'boss', 'R');
  expect(projection.patchOf({ area: 'board', row: 9, col: 2 })).toEqual({
    x: 16,
    y: 3,
    z: 0,
    width: 1,
    depth: 1,
  });
});

test('walls that join the goal are a garden, and other walls are water', () => {
  const surfaceAt = surfacesOf(normalProjection);
  const tiles = [
    { row: 12, col: 3 },
    { row: 10, col: 6 },
    { row: 11, col: 10 },
    { row: 11, col: 5 },
    { row: 8, col: 5 },
  ];
  expect(tiles.map(surfaceAt)).toEqual(['garden', 'water', 'water', 'fence', null]);
});
