import { expect, test } from 'vitest';
import { describeFeature } from '#sim/effects/tile-cards.ts';
import type { StageDef } from '#sim/stage.ts';
import { fieldStage } from '#sim/terrain.ts';
import { feature } from '#web/lib/art/features.ts';
import { hitAreaOf } from '#web/board/hit-area.ts';
import { BoardProjection } from '#web/board/projection.ts';
import { fortMarkup } from '#web/board/world/fort.ts';
import { pickTile } from '#web/board/world/pick-tile.ts';
import { word } from '#web/lib/text/wording.ts';
import { Desk, tile } from '../lib/input/desk.ts';
import { PAIR } from './fixtures.ts';

const WORKS: StageDef = {
  id: 'works',
  board: ['rrmrrrf', 'rrriirf', 'rgrrrdf', 'rrrrrrr'],
  crates: [{ row: 9, col: 7 }],
  blowers: [5],
  terrain: { ore: { damage: 55 } },
};
const projection = new BoardProjection(WORKS, 'normal', 'L');
const featuresOn = (on: BoardProjection, row: number, col: number, inBattle = false) =>
  pickTile(on, on.placeOf(tile(row, col)), inBattle)?.features;

test("a tapped terrain tile opens its card with this stage's numbers, and a plain tile closes it", () => {
  const desk = new Desk();
  const tap = (spot) => {
    desk.body = pickTile(projection, projection.placeOf(spot), false);
    desk.tap(spot);
    return desk.controls.focus;
  };
  expect(tap(tile(11, 6))).toEqual({ what: 'tile', row: 11, col: 6, features: ['ore'] });
  expect(word(describeFeature(WORKS, 'ore'))).toContain('takes 55 true damage per second');
  expect(tap(tile(9, 4))).toBeNull();
});

test('a tile lists all that is on it, and a blower answers where it stands', () => {
  expect(featuresOn(projection, 12, 5)).toEqual(['mire', 'blower']);
  const hub = projection.project(3.5, 0, 0.5);
  expect(pickTile(projection, hub, false)).toEqual({ what: 'tile', row: 13, col: 5, features: ['blower'] });
});

test('in a battle a crate is a unit, so the tile of a broken one has no card', () => {
  expect([featuresOn(projection, 9, 7), featuresOn(projection, 9, 7, true)]).toEqual([['crate'], undefined]);
});

test("on a leader's field, each half answers as its own player's cards have left it", () => {
  const stage = fieldStage(WORKS, [{ side: 'L', terrain: ['drain'] }, { side: 'R' }]);
  const [left, right] = (['L', 'R'] as const).map((side) => new BoardProjection(stage, 'boss', side, PAIR));
  expect([featuresOn(left, 10, 8), featuresOn(right, 10, 8)]).toEqual([undefined, ['deep']]);
});

test.each([
  ['ore', 2],
  ['mire', 1],
  ['vent', 1],
  ['deep', 1],
])('%s is one material on every kind of field', (kind, perBoard) => {
  const drawn = (on: BoardProjection) => fortMarkup(on).split(feature(`tile-${kind}`)).length - 1;
  const wide = (['unite', 'boss'] as const).map((field) => new BoardProjection(WORKS, field, 'L', PAIR));
  expect([projection, ...wide].map(drawn)).toEqual([perBoard, 2 * perBoard, 2 * perBoard]);
});

test('a huge leader marks the five by three tiles on which it can be hit, and a walker marks none', () => {
  const field = new BoardProjection(WORKS, 'boss', 'L', PAIR);
  const tiles = hitAreaOf(field, 'the-false-light', { x: 10, y: 3 });
  expect([tiles.length, tiles[0], tiles.at(-1)]).toEqual([15, { row: 5, col: 8 }, { row: 3, col: 12 }]);
  expect(hitAreaOf(field, 'the-chainmaster', { x: 10, y: 3 })).toEqual([]);
});
