import { SKIN } from './palettes.ts';
import type { Figure } from './types.ts';

export const summons: Record<string, Figure> = {
  firegull: { part: 'summon-firegull', scale: 0.85, palette: { main: '#ff7a2b', glow: '#ffe083' } },
  marine: {
    body: 'knit',
    head: 'calm',
    hat: 'peaked',
    weapon: 'cutlass',
    palette: { main: '#33508f', skin: SKIN.tan },
  },
};
