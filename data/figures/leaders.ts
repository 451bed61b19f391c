import { DEEP } from './palettes.ts';
import type { CreatureFigure } from './types.ts';

const winch = (mark: string, main: string): CreatureFigure => ({
  part: 'enemy-mine',
  scale: 1.3,
  marks: [{ mark, on: 'body', at: [0, -50] }],
  palette: { ...DEEP, main },
});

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
  'the-chainmaster': {
    part: 'leader-dredger',
    marks: [
      { mark: 'crown', on: 'cannon', at: [12, -186], scale: 2 },
      { mark: 'plate', on: 'body', at: [62, -122], scale: 1.8, angle: 30 },
    ],
    palette: { ...DEEP, main: '#5a3c9c', alt: '#30aab4', dark: '#24285a', metal: '#a8b0d0' },
  },
  'glass-winch': winch('ice', '#8fd0ea'),
  'coral-winch': winch('coral', '#b060a8'),
  'iron-winch': winch('plate', '#56648c'),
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
