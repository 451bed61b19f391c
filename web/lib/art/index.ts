// Pictures for the screens. Nothing here loads the renderer.
import type { Profession } from '#sim/content.ts';
import { emoteSvg } from './emotes.ts';
import { figureMarkup, rigOf } from './figure.ts';
import { layerOf } from './figure-parts.ts';
import glyphSheet from './parts/glyphs.svg?raw';
import { seatLook } from './seats.ts';
import { readParts } from './sheet.ts';
import { cachedUrl, svgDocument } from './svg.ts';

export type Crop = 'face' | 'card' | 'full';

const glyphPart = readParts(glyphSheet);

/** A near-square picture of an operator, summon or enemy on a clear ground, for an `<img>`. */
export function portraitUrl(defId: string, crop: Crop, elite = false): string {
  return cachedUrl(`${defId} ${crop} ${elite}`, () => {
    const rig = rigOf(defId);
    return svgDocument(rig.crops[crop], figureMarkup(rig, elite));
  });
}

/** A square picture on a clear ground, for an `<img>`. */
export const emoteUrl = (id: string): string => cachedUrl(`emote ${id}`, () => emoteSvg(id));

/** An `<svg>` of 1em, in `currentColor`. */
const inlineSvg = (shape: string): string =>
  `<svg width="1em" height="1em" viewBox="-13 -13 26 26" fill="currentColor" aria-hidden="true">${shape}</svg>`;

export const glyphSvg = (profession: Profession): string =>
  inlineSvg(layerOf(glyphPart(`glyph-${profession}`)).replace(/ class="[^"]*"/g, ''));

/** The emblem that a seat's operators carry on a shared field. */
export const seatEmblemSvg = (seat: number): string => inlineSvg(`<path d="${seatLook(seat).emblem}"/>`);
