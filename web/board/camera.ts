import type { Box } from '#web/lib/art/sheet.ts';
import { BACK_EDGE_Y, BOARD_COLS, QUAY_Z, ROW_DEPTH, type BoardProjection } from './projection.ts';
import type { Focus, Insets, Point } from './types.ts';

export interface Size {
  width: number;
  height: number;
}

/** screen = world * scale + (x, y) */
export interface Camera extends Point {
  scale: number;
}

/** `climax` is a leader's fight. */
export type Scene = 'prep' | 'battle' | 'climax';

const QUAY_FRONT = 5.4;
/** World pixels above the back edge: for the heads in the back row, and the least that a phone can spare. */
const HEADROOM = { full: 95, least: 10 };
/** Below this scale the headroom gives way to the tiles. */
const CRAMPED_SCALE = 0.4;
/** World pixels beside the quay that stay in view, for the lighthouse and the reefs. */
const SURROUNDINGS = 190;
/** World pixels beside the quay that the pen leaves to the lighthouse. */
const LIGHTHOUSE_REACH = 165;
/** How far it reaches past the quay and how high it is, in world pixels, and its middle in board y. */
const PEN = { reach: 200, height: 460, y: 2.1, zoom: 1.35 };
/** `steepFrom` is a screen's height. `headroom` and `apron` are world pixels above and below the tiles. */
const CLIMAX = { steepFrom: 500, rowDepth: 96, headroom: 75, apron: 30, skyShare: 0.4 };
/** The largest leader's crown in board space, its `reach` past its column in world pixels, and `behindHud` in the screen's. */
const LEADER = { y: 2.62, z: 2.9, reach: 150, behindHud: 60 };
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

/** The part of the screen that the HUD leaves to the board. */
const freeArea = (screen: Size, insets: Insets): Box => ({
  x: insets.left,
  y: insets.top,
  width: Math.max(screen.width - insets.left - insets.right, screen.width * LEAST_FREE),
  height: Math.max(screen.height - insets.top - insets.bottom, screen.height * LEAST_FREE),
});

/** A leader's fight is seen from higher up where there is height to spare, so that its field fills the screen. */
export const rowDepthFor = (scene: Scene, { height }: Size): number =>
  scene === 'climax' && height >= CLIMAX.steepFrom ? CLIMAX.rowDepth : ROW_DEPTH;

/** The tiles and the leader, without the quay and the lighthouse. */
function fitClimax(projection: BoardProjection, free: Box, insets: Insets, focus: Focus): Camera {
  const [from, to] = spanOf(projection, focus);
  const { rows, cols } = projection;
  const left = projection.project(from, rows).x;
  const right = projection.project(to, rows).x;
  // A huge leader stands on the gates' column and reaches past it, a little way behind the HUD.
  const gates = from > 0 ? 'left' : 'right';
  const reach = projection.wide && to - from === cols ? 0 : LEADER.reach;
  const behindHud = Math.min(LEADER.behindHud, insets[gates]);
  const top = BACK_EDGE_Y - CLIMAX.headroom;
  const bottom = projection.project(0, rows).y + CLIMAX.apron;
  const crown = projection.project(0, LEADER.y, LEADER.z).y;
  // Its crown may rise beside the HUD, but not off the screen.
  const scale = Math.min(
    free.width / (right - left),
    (free.width + behindHud) / (right - left + reach),
    free.height / (bottom - top),
    (free.y + free.height) / (bottom - crown),
  );
  const spare = free.height - (bottom - top) * scale;
  const shift = (Math.max(0, reach * scale - behindHud) / 2) * (gates === 'left' ? 1 : -1);
  return {
    scale,
    x: free.x + free.width / 2 - ((left + right) / 2) * scale + shift,
    y: Math.max(free.y + spare * CLIMAX.skyShare - top * scale, -crown * scale),
  };
}

function fitPen(projection: BoardProjection, free: Box, boardScale: number): Camera {
  const scale = Math.min(boardScale * PEN.zoom, free.height / PEN.height);
  const { twinned, cols } = projection;
  const { x, y } = twinned ? projection.project(cols / 2, FRONT_PEN_Y) : projection.project(cols + 1, PEN.y);
  const across = twinned ? 0.5 : PEN_SHARE_FROM_LEFT;
  return { scale, x: free.x + free.width * across - x * scale, y: free.y + free.height / 2 - y * scale };
}

export function fitCamera(
  projection: BoardProjection,
  screen: Size,
  insets: Insets,
  focus: Focus,
  scene: Scene = 'prep',
): Camera {
  const free = freeArea(screen, insets);
  if (scene === 'climax') return fitClimax(projection, free, insets, focus);
  const { width, height } = free;
  const { left, right, bottom } = quayOf(projection, focus);
  const depth = bottom - BACK_EDGE_Y;
  const byHeight = Math.max(
    height / (depth + HEADROOM.full),
    Math.min(CRAMPED_SCALE, height / (depth + HEADROOM.least)),
  );
  const margin = projection.wide && focus === 'overview' ? 0 : SURROUNDINGS;
  const pen = scene === 'prep' && !projection.wide ? PEN.reach : 0;
  const scale = Math.min(
    byHeight,
    width / (right - left + pen),
    screen.width / (right - left + 2 * margin),
    pen > 0 ? (free.x + width) / (LIGHTHOUSE_REACH + right - left + pen) : Infinity,
  );
  if (focus === 'pen') return fitPen(projection, free, scale);

  const centred = free.x + width / 2 - ((left + right) / 2) * scale;
  const spare = Math.max(0, height - (depth + HEADROOM.full) * scale);
  return {
    scale,
    // It slides left as far as the pen needs.
    x: Math.min(centred, free.x + width - (right + pen) * scale),
    y: free.y + height - spare * (1 - SKY_SHARE) - bottom * scale,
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

/** The part of that which the HUD leaves free. */
export const freeViewOf = (camera: Camera, screen: Size, { top, right, bottom, left }: Insets): Box => ({
  ...toWorld(camera, { x: left, y: top }),
  width: (screen.width - left - right) / camera.scale,
  height: (screen.height - top - bottom) / camera.scale,
});
