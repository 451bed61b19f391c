import type { Palette } from '#data/figures/types.ts';
import { edgesOf, LIGHT_FILTER, paint, silhouette } from './paint.ts';
import emoteSheet from './parts/emotes.svg?raw';
import { readParts } from './sheet.ts';
import { place, svgDocument } from './svg.ts';

const FRAME = { x: -56, y: -56, width: 112, height: 112 };
const OILSKINS: Palette = { main: '#ffc93c', trim: '#e2483c', metal: '#7fd4ff', wood: '#5c9a4a' };
const part = readParts(emoteSheet);

export function emoteSvg(id: string): string {
  const { data, layers } = part(`emote-${id}`);
  const layer = (name: string): string => layers.get(name)?.markup ?? '';
  const head = place(0, 0, part('emote-keeper').markup + layer('face'), `rotate(${data.tilt})`);
  const outlined = (markup: string): string =>
    edgesOf(false)
      .map((edge) => silhouette(markup, edge))
      .join('') + paint(markup, OILSKINS);
  return svgDocument(FRAME, LIGHT_FILTER + outlined(head) + outlined(layer('props')));
}
