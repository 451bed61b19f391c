import { SKIN } from './palettes.ts';
import type { KeeperFigure } from './types.ts';

export const supporters: Record<string, KeeperFigure> = {
  bellwright: {
    body: 'smock',
    head: 'beard',
    hat: 'beanie',
    weapon: 'bell',
    off: 'lantern',
    back: 'pack',
    palette: { main: '#b8562f', alt: '#ecd9b0', hair: '#e8e8ee', skin: SKIN.tan },
  },
  oakum: {
    body: 'coat',
    head: 'patch',
    hair: 'curls',
    hat: 'straw',
    weapon: 'squeezebox',
    palette: { main: '#c93f3a', alt: '#ead29a', hair: '#8d8a94', skin: SKIN.tan },
  },
  foghorn: {
    body: 'coat',
    head: 'bright',
    hair: 'curls',
    hat: 'goggles',
    weapon: 'horn',
    back: 'tank',
    palette: { main: '#e07a8a', alt: '#fbf4e4', hair: '#5a3024', glow: '#9ff0ff', skin: SKIN.brown },
  },
  halcyon: {
    body: 'robe',
    head: 'bright',
    hair: 'bob',
    hat: 'crest',
    weapon: 'lyre',
    back: 'wings',
    palette: { main: '#17a8c4', alt: '#ff9a4a', hair: '#1f4f8c', glow: '#ffd0f0', skin: SKIN.tan },
  },
};
