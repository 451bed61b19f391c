import { SKIN } from './palettes.ts';
import type { KeeperFigure } from './types.ts';

export const defenders: Record<string, KeeperFigure> = {
  hawser: {
    body: 'knit',
    head: 'beard',
    hat: 'beanie',
    weapon: 'maul',
    off: 'hatch',
    palette: { main: '#c98a2c', hair: '#3a2a2a', skin: SKIN.brown },
  },
  bollard: {
    body: 'plate',
    head: 'bright',
    hair: 'bob',
    hat: 'kettle',
    weapon: 'maul',
    off: 'lifering',
    palette: { main: '#e0503c', hair: '#d9a23c', metal: '#9aa8bd', skin: SKIN.fair },
  },
  fathom: {
    body: 'plate',
    hat: 'diver',
    weapon: 'maul',
    off: 'wheel',
    back: 'tank',
    palette: { main: '#1c9c9c', trim: '#d98f42', metal: '#8fa0b4', glow: '#a6f5e4' },
  },
  skerry: {
    body: 'smock',
    head: 'calm',
    hair: 'braid',
    hat: 'parka',
    weapon: 'maul',
    off: 'floe',
    palette: { main: '#5b7fd6', hair: '#2a2438', glow: '#a9ecff', skin: SKIN.brown },
  },
  barbican: {
    body: 'plate',
    head: 'beard',
    hat: 'peaked',
    weapon: 'mortar',
    back: 'pavise',
    palette: { main: '#c23a2e', hair: '#55505e', metal: '#8c93a8', skin: SKIN.tan },
  },
  bulkhead: {
    body: 'plate',
    hat: 'greathelm',
    weapon: 'maul',
    off: 'tower',
    back: 'cape',
    palette: { main: '#2e78d2', alt: '#f7eedb', glow: '#8fefff' },
  },
};
