import { describe, expect, test } from 'vitest';
import { BOARD, tilesOf } from '#sim/grid.ts';
import { alteredStage, type TerrainChange } from '#sim/terrain.ts';
import { fitCamera, toScreen, viewOf } from '#web/board/camera.ts';
import { CameraTween } from '#web/board/camera-tween.ts';
import { BoardProjection, TILE } from '#web/board/projection.ts';
import { waitingOn } from '#web/board/prep/wave.ts';
import { covers, needOf, planFor } from '#web/board/world/coverage.ts';
import { normalProjection, PAIR, TERRACED } from './fixtures.ts';

const PHONE = { width: 844, height: 390 };
const HUD = { top: 48, right: 60, bottom: 36, left: 90 };
const unite = new BoardProjection(TERRACED, 'unite', 'L', PAIR);
const leader = new BoardProjection(TERRACED, 'boss', 'L', PAIR);

const gatesOf = (projection: BoardProjection) =>
  projection.tiles().filter((tile) => projection.kindAt(tile) === 'gate');

test('two helpers face only the far gates, and a lone helper the near ones', () => {
  const lone = new BoardProjection(TERRACED, 'unite', 'L', PAIR.slice(0, 1));
  expect([unite, lone].map((projection) => gatesOf(projection).map(({ col }) => col))).toEqual([
    [18, 18],
    [10, 10],
  ]);
});

test("only a pair's leader field has portals", () => {
  expect(
    [leader, unite, new BoardProjection(TERRACED, 'boss', 'L')].map((projection) => projection.portals()),
  ).toEqual([
    [
      { row: 1, col: 3 },
      { row: 1, col: 17 },
    ],
    [],
    [],
  ]);
});

test("operators carry their seat's mark on a shared field only", () => {
  const alone = new BoardProjection(TERRACED, 'normal', 'L', PAIR.slice(0, 1));
  const marks = [leader.seatOf('ann'), unite.seatOf('bo'), unite.seatOf(null), alone.seatOf('ann')];
  expect(marks).toEqual([0, 3, null, null]);
});

test("of the partner's half, only the shared middle column is a spot", () => {
  const spots = tilesOf(BOARD).map((tile) => leader.spotAt(leader.footOf({ area: 'board', ...tile }, 'R')));
  expect(spots.filter(Boolean)).toEqual([9, 10, 11, 12].map((row) => ({ area: 'board', row, col: 10 })));
});

test('each half shows its own terrain, and changed tiles need a new picture', () => {
  const stage = { ...TERRACED, crates: [{ row: 9, col: 5 }] };
  const projectionOf = (...right: TerrainChange[]) =>
    new BoardProjection(alteredStage(stage, [], right), 'boss', 'L', PAIR);
  const raised = projectionOf('raiseCrates');
  expect(raised.crates()).toEqual([{ row: 2, col: 5 }]);
  expect([5, 15].map((col) => raised.heightAt({ row: 2, col }))).toEqual([0, 0.34]);
  expect([raised, projectionOf('clearCrates')].map(({ key }) => key === projectionOf().key)).toEqual([
    false,
    true,
  ]);
});

test('each copy of a leader waits facing its own half', () => {
  const copies = [9, 11].map((col) => ({
    ...({ enemyKey: 'the-dredger', count: 1, tag: 'boss', gate: 'lower' } as const),
    start: [3, col] as [number, number],
  }));
  expect(waitingOn(leader, copies).map(({ facing }) => facing)).toEqual([-1, 1]);
});

describe.each([
  ['unite', unite],
  ['leader', leader],
])('on a phone, on a %s field', (_, projection) => {
  test.each([
    ['left', 2, 10],
    ['overview', 2, 18],
    ['right', 10, 18],
  ] as const)('the %s takes in columns %d to %d', (focus, from, to) => {
    const camera = fitCamera(projection, PHONE, HUD, focus);
    const hidden = tilesOf({ ...projection.rect, c0: from, c1: to })
      .map(({ row, col }) => toScreen(camera, projection.foot(row, col)))
      .filter(({ x }) => x < HUD.left || x > PHONE.width - HUD.right);
    expect(hidden).toEqual([]);
  });

  test('a tile of the overview is at least 38 pixels wide', () => {
    const { scale } = fitCamera(projection, PHONE, HUD, 'overview');
    expect(Math.floor(TILE * projection.foot(projection.rect.r1, 5).scale * scale)).toBe(38);
  });

  test('one picture of the world serves every focus', () => {
    const baked = planFor(needOf(projection, PHONE, HUD, 1.5));
    const bare = (['board', 'left', 'overview', 'right', 'pen'] as const).filter(
      (focus) =>
        !covers(baked, { ...baked, region: viewOf(fitCamera(projection, PHONE, HUD, focus), PHONE) }),
    );
    expect(bare).toEqual([]);
  });
});

test("'board' is one's own half, and a narrow field has only the one view", () => {
  const second = new BoardProjection(TERRACED, 'boss', 'R', PAIR);
  expect(fitCamera(second, PHONE, HUD, 'board')).toEqual(fitCamera(second, PHONE, HUD, 'right'));
  for (const focus of ['left', 'overview', 'right'] as const)
    expect(fitCamera(normalProjection, PHONE, HUD, focus)).toEqual(
      fitCamera(normalProjection, PHONE, HUD, 'board'),
    );
});

test('a sweep between halves takes 480 ms', () => {
  const cameraTween = new CameraTween();
  cameraTween.moveTo({ x: 800, y: 0, scale: 1 }, 0, 'sweep');
  expect([240, 480].map((now) => [cameraTween.at(now).x, cameraTween.hasArrived(now)])).toEqual([
    [700, false],
    [800, true],
  ]);
});
