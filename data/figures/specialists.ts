import { SKIN } from './palettes.ts';
import type { KeeperFigure } from './types.ts';

export const specialists: Record<string, KeeperFigure> = {
  gaff: {
    body: 'knit',
    head: 'keen',
    hair: 'braid',
    hat: 'bandana',
    weapon: 'gaff',
    palette: { main: '#d23c3c', alt: '#f7eedb', hair: '#2e2a40', skin: SKIN.tan },
  },
  undertow: {
    body: 'jerkin',
    head: 'mask',
    hair: 'tail',
    weapon: 'dirk',
    off: 'dirk',
    back: 'scarf',
    palette: { main: '#3d4470', alt: '#ff8a3c', hair: '#f0ecf6', skin: SKIN.deep },
  },
};
