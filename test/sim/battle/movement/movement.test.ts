import { expect, test } from 'vitest';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { snapshot, walkRoute } from '#sim/battle/index.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { FIELD_RECTS, GOAL, LOWER_GATE, UPPER_GATE } from '#sim/grid.ts';
import { duel, dummyEnemy, dummyOperator, lost, OPEN_ROAD, scenario } from '#test/fixtures/scenario.ts';

const waypoints = (stage, from = LOWER_GATE) =>
  walkRoute(stage, FIELD_RECTS.normal, from, GOAL)
    .slice(1)
    .map(({ row, col }) => [row, col]);

const CRATE = [{ row: 9, col: 6 }];
const CORRIDOR = { id: 'corridor', board: ['#######', '#######', '#######', 'rrrrrrr'], crates: CRATE };

function leakTick(enemy, options = {}) {
  const scene = scenario({
    enemies: [{ ...enemy, def: dummyEnemy({ speed: 2, ...enemy.def }) }],
    ...options,
  });
  return scene.until(() => !scene.enemies[0].alive);
}

test('an enemy of speed 0.9 walks from (9,10) to (9,2) and leaks on tick 533', () => {
  expect(leakTick({ def: { speed: 0.9 } })).toBe(533);
});

test('on open road with a crate on (9,6), the waypoints are (10,5) and (9,2)', () => {
  expect(waypoints({ ...OPEN_ROAD, crates: CRATE })).toEqual([
    [10, 5],
    [9, 2],
  ]);
});

test('of two equal ways, a walker takes the one with fewer tiles that nobody can be placed on', () => {
  const fork = (left, right) => ({
    id: 'fork',
    crates: [],
    board: ['###rrrr', `###${left}#${right}#`, '###rrr#', 'rrrr###'],
  });
  expect(waypoints(fork('f', 'r'), UPPER_GATE)[0]).toEqual([12, 8]);
  expect(waypoints(fork('r', 'f'), UPPER_GATE)[0]).toEqual([12, 6]);
});

test('movement left over at a waypoint carries on', () => {
  const steps = [
    { do: 'move', row: 9, col: 9 },
    { do: 'move', row: 9, col: 6 },
  ];
  expect(leakTick({ def: { speed: 0.9 }, steps })).toBe(533);
});

test('a flyer goes straight over walls', () => {
  expect(leakTick({ def: { motion: 'fly' }, at: [12, 6] }, { stage: CORRIDOR })).toBe(149);
});

test('a route can wait, and vanish to appear elsewhere; meanwhile nothing reaches the enemy', () => {
  const steps = [{ do: 'disappear' }, { do: 'wait', seconds: 2 }, { do: 'appear', row: 9, col: 4 }];
  const { enemies, battle, run, until } = scenario({ enemies: [{ def: dummyEnemy({ speed: 2 }), steps }] });
  run(10);
  dealDamage(null, enemies[0], 100, 'true', 'effect');
  expect([lost(enemies[0]), snapshot(battle, 'f1').units]).toEqual([0, []]);
  expect(until(() => !enemies[0].alive)).toBe(120);
});

test('a route that ends in a portal hides the enemy for 3 s, and sends it from the farthest exit to the nearest goal', () => {
  const scene = scenario({
    kind: 'boss',
    enemies: [{ def: dummyEnemy({ speed: 2 }), at: [2, 3], end: { row: 1, col: 3 } }],
  });
  expect(scene.until(() => scene.enemies[0].hidden)).toBe(29);
  expect(scene.until(() => !scene.enemies[0].hidden)).toBe(120);
  expect([scene.enemies[0].cell.row, scene.enemies[0].cell.col]).toEqual([5, 10]);
  scene.until(() => !scene.enemies[0].alive);
  expect([scene.enemies[0].x, scene.enemies[0].y]).toEqual([2, 2]);
});

test('a route without an end repeats', () => {
  const steps = [
    { do: 'move', row: 9, col: 8 },
    { do: 'move', row: 9, col: 9 },
  ];
  const { enemies, run } = scenario({
    enemies: [{ def: dummyEnemy({ speed: 2 }), at: [9, 9], steps, end: null }],
  });
  run(30 * 9);
  expect(enemies[0].x).toBeCloseTo(8, 9);
});

test('a crate stops an enemy that has no other way, and breaks after one attack interval even of a harmless one', () => {
  const { enemies, field, until } = scenario({
    stage: CORRIDOR,
    enemies: [{ def: dummyEnemy({ speed: 2, attackTime: 2 }) }],
  });
  expect(until(() => enemies[0].blocker)).toBe(106);
  expect(until(() => !field.cells.at(9, 6).crate)).toBe(166);
  expect(until(() => !enemies[0].alive)).toBe(298);
});

test('walkers find a shorter way when a crate breaks', () => {
  const { enemies, field, run } = scenario({
    stage: { ...OPEN_ROAD, crates: CRATE },
    enemies: [{ def: dummyEnemy({ speed: 2 }) }],
  });
  run(1);
  expect([enemies[0].waypointY, enemies[0].waypointX]).toEqual([10, 5]);
  dealDamage(null, field.allies[0], 100, 'true', 'effect');
  expect([enemies[0].waypointY, enemies[0].waypointX]).toEqual([9, 2]);
});

test('a feared enemy keeps to tiles away from its source, and then goes back to its route', () => {
  const { ally, enemy, run, until } = duel({ block: 0 }, { speed: 1 }, [9, 6]);
  applyStatus(ally, enemy, 'fear', 4);
  const start = enemy.x;
  for (let tick = 0; tick < 119; tick++) {
    run(1);
    expect(enemy.x).toBeGreaterThanOrEqual(start - 0.25);
  }
  until(() => !enemy.alive);
  expect([enemy.x, enemy.y]).toEqual([2, 9]);
});

test('a lured enemy walks to its lure and stays', () => {
  const { ally, enemy, seconds } = duel({}, { speed: 2 }, [11, 7]);
  applyStatus(ally, enemy, 'lure', 10);
  seconds(9);
  expect([enemy.x, enemy.y, enemy.blocker]).toEqual([5, 9, null]);
});

test('a walker comes as near as it can to a lure that is off the road', () => {
  const scene = scenario({
    stage: { ...OPEN_ROAD, board: ['#######', '#######', '##h####', 'rrrrrrr'] },
    operators: [{ def: dummyOperator(), at: [10, 5] }],
    enemies: [{ def: dummyEnemy({ speed: 2 }), at: [9, 8] }],
  });
  scene.run(1);
  const [enemy] = scene.enemies;
  applyStatus(scene.operators[0], enemy, 'lure', 10);
  scene.seconds(9);
  expect([enemy.x, enemy.y]).toEqual([5, 9]);
});

test('a walker that is set down on a wall makes for the nearest road, and follows that', () => {
  const scene = scenario({
    stage: { ...OPEN_ROAD, board: ['#######', '#######', '#######', 'rrrrrrr'] },
    enemies: [{ def: dummyEnemy({ speed: 2 }), at: [11, 7] }],
  });
  scene.until(() => scene.enemies[0].y === 9);
  expect(scene.enemies[0].x).toBeCloseTo(7, 1);
});
