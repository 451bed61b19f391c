import type { Palette } from './types.ts';

export const SKIN = { fair: '#f9d2ae', tan: '#e3a877', brown: '#b97a4e', deep: '#8a5638' } as const;

/** What all enemies share. Only they glow pink. */
export const DEEP: Palette = {
  dark: '#41529a',
  metal: '#8392b8',
  wood: '#7a5c62',
  glow: '#ff4f7e',
  white: '#dfe6dc',
};
