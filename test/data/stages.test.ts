import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { walkRoute } from '#sim/battle/index.ts';
import { BOARD, FIELD_RECTS, GOAL, LOWER_GATE, tilesOf, UPPER_GATE } from '#sim/grid.ts';
import { footingAt } from '#sim/stage.ts';

test.each([
  ['gannet-quay', 19, 0, '9,10 9,9 9,8 12,8 12,4 11,4 9,3 9,2', '12,10 12,4 11,4 9,3 9,2'],
  ['twin-causeways', 21, 0, '9,10 9,9 10,9 10,7 9,7 9,5 10,5 10,3 9,3 9,2', '12,10 12,3 9,3 9,2'],
  ['battery-point', 16, 4, '9,10 9,2', '12,10 12,6 9,6 9,2'],
])('%s has %i ground and %i high tiles, and its two lanes', (id, ground, high, lower, upper) => {
  const stage = content.stages.get(id);
  const count = (footing) => tilesOf(BOARD).filter((tile) => footingAt(stage, tile) === footing).length;
  const lane = (gate) =>
    walkRoute(stage, FIELD_RECTS.normal, gate, GOAL)
      .map(({ row, col }) => `${row},${col}`)
      .join(' ');
  expect([count('ground'), count('high'), lane(LOWER_GATE), lane(UPPER_GATE)]).toEqual([
    ground,
    high,
    lower,
    upper,
  ]);
});
