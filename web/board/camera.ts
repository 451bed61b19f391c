import type { Box } from '#web/lib/art/sheet.ts';
import { BACK_EDGE_Y, BOARD_COLS, QUAY_Z, type BoardProjection } from './projection.ts';
import type { Focus, Insets, Point } from './types.ts';

export interface Size {
  width: number;
  height: number;
}

/** screen = world * scale + (x, y) */
export interface Camera extends Point {
  scale: number;
}

const QUAY_FRONT = 5.4;
/** World pixels above the back edge: for the heads in the back row, and the least that a phone can spare. */
const HEADROOM = { full: 95, least: 10 };
/** Below this scale the headroom gives way to the tiles. */
const CRAMPED_SCALE = 0.4;
/** World pixels beside the quay that stay in view, for the lighthouse and the reefs. */
const SURROUNDINGS = 190;
const LIGHTHOUSE_REACH = 235;
const PEN = { reach: 310, width: 420, top: 170, height: 500, zoom: 1.35 };
/** On a twinned field the pen lies in the sea before the quay. This is its middle, in board y. */
const FRONT_PEN_Y = 6.9;
const PEN_SHARE_FROM_LEFT = 0.66;
const SKY_SHARE = 0.7;
/** Insets may not squeeze the free area below this share of the screen. */
const LEAST_FREE = 0.3;

/** The first and last board x that a focus takes in. */
function spanOf(projection: BoardProjection, focus: Focus): [from: number, to: number] {
  if (focus === 'overview') return [0, projection.cols];
  const sides = { board: projection.side, pen: 'R', left: 'L', right: 'R' } as const;
  const from = projection.leftOf(sides[focus]);
  return [from, from + BOARD_COLS];
}

function quayOf(projection: BoardProjection, focus: Focus): { left: number; right: number; bottom: number } {
  const [from, to] = spanOf(projection, focus);
  const { x, y } = projection.project(from, QUAY_FRONT, QUAY_Z);
  return { left: x, right: projection.project(to, QUAY_FRONT).x, bottom: y };
}

export function fitCamera(projection: BoardProjection, screen: Size, insets: Insets, focus: Focus): Camera {
  const { left, right, bottom } = quayOf(projection, focus);
  const width = Math.max(screen.width - insets.left - insets.right, screen.width * LEAST_FREE);
  const height = Math.max(screen.height - insets.top - insets.bottom, screen.height * LEAST_FREE);
  const depth = bottom - BACK_EDGE_Y;
  const byHeight = Math.max(
    height / (depth + HEADROOM.full),
    Math.min(CRAMPED_SCALE, height / (depth + HEADROOM.least)),
  );
  const margin = projection.wide && focus === 'overview' ? 0 : SURROUNDINGS;
  const scale = Math.min(byHeight, width / (right - left), screen.width / (right - left + 2 * margin));

  if (focus === 'pen') {
    const near = Math.min(scale * PEN.zoom, height / PEN.height);
    if (projection.twinned) {
      const { x, y } = projection.project(projection.cols / 2, FRONT_PEN_Y);
      return { scale: near, x: insets.left + width / 2 - x * near, y: insets.top + height / 2 - y * near };
    }
    return {
      scale: near,
      x: insets.left + width * PEN_SHARE_FROM_LEFT - (right + PEN.reach - PEN.width / 2) * near,
      y: insets.top + height / 2 - (PEN.top + PEN.height / 2) * near,
    };
  }
  const centred = insets.left + width / 2 - ((left + right) / 2) * scale;
  // It slides left to show the pen, but not so far as to lose the lighthouse or the board.
  const showingPen = insets.left + width - (right + PEN.reach) * scale;
  const leftmost = Math.max((LIGHTHOUSE_REACH - left) * scale, insets.left - left * scale);
  const spare = Math.max(0, height - (depth + HEADROOM.full) * scale);
  return {
    scale,
    x: projection.wide ? centred : Math.min(centred, Math.max(showingPen, leftmost)),
    y: insets.top + height - spare * (1 - SKY_SHARE) - bottom * scale,
  };
}

export const toWorld = (camera: Camera, { x, y }: Point): Point => ({
  x: (x - camera.x) / camera.scale,
  y: (y - camera.y) / camera.scale,
});

export const toScreen = (camera: Camera, { x, y }: Point): Point => ({
  x: x * camera.scale + camera.x,
  y: y * camera.scale + camera.y,
});

/** The part of the world that a camera sees. */
export const viewOf = (camera: Camera, { width, height }: Size): Box => ({
  ...toWorld(camera, { x: 0, y: 0 }),
  width: width / camera.scale,
  height: height / camera.scale,
});
