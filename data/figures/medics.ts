import { SKIN } from './palettes.ts';
import type { KeeperFigure } from './types.ts';

export const medics: Record<string, KeeperFigure> = {
  wick: {
    body: 'smock',
    head: 'bright',
    hair: 'bob',
    hat: 'coif',
    weapon: 'crook',
    palette: { main: '#3aa878', alt: '#fbf4e4', hair: '#4a2f34', glow: '#c8ff9a', skin: SKIN.brown },
  },
  samphire: {
    body: 'jerkin',
    head: 'calm',
    hair: 'braid',
    hat: 'straw',
    weapon: 'crook',
    off: 'flask',
    palette: { main: '#2a9cb8', alt: '#f0d896', hair: '#8a3c2a', glow: '#9be07a', skin: SKIN.tan },
  },
  'doctor-tern': {
    body: 'coat',
    head: 'calm',
    hair: 'bob',
    hat: 'gull',
    weapon: 'crook',
    off: 'flask',
    back: 'pack',
    palette: {
      main: '#e9e2d0',
      alt: '#fbf4e4',
      hair: '#565a78',
      trim: '#f09a36',
      glow: '#a6ffa0',
      skin: SKIN.fair,
    },
  },
  tallow: {
    body: 'robe',
    head: 'bright',
    hair: 'long',
    hat: 'candles',
    weapon: 'censer',
    back: 'cape',
    palette: { main: '#e88a3a', alt: '#fff3d6', hair: '#8c2f2a', glow: '#ffc53a', skin: SKIN.fair },
  },
};
