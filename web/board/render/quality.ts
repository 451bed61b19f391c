// How finely to draw, for a screen and a quality setting.
import type { Size } from '../camera.ts';
import type { BoardOptions } from '../types.ts';

type Quality = BoardOptions['quality'];

const MOST_RESOLUTION: Record<Quality, number> = { high: 2, medium: 1.5 };
const MOST_PIXELS = { accelerated: 2560 * 1440, software: 1920 * 1080 };
/** Atlas pixels an art unit. Few steps, since a change bakes everything again. */
const DENSITIES: Record<Quality, readonly number[]> = { high: [1, 1.5, 2], medium: [1, 1.5] };
const JOINTED_ENEMIES = { high: 120, medium: 40, software: 20 };
/** The screen height at which an art unit takes about one pixel. */
const UNIT_HEIGHT = 680;

/** Canvas pixels for a CSS pixel. */
export function resolutionFor(
  { width, height }: Size,
  pixelRatio: number,
  quality: Quality,
  software: boolean,
): number {
  const affordable = Math.sqrt(MOST_PIXELS[software ? 'software' : 'accelerated'] / (width * height));
  return Math.min(pixelRatio, MOST_RESOLUTION[quality], affordable);
}

export function densityFor({ height }: Size, resolution: number, quality: Quality): number {
  const steps = DENSITIES[quality];
  return steps.find((density) => density >= (height * resolution) / UNIT_HEIGHT) ?? Math.max(...steps);
}

/** Each enemy past this many only hops, as one sprite in place of about ten. */
export const jointedEnemiesFor = (quality: Quality, software: boolean): number =>
  JOINTED_ENEMIES[software ? 'software' : quality];
