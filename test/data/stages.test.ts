import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { walkRoute } from '#sim/battle/index.ts';
import { BOARD, boardToField, FIELD_RECTS, GOAL, LOWER_GATE, tilesOf, UPPER_GATE } from '#sim/grid.ts';
import { footingAt } from '#sim/stage.ts';
import { alteredStage, TERRAIN_CHANGES } from '#sim/terrain.ts';
import { dummyEnemy, scenario } from '#test/fixtures/scenario.ts';
import { fitsStage } from '#sim/stage-routes.ts';

test.each([
  ['gannet-quay', 19, 0, '9,10 9,9 9,8 12,8 12,4 11,4 9,3 9,2', '12,10 12,4 11,4 9,3 9,2'],
  ['twin-causeways', 21, 0, '9,10 9,9 10,9 10,7 9,7 9,5 10,5 10,3 9,3 9,2', '12,10 12,3 9,3 9,2'],
  ['battery-point', 16, 4, '9,10 9,2', '12,10 12,6 9,6 9,2'],
  ['smelters-slip', 16, 0, '9,10 9,9 10,9 10,3 9,3 9,2', '12,10 12,9 11,9 10,3 9,3 9,2'],
  ['gale-stairs', 13, 3, '9,10 9,7 12,7 12,5 9,5 9,2', '12,10 12,9 9,9 9,7 12,7 12,5 9,5 9,2'],
  ['eelgrass-flats', 16, 3, '9,10 9,2', '12,10 12,5 9,5 9,2'],
  ['smokehouse-row', 21, 0, '9,10 9,7 10,7 10,5 9,5 9,2', '12,10 12,3 9,3 9,2'],
  ['the-tide-race', 22, 0, '9,10 9,8 11,8 11,5 9,5 9,2', '12,10 12,3 9,3 9,2'],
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

/** What a walker meets on its way. */
function walk(stage, kind, at, end) {
  const scene = scenario({ stage, kind, ends: true, enemies: [{ def: dummyEnemy({ speed: 4 }), at, end }] });
  const met = new Set();
  scene.on('tick', () => {
    const [{ terrain, wind, cell, blocker }] = scene.enemies;
    for (const feature of [terrain, wind !== 0 && 'wind', blocker?.defId, !cell.walkable && 'off the road'])
      if (feature) met.add(feature);
  });
  if (scene.finish().reason !== 'cleared') met.add('no way out');
  return [...met];
}

test.each([
  ['gannet-quay', [], []],
  ['twin-causeways', [], []],
  ['battery-point', [], []],
  ['smelters-slip', ['ore'], ['ore']],
  ['gale-stairs', ['wind'], ['wind']],
  ['eelgrass-flats', [], ['mire']],
  ['smokehouse-row', ['vent'], ['vent']],
  ['the-tide-race', ['deep'], ['deep']],
])('on %s the lower lane meets %j and the upper %j, on every half of every field', (id, lower, upper) => {
  const stage = content.stages.get(id);
  const halves = [
    ['normal', 'L'],
    ['unite', 'R'],
    ['boss', 'L'],
    ['boss', 'R'],
  ];
  for (const [kind, side] of halves) {
    const onField = (tile) => boardToField({ ...tile, dir: 'RIGHT' }, kind, side);
    const lanes = [LOWER_GATE, UPPER_GATE]
      .map(onField)
      .map(({ row, col }) => walk(stage, kind, [row, col], onField(GOAL)));
    expect(lanes, `${kind} ${side}`).toEqual([lower, upper]);
  }
});

test.each([...content.stages.values()])(
  'every change that fits $id leaves both lanes a way by road',
  (stage) => {
    const changes = TERRAIN_CHANGES.filter((change) => fitsStage(stage, [], change));
    const met = [[], ...changes.map((change) => [change])].flatMap((made) =>
      [LOWER_GATE, UPPER_GATE].flatMap(({ row, col }) =>
        walk(alteredStage(stage, made), 'normal', [row, col], GOAL),
      ),
    );
    expect(met.filter((feature) => feature === 'off the road' || feature === 'no way out')).toEqual([]);
  },
);
