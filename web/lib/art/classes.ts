// The classes that a part may use, and their colours.
import type { PaletteSlot } from '#data/figures/types.ts';

export const INK = '#141428';

export const DEFAULT_PALETTE: Record<PaletteSlot, string> = {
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

export const FIXED_CLASSES: Record<string, string> = {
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
