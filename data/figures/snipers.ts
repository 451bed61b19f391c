import { SKIN } from './palettes.ts';
import type { KeeperFigure } from './types.ts';

export const snipers: Record<string, KeeperFigure> = {
  oilskin: {
    body: 'coat',
    head: 'calm',
    hair: 'braid',
    hat: 'souwester',
    weapon: 'harpoon',
    palette: { main: '#f5bd2e', hair: '#b8452a', trim: '#c9803a', skin: SKIN.fair },
  },
  petrel: {
    body: 'coat',
    head: 'keen',
    hair: 'tail',
    hat: 'goggles',
    weapon: 'longgun',
    palette: { main: '#b5622e', hair: '#30304a', glow: '#9ff0ff', skin: SKIN.fair },
  },
  grapeshot: {
    body: 'knit',
    head: 'patch',
    hair: 'curls',
    hat: 'bandana',
    weapon: 'blunderbuss',
    palette: { main: '#9a3f7c', hair: '#2a2030', skin: SKIN.deep },
  },
  crowsnest: {
    body: 'jerkin',
    head: 'calm',
    hair: 'long',
    hat: 'beanie',
    weapon: 'bow',
    back: 'quiver',
    palette: { main: '#6a72b0', hair: '#23202f', skin: SKIN.tan },
  },
  farsight: {
    body: 'jerkin',
    head: 'mask',
    hair: 'bob',
    hat: 'hood',
    weapon: 'longgun',
    back: 'cape',
    palette: { main: '#4c9448', alt: '#e6d9b4', hair: '#e9d7a2', glow: '#8fefff', skin: SKIN.tan },
  },
  carronade: {
    body: 'coat',
    head: 'bright',
    hair: 'braid',
    hat: 'peaked',
    weapon: 'cannon',
    back: 'pack',
    palette: { main: '#d0862a', hair: '#a8322a', dark: '#3d4160', skin: SKIN.brown },
  },
};
