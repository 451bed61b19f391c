import type { StageDef } from '#sim/stage.ts';

export const stages: StageDef[] = [
  {
    id: 'gannet-quay',
    // prettier-ignore
    board: [
      '#rrrrrf',
      '#rbbbrf',
      'rrb#brf',
      'rrrrrrr',
    ],
    crates: [
      { row: 9, col: 5 },
      { row: 9, col: 6 },
      { row: 9, col: 7 },
    ],
  },
];
