// The board's own tiles and devices, seen from above.
import type { TileKind } from '#sim/stage.ts';
import { terrain, TERRAIN_DEFS } from '#web/lib/art/coast.ts';
import { feature, featureUrl } from '#web/lib/art/features.ts';
import { cachedUrl, place, svgDocument } from '#web/lib/art/svg.ts';

const SQUARE = { x: 0, y: 0, width: 100, height: 100 };

/** From above, a platform would look much like high ground. */
const TAR = '<rect width="100" height="86" fill="#8a4a1c" opacity=".38"/>';
const ROPE = `<g fill="none" stroke-linecap="round">
  <path d="M9 66Q50 88 91 66" stroke="#251c38" stroke-width="7"/><path d="M9 66Q50 88 91 66" stroke="#e2483c" stroke-width="4"/>
  <path d="M9 62V82M91 62V82" stroke="#251c38" stroke-width="10"/><path d="M9 62V82M91 62V82" stroke="#b97c46" stroke-width="6"/></g>`;

/** Its face shows below its top, so that it stands above the road. */
const raised = (top: string, face: string, height: number): string =>
  place(0, 100 - height, terrain(face)) + place(0, 0, terrain(top), `scale(1 ${1 - height / 100})`);
const withProp = (tile: string, prop: string, size: number): string =>
  terrain(tile) + place(50, 88, terrain(prop), `scale(${size})`);

const DRAWINGS = {
  road: () => terrain('tile-ground-a'),
  floor: () => terrain('tile-floor'),
  fence: () => raised('tile-staging', 'face-staging', 14) + TAR + ROPE,
  high: () => raised('tile-high', 'face-high', 24),
  mire: () => feature('tile-mire'),
  vent: () => feature('tile-vent'),
  ore: () => feature('tile-ore'),
  deep: () => feature('tile-deep'),
  wall: () => withProp('tile-turf', 'prop-bush', 0.9),
  void: () => '',
  gate: () => withProp('tile-gate', 'prop-gate', 0.66),
  goal: () => withProp('tile-goal', 'prop-goal', 0.74),
  portalOut: () => withProp('tile-gate', 'prop-gate', 0.66),
  portalIn: () => terrain('tile-gate') + terrain('tile-portal'),
  gust: () => feature('gust'),
} satisfies Record<TileKind | 'gust', () => string>;

export type PictureName = keyof typeof DRAWINGS | 'crate' | 'blower';

export function pictureUrl(name: PictureName): string {
  if (name === 'crate' || name === 'blower') return featureUrl(name);
  return cachedUrl(`tile ${name}`, () => svgDocument(SQUARE, TERRAIN_DEFS + DRAWINGS[name]()));
}
