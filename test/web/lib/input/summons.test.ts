import { expect, test } from 'vitest';
import { isSummon } from '#sim/match/board/holdings.ts';
import { buoy, contentWith, summoner } from '#test/fixtures/match-content.ts';
import { legalSpots } from '#web/lib/input/drag.ts';
import { spotName } from '#web/lib/input/pieces.ts';
import { retreatSelected, sellSelected } from '#web/lib/input/selection.ts';
import { keyWheel } from '#web/lib/input/wheel.ts';
import { startingRange } from '#web/features/match/forecast.ts';
import { word } from '#web/lib/text/wording.ts';
import { Desk, pad, tile } from './desk.ts';

const mast = { ...buoy, id: 'signal-mast' };
const content = contentWith({
  summons: [mast],
  operators: [summoner('rigger', mast, { limit: 2, tiles: 'beside' })],
});
const STACK = pad(9);

/** The owner stands on (10, 4), and its stack lies on the last pad. */
function setUp() {
  const desk = new Desk({ content });
  desk.match.give('rigger');
  const place = (from, to, arrow = 'ArrowRight') => {
    desk.drag(from, to);
    for (const key of [arrow, 'Enter']) keyWheel(desk.controls, desk, key);
  };
  place(STACK, tile(10, 4));
  const placed = () => desk.view.board.filter(isSummon).map(({ row, col, dir }) => [row, col, dir]);
  return { desk, place, placed, inHand: () => desk.view.hand.find((piece) => piece?.count)?.count };
}

test('a summon is placed from its stack, turned on its tile and withdrawn, and cannot be sold', () => {
  const { desk, place, placed, inHand } = setUp();
  place(STACK, tile(10, 5), 'ArrowUp');
  expect([placed(), inHand()]).toEqual([[[10, 5, 'UP']], 1]);
  place(tile(10, 5), tile(10, 5), 'ArrowLeft');
  desk.tap(tile(10, 5));
  sellSelected(desk.controls, desk);
  sellSelected(desk.controls, desk);
  expect(placed()).toEqual([[10, 5, 'LEFT']]);
  retreatSelected(desk.controls, desk);
  expect([placed(), inHand()]).toEqual([[], 2]);
});

test('a lifted summon shows its own range, and only the tiles that its rule allows', () => {
  const { desk } = setUp();
  const stack = desk.view.hand[9];
  const tiles = legalSpots(desk, stack.uid).filter(({ area }) => area === 'board');
  expect(tiles.map(spotName).sort()).toEqual(['board-10-3', 'board-10-5', 'board-11-4', 'board-9-4']);
  expect(startingRange(content, { modeId: 'test', round: 1, stageId: 'yard' }, desk.view, stack)).toEqual(
    mast.range,
  );
});

test('a refused summon says which rule it broke', () => {
  const { desk, placed } = setUp();
  desk.drag(STACK, tile(9, 7));
  desk.drag(STACK, tile(10, 4));
  expect([placed(), desk.reasons.map(word)]).toEqual([
    [],
    ['Signal Mast must stand beside its owner.', 'Signal Mast needs an empty tile.'],
  ]);
});

test('with a full hand, Retreat stacks a summon, and puts its owner in the slot of the stack', () => {
  const { desk, place, placed, inHand } = setUp();
  place(STACK, tile(10, 5));
  const { hand } = desk.match.player;
  hand.forEach(
    (held, idx) =>
      (hand[idx] = held ?? { uid: 900 + idx, kind: 'chess', id: 'pyre-1', golden: true, tier: 1 }),
  );
  desk.tap(tile(10, 5));
  retreatSelected(desk.controls, desk);
  expect([placed(), inHand()]).toEqual([[], 2]);
  desk.tap(tile(10, 4));
  retreatSelected(desk.controls, desk);
  expect([desk.view.board, desk.view.hand[9].id, desk.explained]).toEqual([[], 'rigger', []]);
});
