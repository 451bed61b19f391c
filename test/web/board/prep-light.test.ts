import { expect, test } from 'vitest';
import { lightBearers } from '#web/board/night/prep-light.ts';
import { BoardProjection } from '#web/board/projection.ts';
import { normalProjection, PAIR, TERRACED } from './fixtures.ts';

const piece = (uid, kind, row?, col?) => ({ uid, kind, row, col, dir: 'RIGHT' });
const PIECES = {
  board: [piece(1, 'chess', 9, 4), piece(2, 'chess', 9, 6), piece(3, 'token', 9, 8)],
  hand: [piece(4, 'chess'), piece(5, 'item'), null],
  temp: [],
};
const onTile = (uid, col) => ({ uid, at: { area: 'board', row: 9, col } });

test.each([
  ['nothing lifted', undefined, [4, 6]],
  ['an operator over a free tile', onTile(1, 9), [6, 9]],
  ['an operator over its own tile', onTile(1, 4), [4, 6]],
  ['an operator over another', onTile(1, 6), [4, 6]],
  ['an operator over a summon', onTile(1, 8), [6, 8]],
  ['an operator over the hand', { uid: 1, at: { area: 'hand', idx: 2 } }, [6]],
  ['an operator over the sea', { uid: 1, at: { x: 5, y: 5 } }, [6]],
  ['a recruit over a free tile', onTile(4, 9), [4, 6, 9]],
  ['a recruit over an operator', onTile(4, 6), [4, 6]],
  ['a summon over a free tile', onTile(3, 9), [4, 6]],
  ['an item over an operator', onTile(5, 6), [4, 6]],
])('with %s, prep shows the light that a drop would leave', (_, lifted, cols) => {
  const shown = lightBearers(normalProjection, PIECES, lifted).map(({ col }) => col);
  expect(shown.sort()).toEqual(cols);
});

test('before a leader, the partner’s operators light their own half', () => {
  const pieces = { ...PIECES, board: [piece(1, 'chess', 9, 4)], mate: [piece(7, 'chess', 12, 5)] };
  expect(lightBearers(new BoardProjection(TERRACED, 'boss', 'L', PAIR), pieces, undefined)).toMatchObject([
    { row: 2, col: 4 },
    { row: 5, col: 15 },
  ]);
});
