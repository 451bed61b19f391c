import { DEEP } from '../palettes.ts';
import type { CreatureFigure, Palette } from '../types.ts';
import { BONE, CINDER, creature, FROST, IRON, RAGE, SALT, STORM, TEAL, VIOLET, WEED } from './creature.ts';

const leader = (drawing: string, palette: Palette, scale = 1): CreatureFigure => ({
  part: `leader-${drawing}`,
  scale,
  palette: { ...DEEP, ...palette },
});

export const leaders: Record<string, CreatureFigure> = {
  'the-false-light': leader('false-light', { main: '#3fa8a4', alt: '#a855b8' }),
  'the-dredger': leader(
    'dredger',
    { main: '#34909a', alt: '#9a52b8', dark: '#364680', metal: '#7080a6' },
    0.9,
  ),
  'the-sunken-bell': leader('bell', { main: '#4fa890', alt: '#7a5fd0' }),
  'the-strangler': leader('strangler', { main: '#2f8a62', alt: '#b0509a', dark: '#24505e' }),
  'the-pale-captain': leader('captain', {
    main: '#9fe3d6',
    alt: '#8f5fd0',
    dark: '#323c7c',
    white: '#e6eef6',
  }),
  'the-armada': leader('armada', { main: '#4f86b0', alt: '#8a4cb0' }),
  'the-undertow': leader('kraken', { main: '#7a58c4', alt: '#46c0b8', dark: '#323070' }),
  'the-drowned-sun': leader('sun', { main: '#54549f', alt: '#d0589a', dark: '#2c3068' }),
  'the-chainmaster': leader('chainmaster', {
    main: '#6a48ac',
    alt: '#30aab4',
    dark: '#24285a',
    metal: '#a8b0d0',
  }),
  'the-carillon': leader('carillon', { main: '#5a8ee8', alt: '#b060c8', dark: '#2c3068' }),
};

/** What a leader brings or makes. */
export const leaderParts: Record<string, CreatureFigure> = {
  'seeking-shell': creature('shell', IRON, 0.9),
  'lamp-moth': creature('moth', BONE, 1),
  'glass-claw': creature('flying-claw', FROST, 1.3, {}, ['tendrils']),
  'iron-claw': creature('flying-claw', IRON, 1.3),
  peal: creature('echo', TEAL, 1.1),
  knell: creature('echo', RAGE, 1.1, { top: 'sting' }),
  'the-second-bell': { ...leader('bell', SALT, 0.5), without: ['tendrils'] },
  tendril: creature('frond', WEED, 1),
  'glare-gull': creature('gull', SALT, 0.8, { back: 'lantern' }),
  'kelp-bud': creature('mine', WEED, 0.55, { top: 'coral' }),
  afterimage: { ...leader('captain', SALT, 0.52), without: ['cloak'] },
  'fallen-cutlass': creature('haunt', CINDER, 1.2, { hand: 'cutlass' }),
  'fallen-buckler': creature('haunt', STORM, 1.2, { hand: 'shield' }),
  'fallen-grapnel': creature('haunt', VIOLET, 1.2, { hand: 'anchor' }),
  'glass-winch': creature('winch', FROST, 1.2, { top: 'icicles' }),
  'coral-winch': creature('winch', WEED, 1.2, { top: 'coral' }),
  'iron-winch': creature('winch', IRON, 1.2, { top: 'plate' }),
};
