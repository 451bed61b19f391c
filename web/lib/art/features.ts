// Terrain, devices and marks. They are apart from the coast, which the title loads.
import type { TileFeature } from '#sim/effects/index.ts';
import { terrain, TERRAIN_DEFS } from './coast.ts';
import sheet from './parts/features.svg?raw';
import { readParts } from './sheet.ts';
import { cachedUrl, place, svgDocument } from './svg.ts';

const part = readParts(sheet);

export const feature = (id: string): string => part(id).markup;

const upright = (markup: string, size = 1): string => place(50, 92, markup, `scale(${size})`);

const PORTRAITS: Record<TileFeature | 'turret', () => string> = {
  mire: () => feature('tile-mire'),
  vent: () => feature('tile-vent'),
  ore: () => feature('tile-ore'),
  deep: () => feature('tile-deep'),
  blower: () => upright(feature('blower') + place(0, -50, feature('fan')), 0.95),
  turret: () => upright(feature('turret'), 0.92),
  crate: () => upright(terrain('prop-crate'), 1.1),
  goal: () => upright(terrain('prop-goal'), 0.8),
  gate: () => upright(terrain('prop-gate'), 0.7),
  portalOut: () => upright(terrain('prop-gate'), 0.7),
  portalIn: () => terrain('tile-portal'),
};

/** A square picture for a card. */
export function featureUrl(name: keyof typeof PORTRAITS): string {
  const box = { x: 0, y: 0, width: 100, height: 100 };
  return cachedUrl(`feature ${name}`, () => svgDocument(box, TERRAIN_DEFS + PORTRAITS[name]()));
}
