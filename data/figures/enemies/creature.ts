// The family tells the movement, a mark the ability, the size the threat and the palette the faction.
import { DEEP } from '../palettes.ts';
import type { CreatureFigure, Marks, Palette } from '../types.ts';

export const TEAL: Palette = { ...DEEP, main: '#3fb4ac', alt: '#8a5fd0' };
export const VIOLET: Palette = { ...DEEP, main: '#7f6be0', alt: '#cf82e6' };
export const STORM: Palette = { ...DEEP, main: '#5a8ee8', alt: '#8fe0dc' };
export const IRON: Palette = { ...DEEP, main: '#4f7896', alt: '#6fa9b8', metal: '#9aa8c4' };
export const SAND: Palette = { ...DEEP, main: '#8fc4b4', alt: '#d8d0b0' };
export const BONE: Palette = { ...DEEP, main: '#c4d2d4', alt: '#6e5aa8' };
export const WEED: Palette = { ...DEEP, main: '#2f9a6e', alt: '#e0609a' };
export const RAGE: Palette = { ...DEEP, main: '#b4447e', alt: '#4a4a96' };
export const FROST: Palette = { ...DEEP, main: '#9fd8ec', alt: '#3f6fb8', white: '#eafaff' };
export const BROOD: Palette = { ...DEEP, main: '#9a54c0', alt: '#a6ecd8' };
export const CINDER: Palette = { ...DEEP, main: '#644a78', alt: '#e8784a', dark: '#33294e' };
export const EMBER: Palette = { ...DEEP, main: '#ff8a3c', alt: '#644a78' };
export const RUST: Palette = { ...DEEP, main: '#5c8a94', alt: '#b4684a' };
export const BLIGHT: Palette = { ...DEEP, main: '#6a8f58', alt: '#7a4aa8', trim: '#b4e04a' };
export const SHADE: Palette = { ...DEEP, main: '#54549f', alt: '#7f72cc', dark: '#2c3068', metal: '#b0b8e0' };
export const NACRE: Palette = {
  ...DEEP,
  main: '#b4b0ec',
  alt: '#7fd8dc',
  metal: '#a8b8dc',
  white: '#f8f2ff',
};
export const SALT: Palette = { ...DEEP, main: '#dcecec', alt: '#b8c4dc', dark: '#8fa4c4', white: '#f2f8ff' };

export const creature = (
  family: string,
  palette: Palette,
  scale: number,
  marks: Marks = {},
  without: readonly string[] = [],
): CreatureFigure => ({ part: `enemy-${family}`, palette, scale, marks, without });
