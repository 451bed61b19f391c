import type { RouteSpec } from '#sim/battle/spec.ts';
import { GOAL, LOWER_GATE, UPPER_GATE, type Tile } from '#sim/grid.ts';
import type { WaveAction, WaveSlot, WaveTemplate } from '#sim/match/rounds/wave-defs.ts';

function route(start: Tile, ...turns: (readonly [row: number, col: number])[]): RouteSpec {
  return { start, steps: turns.map(([row, col]) => ({ do: 'move', row, col })), end: GOAL };
}

export const lowerFlight = route(
  LOWER_GATE,
  [9, 9],
  [12, 9],
  [12, 7],
  [9, 7],
  [9, 5],
  [12, 5],
  [12, 4],
  [9, 4],
);
const upperFlight = route(
  UPPER_GATE,
  [12, 9],
  [9, 9],
  [9, 7],
  [12, 7],
  [12, 5],
  [9, 5],
  [9, 4],
  [11, 4],
  [11, 3],
);

const ROUTES = {
  lower: { walk: route(LOWER_GATE), fly: lowerFlight },
  upper: { walk: route(UPPER_GATE), fly: upperFlight },
};

type Line = readonly [
  slot: WaveSlot,
  count: number,
  start: number,
  interval: number,
  gate?: keyof typeof ROUTES,
];

function round(number: number, lines: readonly Line[], ...fixed: WaveAction[]): WaveTemplate {
  const slots = lines.map(([slot, count, start, interval, gate = 'lower']): WaveAction => {
    return { slot, count, start, interval, route: ROUTES[gate][slot.endsWith('F') ? 'fly' : 'walk'] };
  });
  return { id: `round-${number}`, actions: [...fixed, ...slots] };
}

