// Turns the classes of the parts into plain attributes: a strict CSP may refuse a style sheet in a picture.
import type { Palette } from '#data/figures/types.ts';
import { DEFAULT_PALETTE, FIXED_CLASSES, INK } from './classes.ts';
import lightSheet from './parts/light.svg?raw';

export { INK };
export const GOLD = '#ffd23f';
/** The sign of an elite, as path data. */
export const CROWN = 'M-8-8L-10-17L-4-13L0-19L4-13L10-17L8-8Z';
export const ELITE_PALETTE: Palette = { trim: GOLD, metal: '#eef2fa' };

const ROUND = 'stroke-linejoin="round" stroke-linecap="round"';
const CLASSES = /class="([^"]*)"/g;
const SURFACE_DETAIL = /<\w+ class="(?:shade|shine|blush|line)"[^>]*\/>/g;

/** The definition that `paint` refers to. */
export const LIGHT_FILTER = lightSheet.replace(/<\/?svg[^>]*>/g, '');

export interface Edge {
  colour: string;
  width: number;
}

const INK_EDGE: Edge = { colour: INK, width: 4.2 };
const ELITE_EDGES: Edge[] = [{ colour: INK, width: 11 }, { colour: GOLD, width: 8.6 }, INK_EDGE];

/** The outlines of a whole figure, outermost first. */
export const edgesOf = (elite: boolean): Edge[] => (elite ? ELITE_EDGES : [INK_EDGE]);

/** Colours a drawing and lights it from the upper left. */
export function paint(markup: string, palette: Palette): string {
  const colours: Record<string, string | undefined> = { ...DEFAULT_PALETTE, ...palette };
  const attributesOf = (name: string): string => {
    const attributes = colours[name] ? `fill="${colours[name]}"` : FIXED_CLASSES[name];
    if (!attributes) throw new Error(`A part has the unknown class "${name}"`);
    return attributes;
  };
  const painted = markup.replace(CLASSES, (_, names: string) => names.split(' ').map(attributesOf).join(' '));
  return `<g filter="url(#light)" stroke="${INK}" stroke-width="1.3" ${ROUND}>${painted}</g>`;
}

export function silhouette(markup: string, { colour, width }: Edge): string {
  const shapes = markup.replace(SURFACE_DETAIL, '').replace(CLASSES, '');
  return `<g fill="${colour}" stroke="${colour}" stroke-width="${width}" ${ROUND}>${shapes}</g>`;
}
