// A stamp's size and angle on a 2D canvas, rounded so that the same few come up again and again.
import type { Box } from '#web/lib/art/sheet.ts';

/** Each size is this much larger than the last. */
const SIZE_STEP = Math.log(1.005);
const ANGLE_STEP = Math.PI / 720;
/** What is small takes this many steps at once, which is a pixel or two. */
const COARSE = { size: 5, angle: 10 };
/** In world pixels. An operator is smaller, and a leader larger. */
const LARGE = 220;
const FULL_TURN = 1440;
/** Sizes run this many steps each way from 1. */
const MOST_STEPS = 2047;
const SIZES = 2 * (2 * MOST_STEPS + 1);

/** A size and an angle as one whole number. */
export type Pose = number;

const stepsOf = (scale: number, stride: number): number =>
  Math.round(Math.log(Math.abs(scale)) / (SIZE_STEP * stride)) * stride;

const sizeIndex = (steps: number, scale: number): number =>
  2 * (Math.max(-MOST_STEPS, Math.min(MOST_STEPS, steps)) + MOST_STEPS) + (scale < 0 ? 1 : 0);

const scaleOf = (index: number): number =>
  Math.exp(((index >> 1) - MOST_STEPS) * SIZE_STEP) * (index & 1 ? -1 : 1);

/** The scales are in world pixels for a unit of `box`, and `zoom` is in canvas pixels for a world pixel. */
export function poseOf(box: Box, scaleX: number, scaleY: number, angle: number, zoom: number): Pose {
  const isLarge = Math.max(box.width * Math.abs(scaleX), box.height * Math.abs(scaleY)) >= LARGE;
  const across = stepsOf(scaleX * zoom, isLarge ? 1 : COARSE.size);
  // Its shape is kept finely, so that a figure still breathes.
  const down = across + (scaleX === scaleY ? 0 : stepsOf(scaleY / scaleX, 1));
  const stride = isLarge ? 1 : COARSE.angle;
  const turn = (Math.round(angle / (ANGLE_STEP * stride)) * stride) % FULL_TURN;
  return (
    (((turn + FULL_TURN) % FULL_TURN) * SIZES + sizeIndex(across, scaleX)) * SIZES + sizeIndex(down, scaleY)
  );
}

export type Matrix = [a: number, b: number, c: number, d: number];

export function matrixOf(pose: Pose): Matrix {
  const scaleY = scaleOf(pose % SIZES);
  const scaleX = scaleOf(Math.floor(pose / SIZES) % SIZES);
  const angle = Math.floor(pose / SIZES ** 2) * ANGLE_STEP;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY];
}

/** The whole pixels that `box` touches in a pose, about its origin. */
export function boundsOf({ x, y, width, height }: Box, [a, b, c, d]: Matrix): Box {
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const halfWidth = (Math.abs(a) * width + Math.abs(c) * height) / 2;
  const halfHeight = (Math.abs(b) * width + Math.abs(d) * height) / 2;
  const [centreX, centreY] = [a * middleX + c * middleY, b * middleX + d * middleY];
  const [left, top] = [Math.floor(centreX - halfWidth), Math.floor(centreY - halfHeight)];
  return {
    x: left,
    y: top,
    width: Math.max(1, Math.ceil(centreX + halfWidth) - left),
    height: Math.max(1, Math.ceil(centreY + halfHeight) - top),
  };
}
