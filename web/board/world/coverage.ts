// How much of the world to bake, and how finely.
import type { Box } from '#web/lib/art/sheet.ts';
import { fitCamera, viewOf, type Scene, type Size } from '../camera.ts';
import type { BoardProjection } from '../projection.ts';
import type { Focus, Insets } from '../types.ts';

export interface Need {
  region: Box;
  /** Pixels for a world pixel. */
  density: number;
}

const FOCUSES: readonly Focus[] = ['left', 'overview', 'right', 'pen'];
const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
/** Shares of the region added on each side, so that a change of HUD seldom needs a new picture. */
const SLACK = { x: 0.03, y: 0.06 };
const LARGEST_TEXTURE = 4096;
/** How far the density may stray from the need before a new picture is worth its cost. */
const DENSITY_TOLERANCE = 1.35;

const finest = ({ width, height }: Box, density: number): number =>
  Math.min(density, LARGEST_TEXTURE / Math.max(width, height));

/** What the camera sees with no insets, or with these at any focus. */
export function needOf(
  projection: BoardProjection,
  screen: Size,
  insets: Insets,
  resolution: number,
  scene: Scene = 'prep',
): Need {
  const nearest = fitCamera(projection, screen, NO_INSETS, 'board', scene);
  const cameras = [nearest, ...FOCUSES.map((focus) => fitCamera(projection, screen, insets, focus, scene))];
  const views = cameras.map((camera) => viewOf(camera, screen));
  const x = Math.min(...views.map((view) => view.x));
  const y = Math.min(...views.map((view) => view.y));
  const width = Math.max(...views.map((view) => view.x + view.width)) - x;
  const height = Math.max(...views.map((view) => view.y + view.height)) - y;
  const region = { x, y, width, height };
  return { region, density: finest(region, nearest.scale * resolution) };
}

export function planFor({ region: { x, y, width, height }, density }: Need): Need {
  const region = {
    x: x - width * SLACK.x,
    y: y - height * SLACK.y,
    width: width * (1 + 2 * SLACK.x),
    height: height * (1 + 2 * SLACK.y),
  };
  return { region, density: finest(region, density) };
}

export function covers({ region: have, density }: Need, { region: want, density: wanted }: Need): boolean {
  return Math.max(density / wanted, wanted / density) <= DENSITY_TOLERANCE && contains(have, want);
}

export function contains(have: Box, want: Box): boolean {
  return (
    have.x <= want.x &&
    have.y <= want.y &&
    have.x + have.width >= want.x + want.width &&
    have.y + have.height >= want.y + want.height
  );
}
