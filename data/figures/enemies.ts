import { DEEP } from './palettes.ts';
import type { CreatureFigure, Palette } from './types.ts';

const BLIGHT: Palette = { ...DEEP, main: '#4f8f78', alt: '#7a4aa8', trim: '#b4e04a' };
const SHADE: Palette = { ...DEEP, main: '#4a4a96', alt: '#7668c4', dark: '#2c3068', metal: '#b0b8e0' };
const NACRE: Palette = { ...DEEP, main: '#b4b0ec', alt: '#7fd8dc', metal: '#a8b8dc', white: '#f8f2ff' };
const BROOD: Palette = { ...DEEP, main: '#9a54c0', alt: '#a6ecd8' };

export const enemies: Record<string, CreatureFigure> = {
  skitter: { part: 'enemy-skitter', palette: { ...DEEP, main: '#7670e0', alt: '#cf82e6' } },
  'sand-grub': {
    part: 'enemy-skitter',
    without: ['claw', 'claw-far'],
    scale: 0.75,
    palette: { ...DEEP, main: '#8fc4b4', alt: '#d8d0b0' },
  },
  spat: { part: 'enemy-skitter', without: ['claw-far'], scale: 0.6, palette: BROOD },
  ironback: {
    part: 'enemy-skitter',
    scale: 1.15,
    marks: [{ mark: 'plate', on: 'body', at: [3, -37], scale: 1.2, angle: 8 }],
    palette: { ...DEEP, main: '#3f6a86', alt: '#6fa9b8', metal: '#8c9ab8' },
  },
  'brood-crab': {
    part: 'enemy-skitter',
    scale: 1.15,
    marks: [{ mark: 'eggs', on: 'body', at: [9, -38], scale: 1.2, angle: 16 }],
    palette: BROOD,
  },
  'bilge-crab': {
    part: 'enemy-skitter',
    marks: [{ mark: 'blight', on: 'body', at: [8, -37], angle: 14 }],
    palette: BLIGHT,
  },
  'shade-crab': {
    part: 'enemy-skitter',
    marks: [{ mark: 'veil', on: 'body', at: [2, -38] }],
    palette: SHADE,
  },
  'pearl-crab': {
    part: 'enemy-skitter',
    marks: [{ mark: 'pearl', on: 'body', at: [7, -38], scale: 1.1, angle: 14 }],
    palette: NACRE,
  },

  'drowned-hand': { part: 'enemy-drowned', palette: { ...DEEP, main: '#7cc9b2', alt: '#e0609a' } },
  'drowned-bosun': {
    part: 'enemy-drowned',
    scale: 1.15,
    marks: [{ mark: 'crown', on: 'head', at: [-8, -86], scale: 0.9, angle: -4 }],
    palette: { ...DEEP, main: '#a9b8e0', alt: '#6fd8d8', dark: '#6e3e8e', trim: '#9aa88a' },
  },
  'drowned-stalker': {
    part: 'enemy-drowned',
    marks: [{ mark: 'veil', on: 'head', at: [-9, -78], scale: 1.15 }],
    palette: { ...SHADE, main: '#8088cc' },
  },
  'drowned-gunner': {
    part: 'enemy-drowned',
    without: ['arm-far'],
    marks: [{ mark: 'gun', on: 'body', at: [-10, -32], scale: 1.3, angle: 4 }],
    palette: { ...DEEP, main: '#6fb4d0', alt: '#b66ad0', dark: '#27687a' },
  },

  lurehound: { part: 'enemy-angler', palette: { ...DEEP, main: '#30aab4', alt: '#7a5fd0' } },
  'glass-hound': {
    part: 'enemy-angler',
    scale: 0.85,
    marks: [{ mark: 'halo', on: 'body', at: [2, -62], scale: 0.9, angle: 10 }],
    palette: { ...DEEP, main: '#b0ece4', alt: '#8fc8ec', dark: '#6a94c4' },
  },
  'mist-hound': {
    part: 'enemy-angler',
    marks: [{ mark: 'veil', on: 'body', at: [8, -48], angle: 16 }],
    palette: SHADE,
  },
  'floe-hound': {
    part: 'enemy-angler',
    marks: [{ mark: 'ice', on: 'body', at: [10, -46], angle: 22 }],
    palette: { ...DEEP, main: '#78b4dc', alt: '#3f6fb8', white: '#eafaff' },
  },

  'conch-hulk': { part: 'enemy-hulk', scale: 1.15, palette: { ...DEEP, main: '#5596c4', alt: '#c074d0' } },
  'reef-hulk': {
    part: 'enemy-hulk',
    scale: 1.25,
    marks: [
      { mark: 'coral', on: 'body', at: [-14, -75], scale: 0.9, angle: -14 },
      { mark: 'coral', on: 'shell', at: [42, -58], scale: 0.8, angle: 60 },
    ],
    palette: { ...DEEP, main: '#2f8a7a', alt: '#e0609a', white: '#9c8cc4' },
  },
  'brood-hulk': {
    part: 'enemy-hulk',
    scale: 1.25,
    marks: [{ mark: 'eggs', on: 'shell', at: [26, -72], scale: 1.4, angle: 36 }],
    palette: { ...BROOD, white: '#7f86c4' },
  },
  'nacre-hulk': {
    part: 'enemy-hulk',
    scale: 1.25,
    marks: [{ mark: 'pearl', on: 'body', at: [-12, -74], scale: 1.1, angle: -8 }],
    palette: NACRE,
  },

  'drift-eye': { part: 'enemy-jelly', scale: 0.9, palette: { ...DEEP, main: '#8f6be0', alt: '#6fd8d8' } },
  watcher: {
    part: 'enemy-jelly',
    marks: [{ mark: 'halo', on: 'body', at: [0, -94] }],
    palette: { ...DEEP, main: '#30aab4', alt: '#b66ad0' },
  },

  'gale-ray': { part: 'enemy-ray', palette: { ...DEEP, main: '#5a8ee8', alt: '#8fe0dc' } },
  'keg-ray': {
    part: 'enemy-ray',
    marks: [{ mark: 'keg', on: 'body', at: [-4, -42], scale: 0.9, angle: 180 }],
    palette: { ...DEEP, main: '#7a4aa8', alt: '#e08fc8' },
  },

  'mine-urchin': { part: 'enemy-mine', palette: { ...DEEP, main: '#8a4cc0' } },
  'sting-urchin': {
    part: 'enemy-mine',
    scale: 0.9,
    marks: [{ mark: 'sting', on: 'body', at: [0, -54] }],
    palette: { ...DEEP, main: '#3f7fc0', metal: '#a6d4ec' },
  },
  'blight-urchin': {
    part: 'enemy-mine',
    marks: [{ mark: 'blight', on: 'body', at: [0, -50], scale: 1.1 }],
    palette: BLIGHT,
  },

  'tide-cantor': { part: 'enemy-cantor', palette: { ...DEEP, main: '#46b0a4', alt: '#8a5fd0' } },
  'abyss-abbot': {
    part: 'enemy-cantor',
    scale: 1.2,
    marks: [{ mark: 'halo', on: 'head', at: [0, -82], scale: 1.1, angle: 8 }],
    palette: { ...DEEP, main: '#9a6be0', alt: '#46b0a4', dark: '#683278' },
  },
};
