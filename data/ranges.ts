import { drawRange } from '#sim/grid.ts';

export const ownTile = drawRange('O');
export const front = drawRange('O#');
export const shortLine = drawRange('O##');
export const longLine = drawRange('O#####');
export const wholeRow = drawRange('O##########');
export const sweep = drawRange('.#', 'O#', '.#');
export const wideSweep = drawRange('###', 'O##', '###');
export const around = drawRange('###', '#O#', '###');
export const spearhead = drawRange('##..', 'O###', '##..');
export const cone = drawRange('###.', 'O###', '###.');
export const box = drawRange('####', 'O###', '####');
export const deepBox = drawRange('#####', 'O####', '#####');
export const ward = drawRange('####', '#O##', '####');
export const diamond = drawRange('..#..', '.###.', '##O##', '.###.', '..#..');
export const fan = drawRange('###..', '####.', 'O####', '####.', '###..');
export const lob = drawRange('...##.', 'o..###', '...##.');
export const line = drawRange('O###');
export const wideDiamond = drawRange(
  '...#...',
  '..###..',
  '.#####.',
  '###O###',
  '.#####.',
  '..###..',
  '...#...',
);
