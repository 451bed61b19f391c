// Turns the classes of the parts into plain attributes: a strict CSP may refuse a style sheet in a picture.
import type { Palette, PaletteSlot } from '#data/figures/types.ts';
import lightSheet from './parts/light.svg?raw';

export const INK = '#141428';
export const GOLD = '#ffd23f';

const DEFAULT_PALETTE: Record<PaletteSlot, string> = {
  main: '#2f6fd0',
  alt: '#f4e9d2',
  dark: '#343a5e',
  trim: '#e0a84a',
  skin: '#f7c9a0',
  hair: '#8a4a2c',
  metal: '#b9c8dc',
  wood: '#8d5a3b',
  glow: '#ffd76a',
  white: '#fbf4e4',
};
export const ELITE_PALETTE: Palette = { trim: GOLD, metal: '#eef2fa' };

const FIXED_CLASSES: Record<string, string> = {
  ink: `fill="${INK}" stroke="none"`,
  flat: 'stroke="none"',
  line: 'fill="none"',
  shade: 'fill="#241a5a" fill-opacity=".27" stroke="none"',
  shine: 'fill="#fff8e0" fill-opacity=".45" stroke="none"',
  blush: 'fill="#f0604e" fill-opacity=".28" stroke="none"',
  // An ability keeps its colour on any creature.
  frost: 'fill="#c8f2ff"',
  ember: 'fill="#ff8a3c"',
  venom: 'fill="#b4e04a"',
  spark: 'fill="#ffe86a"',
};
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
