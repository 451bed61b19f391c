import { DEEP } from './palettes.ts';
import type { CreatureFigure } from './types.ts';

export const leaders: Record<string, CreatureFigure> = {
  'the-dredger': {
    part: 'leader-dredger',
    scale: 0.9,
    palette: { ...DEEP, main: '#34909a', alt: '#9a52b8', dark: '#364680', metal: '#7080a6' },
  },
  'the-pale-captain': {
    part: 'leader-captain',
    palette: { ...DEEP, main: '#9fe3d6', alt: '#8f5fd0', dark: '#323c7c', white: '#e6eef6' },
  },
  afterimage: {
    part: 'leader-captain',
    without: ['cloak'],
    scale: 0.52,
    palette: {
      ...DEEP,
      main: '#d6f6f2',
      alt: '#b8c4f4',
      dark: '#8fa4dc',
      metal: '#c4d4f0',
      white: '#f2f8ff',
    },
  },
};
