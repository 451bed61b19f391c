// Each wears its leader's colours.
import { DEEP } from '../palettes.ts';
import type { CreatureFigure, Palette } from '../types.ts';
import { creature } from './creature.ts';

const livery = (main: string, alt: string): Palette => ({ ...DEEP, main, alt });

export const champions: Record<string, CreatureFigure> = {
  'lamp-bearer': creature('angler', livery('#3fa8a4', '#a855b8'), 1.55, { top: 'helm', back: 'lantern' }),
  'silt-warden': creature('king-crab', livery('#34909a', '#9a52b8'), 1.6, { top: 'helm', back: 'pearl' }),
  'bell-warden': creature('cantor', livery('#4fa890', '#7a5fd0'), 1.55, { top: 'helm', hand: 'drum' }),
  'kelp-sower': creature('wrack', livery('#2f8a62', '#b0509a'), 1.55, { top: 'helm', back: 'eggs' }),
  'pale-mate': creature('officer', livery('#9fe3d6', '#8f5fd0'), 1.5, { top: 'helm', hand: 'rapier' }),
  'ironclad-bosun': creature('bloater', livery('#4f86b0', '#8a4cb0'), 1.6, { top: 'helm', hand: 'door' }),
  'riptide-arm': creature('octopus', livery('#7a58c4', '#46c0b8'), 1.6, { top: 'helm', back: 'bubble' }),
};
