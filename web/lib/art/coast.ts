// The drawings of land, sea and sky that the board and the menu scenery share.
import backdropSheet from './parts/backdrop.svg?raw';
import terrainSheet from './parts/terrain.svg?raw';
import { defsOf, layersOf, readParts } from './sheet.ts';
import { place } from './svg.ts';

const PROP_STROKE = 'stroke="#1c1834" stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round"';
const terrainPart = readParts(terrainSheet.replaceAll('class="prop"', PROP_STROKE));
const backdropLayers = layersOf(backdropSheet);

export const TERRAIN_DEFS = defsOf(terrainSheet);
export const BACKDROP_DEFS = defsOf(backdropSheet);

/** The horizon is y = 0. */
export const BACKDROP_BOX = { x: -200, y: -400, width: 2320, height: 1360 };
/** The lamp, from the foot of the lighthouse. */
export const LAMP_Y = -314;

export const terrain = (id: string): string => terrainPart(id).markup;

export const backdropLayer = (name: string): string => backdropLayers.get(name)?.markup ?? '';

export const LIGHTNING = backdropLayer('lightning');

/** All of the sky and sea but the lightning. */
export const BACKDROP = [...backdropLayers]
  .flatMap(([name, { markup }]) => (name === 'lightning' ? [] : markup))
  .join('');

export const BEAM = `<linearGradient id="beam"><stop stop-color="#fff0b8" stop-opacity=".9"/>
  <stop offset=".35" stop-color="#ffc070" stop-opacity=".45"/><stop offset="1" stop-color="#ff9a60" stop-opacity="0"/></linearGradient>
  <g fill="url(#beam)"><path d="M24-18L1120-110V44L24 12Z" fill-opacity=".5"/><path d="M24-10L1000-62V0L24 6Z" fill-opacity=".6"/></g>`;

export const LAMP_FLARE = `<circle r="120" fill="url(#glow-lamp)"/>
  <path d="M-80 0L-5-3L0-30L5-3L80 0L5 3L0 30L-5 3Z" fill="#fffbe8" opacity=".9"/>`;

export const gull = (x: number, y: number, size: number): string =>
  place(x, y, '<path d="M-18-3Q-8-11 0 0Q8-12 19-6Q8-6 0 5Q-8-5-18-3Z" fill="#ffd8c0"/>', `scale(${size})`);