// In each round, the walkers' lines come first and the flyers' after them.
// prettier-ignore
export const waveTemplates: WaveTemplate[] = [
  round(1, [
    ['N', 2, 9, 4],
    ['NF', 2, 9, 4],
  ], { enemy: 'sand-grub', count: 2, start: 3, interval: 3, route: ROUTES.lower.walk }),
  round(2, [
    ['N', 3, 3, 7], ['N', 3, 26, 7],
    ['NF', 4, 3, 5], ['NF', 5, 24, 4],
  ]),
  round(3, [
    ['N', 10, 6, 5], ['E', 1, 40, 15],
    ['NF', 9, 6, 5], ['EF', 2, 34, 13],
  ]),
  round(4, [
    ['N', 2, 3, 6], ['N', 2, 12, 6, 'upper'], ['E', 1, 22, 12], ['S', 1, 32, 12],
    ['NF', 3, 3, 4], ['NF', 3, 10, 4, 'upper'], ['NF', 2, 20, 4], ['EF', 3, 18, 7], ['SF', 2, 28, 8, 'upper'],
  ]),
  round(5, [
    ['N', 3, 3, 4], ['N', 3, 8, 4, 'upper'], ['N', 3, 18, 4], ['N', 2, 24, 5, 'upper'],
    ['E', 2, 16, 11], ['S', 1, 32, 10],
    ['NF', 4, 3, 3], ['NF', 3, 8, 4, 'upper'], ['NF', 3, 18, 4], ['NF', 3, 24, 4, 'upper'],
    ['EF', 3, 14, 8], ['SF', 2, 26, 8],
  ]),
  round(6, [
    ['N', 4, 2, 4], ['N', 3, 7, 4, 'upper'], ['N', 3, 20, 4], ['N', 3, 28, 4, 'upper'],
    ['E', 2, 14, 12], ['S', 2, 26, 10],
    ['NF', 4, 2, 3], ['NF', 4, 8, 3, 'upper'], ['NF', 4, 20, 3], ['NF', 4, 28, 3, 'upper'],
    ['EF', 3, 12, 8], ['SF', 3, 22, 8],
  ]),
  round(7, [
    ['N', 4, 2, 4], ['N', 3, 8, 5, 'upper'], ['N', 4, 24, 4], ['N', 3, 36, 5],
    ['E', 4, 14, 9], ['S', 1, 30, 12, 'upper'], ['S', 2, 40, 10],
    ['NF', 4, 2, 4], ['NF', 4, 8, 4, 'upper'], ['NF', 4, 24, 4], ['NF', 3, 38, 4],
    ['EF', 3, 14, 8], ['EF', 2, 36, 9, 'upper'], ['SF', 1, 28, 10], ['SF', 1, 48, 10],
  ]),
  round(8, [
    ['N', 3, 2, 5], ['N', 3, 10, 5, 'upper'], ['N', 3, 28, 5], ['N', 2, 46, 6],
    ['E', 2, 16, 11], ['E', 1, 40, 12, 'upper'], ['S', 2, 26, 14], ['S', 2, 48, 12, 'upper'],
    ['NF', 2, 2, 5], ['NF', 2, 10, 5, 'upper'], ['NF', 2, 28, 5], ['NF', 2, 46, 6],
    ['EF', 3, 14, 9], ['EF', 2, 40, 10, 'upper'], ['SF', 2, 26, 14], ['SF', 2, 50, 12, 'upper'],
  ]),
  round(9, [
    ['N', 3, 2, 5], ['N', 3, 10, 5, 'upper'], ['N', 3, 26, 5], ['N', 3, 40, 5, 'upper'], ['N', 3, 58, 6],
    ['E', 2, 18, 12], ['E', 1, 48, 12], ['S', 1, 34, 14, 'upper'], ['S', 1, 64, 14],
    ['NF', 2, 2, 6], ['NF', 2, 12, 6, 'upper'], ['NF', 2, 32, 6], ['NF', 2, 56, 6],
    ['EF', 3, 16, 10], ['EF', 2, 48, 12, 'upper'], ['SF', 2, 30, 14], ['SF', 2, 58, 12, 'upper'],
  ]),
  round(10, [
    ['N', 3, 3, 4], ['N', 3, 8, 4, 'upper'], ['N', 3, 20, 4], ['N', 3, 32, 4, 'upper'], ['N', 3, 46, 4],
    ['E', 2, 12, 10], ['E', 2, 36, 10, 'upper'], ['S', 2, 22, 12], ['S', 2, 42, 11],
    ['NF', 3, 3, 4], ['NF', 2, 9, 5, 'upper'], ['NF', 2, 24, 5], ['NF', 2, 42, 5, 'upper'],
    ['EF', 3, 12, 8], ['EF', 2, 36, 10, 'upper'], ['SF', 2, 22, 12], ['SF', 2, 44, 11],
  ]),
  round(11, [
    ['N', 3, 3, 4], ['N', 2, 9, 5, 'upper'], ['N', 2, 20, 5], ['N', 2, 32, 5], ['N', 2, 44, 5, 'upper'], ['N', 2, 56, 5],
    ['E', 2, 12, 11], ['E', 2, 40, 11], ['S', 2, 18, 12], ['S', 2, 34, 12], ['S', 3, 46, 8],
    ['NF', 3, 3, 4], ['NF', 3, 12, 4, 'upper'], ['NF', 3, 30, 4], ['NF', 2, 52, 5],
    ['EF', 2, 10, 9], ['EF', 2, 30, 9, 'upper'], ['EF', 2, 50, 9], ['SF', 2, 20, 12], ['SF', 2, 42, 12], ['SF', 1, 62, 12],
  ]),
  round(12, [
    ['N', 3, 2, 3], ['N', 3, 7, 3, 'upper'], ['N', 3, 18, 3], ['N', 2, 28, 4], ['N', 2, 38, 4, 'upper'], ['N', 2, 50, 4],
    ['E', 3, 8, 7], ['E', 2, 22, 8], ['E', 2, 34, 8, 'upper'], ['E', 2, 46, 8],
    ['S', 3, 12, 8], ['S', 3, 26, 8], ['S', 2, 38, 9], ['S', 2, 48, 8],
    ['NF', 3, 2, 3], ['NF', 3, 7, 3, 'upper'], ['NF', 3, 18, 3], ['NF', 3, 28, 3], ['NF', 3, 38, 3, 'upper'], ['NF', 2, 50, 4],
    ['EF', 3, 8, 7], ['EF', 3, 22, 7], ['EF', 2, 34, 8, 'upper'], ['EF', 2, 46, 8],
    ['SF', 3, 12, 8], ['SF', 2, 28, 9], ['SF', 2, 38, 9], ['SF', 2, 48, 8],
  ]),
  round(13, [
    ['N', 3, 2, 4], ['N', 3, 12, 4, 'upper'], ['N', 3, 28, 4], ['N', 2, 44, 5], ['N', 2, 60, 5],
    ['E', 3, 6, 7], ['E', 3, 22, 7], ['E', 3, 38, 7, 'upper'], ['E', 3, 54, 7],
    ['S', 4, 10, 7], ['S', 3, 28, 8], ['S', 3, 42, 8], ['S', 3, 54, 7],
    ['NF', 3, 2, 4], ['NF', 3, 16, 4, 'upper'], ['NF', 3, 34, 4], ['NF', 2, 56, 5],
    ['EF', 3, 6, 7], ['EF', 3, 24, 7], ['EF', 2, 42, 8, 'upper'], ['EF', 2, 58, 8],
    ['SF', 3, 10, 8], ['SF', 3, 28, 8], ['SF', 2, 46, 9], ['SF', 2, 60, 9],
  ]),
];
