import { SKIN } from './palettes.ts';
import type { CreatureFigure, Figure, Palette } from './types.ts';

const made = (drawing: string, palette: Palette, scale = 1): CreatureFigure => ({
  part: `summon-${drawing}`,
  scale,
  palette,
});

export const summons: Record<string, Figure> = {
  firegull: made('firegull', { main: '#ff7a2b', glow: '#ffe083' }, 0.85),
  'wolf-pack': made('wolves', { main: '#a89a8c', alt: '#d1452e', dark: '#5c5460' }),
  mimic: made('mimic', { main: '#e0b47c', alt: '#3fa0c8' }),
  'mooring-post': made('post', { main: '#d1452e', alt: '#e8cf9a', metal: '#6c7490' }),
  scarecrow: made('scarecrow', { main: '#c8783a', alt: '#ecd08a' }),
  'ice-floe': made('floe', { main: '#a6e0f8', alt: '#6ab4e4' }),
  breakwater: made('breakwater', { main: '#3f8fd0', metal: '#b4aca0' }),
  'deck-gun': made('deck-gun', { main: '#d1452e' }),
  windlass: made('windlass', { main: '#d9822b' }),
  bellows: made('bellows', { main: '#c8503c' }),
  'powder-keg': made('keg', { main: '#d1452e', glow: '#ffab2e' }, 0.85),
  'crab-pot': made('pot', { main: '#f08a3c' }, 0.85),
  'mercy-kite': made('kite', { main: '#3fb870', alt: '#f08fa4' }),
  'hex-buoy': made('buoy', { main: '#8a5fd0', glow: '#b4e04a' }),
  'signal-mast': made('mast', { main: '#d1452e', alt: '#ffd23f' }),
  'storm-lantern': made('lantern', { main: '#d9822b' }),
  'tide-drum': made('drum', { main: '#2f8fd0', alt: '#d1452e' }),
  marine: {
    body: 'knit',
    head: 'calm',
    hat: 'peaked',
    weapon: 'cutlass',
    scale: 0.9,
    palette: { main: '#33508f', skin: SKIN.tan },
  },
  bodyguard: {
    body: 'brawn',
    head: 'glum',
    hat: 'bucket',
    weapon: 'club',
    off: 'buckler',
    palette: { main: '#8a3a3a', skin: SKIN.brown },
  },
  reflection: {
    body: 'gown',
    head: 'calm',
    hair: 'long',
    weapon: 'foil',
    palette: {
      main: '#a6dcf0',
      alt: '#e4f6ff',
      dark: '#7fa8d0',
      trim: '#e4f6ff',
      skin: '#d4f0fa',
      hair: '#8fc4e8',
    },
  },
  orderly: {
    body: 'apron',
    head: 'freckled',
    hair: 'crop',
    hat: 'papercap',
    weapon: 'crook',
    scale: 0.9,
    palette: { main: '#58b888', hair: '#b8622c', skin: SKIN.fair },
  },
  surgeon: {
    body: 'coat',
    head: 'specs',
    hair: 'crop',
    hat: 'headlamp',
    weapon: 'caduceus',
    off: 'flask',
    palette: { main: '#2f8a62', hair: '#d8d8e0', skin: SKIN.deep },
  },
};

/** What takes a doll's place, by the doll's `double`. */
export const doubles: Record<string, Figure> = {
  'straw-doll': made('straw-doll', { main: '#9a5fc8', alt: '#ecd8ac', hair: '#e8c058' }),
  'bone-doll': made('bone-doll', { main: '#2f8a9a', glow: '#7fe8dc' }),
};
