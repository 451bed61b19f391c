import { expect, test } from 'vitest';
import { press } from '#web/lib/input/drag.ts';
import { Fingers, NO_ZOOM, startsPan } from '#web/lib/input/zoom.ts';
import { Desk, pointerAt, tile } from './desk.ts';

const SCREEN = { width: 800, height: 400 };
const DOUBLED = { scale: 2, x: -400, y: -200 };

function fingersAt(...xs: number[]): Fingers {
  const fingers = new Fingers();
  xs.forEach((x, id) => fingers.land(id, { x, y: 200 }));
  return fingers;
}

test('a pinch keeps under each finger what it landed on', () => {
  const zoom = fingersAt(300, 400).slide(1, { x: 500, y: 200 }, NO_ZOOM, SCREEN);
  expect(zoom).toEqual({ scale: 2, x: -300, y: -200 });
});

test('a pinch stops at 3 times, and at the whole picture', () => {
  expect(fingersAt(300, 350).slide(1, { x: 790, y: 200 }, NO_ZOOM, SCREEN).scale).toBe(3);
  expect(fingersAt(100, 700).slide(1, { x: 110, y: 200 }, DOUBLED, SCREEN)).toEqual(NO_ZOOM);
});

test('one finger pans as far as the edge of the picture', () => {
  const fingers = fingersAt(100);
  expect(fingers.slide(0, { x: 150, y: 170 }, DOUBLED, SCREEN)).toEqual({ scale: 2, x: -350, y: -230 });
  expect(fingers.slide(0, { x: 790, y: -500 }, DOUBLED, SCREEN)).toEqual({ scale: 2, x: 0, y: -400 });
});

test('a press turns into a pan after 10 px, and only on a magnified board', () => {
  const desk = new Desk();
  press(desk.controls, desk, pointerAt(tile(9, 4), { touch: true }));
  const pans = (zoom: typeof NO_ZOOM, dx: number) =>
    startsPan(desk.controls, zoom, pointerAt(tile(9, 4), { dx }));
  expect([pans(DOUBLED, 9), pans(DOUBLED, 10), pans(NO_ZOOM, 50)]).toEqual([false, true, false]);
});
