import { describe, expect, test } from 'vitest';
import { fitCamera, toScreen, toWorld, viewOf, type Size } from '#web/board/camera.ts';
import { CameraTween } from '#web/board/camera-tween.ts';
import { BACK_EDGE_Y, QUAY_Z, TILE } from '#web/board/projection.ts';
import { densityFor, resolutionFor } from '#web/board/render/quality.ts';
import type { Insets } from '#web/board/types.ts';
import { covers, needOf, planFor } from '#web/board/world/coverage.ts';
import { normalProjection as projection } from './fixtures.ts';

const DESKTOP: Insets = { top: 165, right: 80, bottom: 280, left: 110 };
const PHONE: Insets = { top: 44, right: 50, bottom: 88, left: 56 };
const SCREENS: [Size, Insets][] = [
  [{ width: 640, height: 360 }, PHONE],
  [{ width: 780, height: 300 }, PHONE],
  [{ width: 844, height: 390 }, PHONE],
  [{ width: 1024, height: 768 }, DESKTOP],
  [{ width: 1920, height: 1080 }, DESKTOP],
  [{ width: 2560, height: 1440 }, DESKTOP],
];

describe.each(SCREENS)('on %o', (screen, insets) => {
  test('the board and the hand lie within what the HUD leaves free', () => {
    const camera = fitCamera(projection, screen, insets, 'board');
    const corners = [
      projection.project(0, 0),
      projection.project(9, 0),
      projection.project(0, 5.32, QUAY_Z),
      projection.project(9, 5.32, QUAY_Z),
    ];
    const hidden = corners
      .map((corner) => toScreen(camera, corner))
      .filter(
        ({ x, y }) =>
          x < insets.left ||
          x > screen.width - insets.right ||
          y < insets.top ||
          y > screen.height - insets.bottom,
      );
    expect(hidden).toEqual([]);
  });

  test.each(['board', 'pen'] as const)('the baked world leaves no blank edge around the %s', (focus) => {
    const baked = planFor(needOf(projection, screen, insets, 1));
    const region = viewOf(fitCamera(projection, screen, insets, focus), screen);
    expect(covers(baked, { region, density: baked.density })).toBe(true);
  });
});

test('at 780x300 with the shop open, the narrowest tile is 38 pixels wide', () => {
  const { scale } = fitCamera(projection, { width: 780, height: 300 }, PHONE, 'board');
  expect(Math.round(TILE * projection.placeOf({ area: 'board', row: 12, col: 5 }).scale * scale)).toBe(38);
});

test('at 780x300 in a battle, the heads of the back row have 39 pixels under the top bar', () => {
  const camera = fitCamera(projection, { width: 780, height: 300 }, { ...PHONE, bottom: 0 }, 'board');
  expect(Math.round(toScreen(camera, { x: 0, y: BACK_EDGE_Y }).y - PHONE.top)).toBe(39);
});

test('folding the shop enlarges the board, and needs no new picture of the world', () => {
  const screen = { width: 1920, height: 1080 };
  const folded = { ...DESKTOP, bottom: 60 };
  expect(fitCamera(projection, screen, DESKTOP, 'board').scale).toBeCloseTo(1.01, 2);
  expect(fitCamera(projection, screen, folded, 'board').scale).toBeCloseTo(1.12, 2);
  expect(covers(planFor(needOf(projection, screen, DESKTOP, 1)), needOf(projection, screen, folded, 1))).toBe(
    true,
  );
});

test('insets larger than the screen still leave a board', () => {
  const insets = { top: 400, right: 700, bottom: 400, left: 700 };
  expect(fitCamera(projection, { width: 640, height: 360 }, insets, 'board').scale).toBeCloseTo(0.13, 2);
});

test('screen and world points convert both ways', () => {
  const camera = { x: 10, y: -20, scale: 0.5 };
  expect(toScreen(camera, { x: 100, y: 200 })).toEqual({ x: 60, y: 80 });
  expect(toWorld(camera, { x: 60, y: 80 })).toEqual({ x: 100, y: 200 });
});

test('the camera eases to its target in 250 ms, or cuts to it', () => {
  const cameraTween = new CameraTween();
  const target = { x: 80, y: 0, scale: 1 };
  cameraTween.moveTo(target, 1000, 'glide');
  expect([1000, 1125, 1250].map((now) => cameraTween.at(now).x)).toEqual([0, 70, 80]);
  cameraTween.moveTo({ ...target, x: 8 }, 2000, 'cut');
  expect(cameraTween.at(2000).x).toBe(8);
});

test('resolution is capped by quality, and by pixels where there is no GPU', () => {
  const phone = { width: 844, height: 390 };
  expect(resolutionFor(phone, 3, 'high', false)).toBe(2);
  expect(resolutionFor(phone, 3, 'medium', false)).toBe(1.5);
  expect(resolutionFor({ width: 2560, height: 1440 }, 1, 'high', true)).toBe(0.75);
});

test('figures are baked no finer than the screen shows them', () => {
  expect(densityFor({ width: 844, height: 390 }, 1.5, 'medium')).toBe(1);
  expect(densityFor({ width: 1280, height: 720 }, 1, 'high')).toBe(1.5);
  expect(densityFor({ width: 2560, height: 1440 }, 1, 'high')).toBe(2);
});
