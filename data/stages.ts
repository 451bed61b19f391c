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
    lamps: [
      { row: 11.5, col: 7.5 },
      { row: 9.5, col: 8.5 },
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
    lamps: [
      { row: 11.5, col: 7.5 },
      { row: 9.5, col: 6.5 },
    ],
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
    lamps: [
      { row: 11.5, col: 6.5 },
      { row: 9.5, col: 7.5 },
    ],
  },
  {
    id: 'smelters-slip',
    // prettier-ignore
    board: [
      '##bb##f',
      '#rrirrf',
      'rrrirrf',
      'rrrb#rr',
    ],
    crates: [
      { row: 9, col: 4 },
      { row: 9, col: 5 },
      { row: 9, col: 8 },
    ],
    lamps: [
      { row: 10.5, col: 7.5 },
      { row: 9.5, col: 9.5 },
    ],
  },
  {
    id: 'gale-stairs',
    // prettier-ignore
    board: [
      '##rrr#f',
      '##rhrhf',
      '#hr#r#f',
      'rrr#rrr',
    ],
    crates: [],
    blowers: [5, 7],
    lamps: [
      { row: 11.5, col: 6.5 },
      { row: 9.5, col: 7.5 },
    ],
  },
  {
    id: 'eelgrass-flats',
    // prettier-ignore
    board: [
      '##mmmrf',
      '#brhb#f',
      '#hrbh#f',
      'rrrrrrr',
    ],
    crates: [
      { row: 10, col: 9 },
      { row: 11, col: 9 },
    ],
    lamps: [
      { row: 11.5, col: 6.5 },
      { row: 9.5, col: 8.5 },
    ],
  },
  {
    id: 'smokehouse-row',
    // prettier-ignore
    board: [
      'rrrgrrf',
      'rbbbb#f',
      'r#rgr#f',
      'rrrrrrr',
    ],
    crates: [
      { row: 9, col: 6 },
      { row: 10, col: 9 },
      { row: 11, col: 9 },
    ],
    lamps: [
      { row: 11.5, col: 6.5 },
      { row: 9.5, col: 7.5 },
    ],
  },
  {
    id: 'the-tide-race',
    // prettier-ignore
    board: [
      'rrrdrrf',
      'rbrdrrf',
      'rbrdbrf',
      'rrrbbrr',
    ],
    crates: [
      { row: 10, col: 9 },
      { row: 11, col: 9 },
    ],
    lamps: [
      { row: 11.5, col: 7.5 },
      { row: 9.5, col: 8.5 },
    ],
  },
];
