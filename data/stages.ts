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
  {
    id: 'twin-causeways',
    // prettier-ignore
    board: [
      'rrrrrrf',
      'r#b#b#f',
      'rrrbrrf',
      'rbrrr#r',
    ],
    crates: [],
  },
  {
    id: 'battery-point',
    // prettier-ignore
    board: [
      '##brrrf',
      '#hbrhbf',
      'hrbrh#f',
      'rrrrrrr',
    ],
    crates: [
      { row: 10, col: 4 },
      { row: 10, col: 9 },
      { row: 11, col: 9 },
    ],
  },
];
