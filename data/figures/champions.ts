import { DEEP } from './palettes.ts';
import type { CreatureFigure, Mark } from './types.ts';

const crown = (on: string, at: Mark['at'], angle = 0): Mark => ({ mark: 'crown', on, at, angle });

export const champions: Record<string, CreatureFigure> = {
  'old-snapper': {
    part: 'enemy-skitter',
    scale: 1.6,
    marks: [crown('body', [2, -38], 8)],
    palette: { ...DEEP, main: '#2f7a8a', alt: '#e0609a' },
  },
  'mother-roe': {
    part: 'enemy-skitter',
    scale: 1.6,
    marks: [
      { mark: 'eggs', on: 'body', at: [14, -34], scale: 1.3, angle: 24 },
      crown('body', [-6, -38], -10),
    ],
    palette: { ...DEEP, main: '#b060c8', alt: '#a6ecd8' },
  },
  'red-gullet': {
    part: 'enemy-angler',
    scale: 1.4,
    marks: [crown('body', [6, -48], 14)],
    palette: { ...DEEP, main: '#a8407a', alt: '#4a4a96' },
  },
  'the-bellringer': {
    part: 'enemy-cantor',
    scale: 1.35,
    marks: [{ mark: 'halo', on: 'head', at: [0, -70], scale: 1.3, angle: 8 }, crown('head', [2, -88], 8)],
    palette: { ...DEEP, main: '#5a8ee8', alt: '#cf82e6', dark: '#27687a' },
  },
  stormwing: {
    part: 'enemy-ray',
    scale: 1.45,
    marks: [crown('body', [-20, -52], -14)],
    palette: { ...DEEP, main: '#4a4ab0', alt: '#c8f6ff' },
  },
  'the-keelhauler': {
    part: 'enemy-drowned',
    scale: 1.4,
    marks: [{ mark: 'veil', on: 'head', at: [-9, -78], scale: 1.15 }, crown('head', [-8, -90], -4)],
    palette: { ...DEEP, main: '#8088cc', alt: '#e0609a', dark: '#2c3068' },
  },
  'king-nacre': {
    part: 'enemy-hulk',
    scale: 1.45,
    marks: [
      { mark: 'pearl', on: 'shell', at: [30, -68], scale: 1.2, angle: 40 },
      crown('body', [-12, -76], -8),
    ],
    palette: { ...DEEP, main: '#b4b0ec', alt: '#e08fc8', white: '#f8f2ff' },
  },
  'walking-reef': {
    part: 'enemy-hulk',
    scale: 1.8,
    marks: [
      { mark: 'coral', on: 'body', at: [-14, -75], angle: -14 },
      { mark: 'coral', on: 'shell', at: [22, -78], angle: 20 },
      { mark: 'coral', on: 'shell', at: [42, -58], scale: 0.9, angle: 60 },
    ],
    palette: { ...DEEP, main: '#3f6a86', alt: '#f08fa4', white: '#6fb49c' },
  },
};
