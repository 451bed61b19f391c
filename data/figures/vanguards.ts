import { SKIN } from './palettes.ts';
import type { KeeperFigure } from './types.ts';

export const vanguards: Record<string, KeeperFigure> = {
  pennant: {
    body: 'jerkin',
    head: 'bright',
    hair: 'tail',
    hat: 'kettle',
    weapon: 'pike',
    off: 'buckler',
    palette: { main: '#e8742c', hair: '#7a3f26', skin: SKIN.fair },
  },
  jib: {
    body: 'jerkin',
    head: 'keen',
    hair: 'spike',
    hat: 'bandana',
    weapon: 'sail',
    palette: { main: '#1fa6a0', hair: '#f2d27a', skin: SKIN.tan },
  },
  semaphore: {
    body: 'coat',
    head: 'keen',
    hair: 'curls',
    hat: 'peaked',
    weapon: 'flag',
    back: 'scarf',
    palette: { main: '#2c64c8', alt: '#f7eedb', hair: '#2f2436', skin: SKIN.deep },
  },
};
