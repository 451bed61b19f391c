import { describe, expect, test } from 'vitest';
import { drawEnemy, pullEnemy, pushEnemy } from '#sim/battle/movement/displacement.ts';
import { UNBALANCED } from '#sim/battle/units/flags.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { dummyEnemy, dummyOperator, duel, OPEN_ROAD, scenario } from '#test/fixtures/scenario.ts';

const near = (value) => expect.closeTo(value, 9);

function unbalancedTicks({ enemy, run }) {
  let ticks = 0;
  for (; enemy.flags & UNBALANCED; ticks++) run(1);
  return ticks;
}

describe('a push', () => {
  test.each([
    [1, 1.7],
    [2, 0.44],
    [4, 0],
  ])('of force 1 moves weight %i by %d tiles', (weight, tiles) => {
    const { ally, enemy } = duel({}, { weight }, [9, 6]);
    pushEnemy(ally, enemy, 1);
    expect([enemy.x - 6, enemy.y]).toEqual([near(tiles), 9]);
  });

  test.each([
    [-3, 0, 0, 0],
    [-2, 0.12, 0.085, 6],
    [-1, 0.44, 0.374, 12],
    [0, 1.7, 1.562, 24],
    [1, 2.14, 1.987, 27],
    [2, 2.96, 2.773, 32],
    [3, 3.53, 3.331, 35],
    [4, 3.53, 3.331, 35],
  ])('at level %i moves %d tiles, or %d as an effect, and unbalances for %i ticks', (level, ...expected) => {
    const [plain, effect] = [false, true].map((effect) => {
      const scene = duel({}, { weight: 2 }, [9, 6]);
      pushEnemy(scene.ally, scene.enemy, level + 2, { effect });
      return scene;
    });
    expect([plain.enemy.x - 6, effect.enemy.x - 6, unbalancedTicks(plain)]).toEqual(expected.map(near));
  });

  test.each([
    ['45 degrees off goes along the facing', [10, 6], 7.7, 10],
    ['more than 45 degrees off goes outward, two levels weaker', [10, 5], 5, 10.12],
    ['nearer than 0.25 is two levels weaker', [9, 5], 5.12, 9],
  ])('that is directional, on a target %s', (_, at, x, y) => {
    const { ally, enemy } = duel({}, {}, at);
    pushEnemy(ally, enemy, 1, { directional: true });
    expect([enemy.x, enemy.y]).toEqual([near(x), near(y)]);
  });

  test.each([
    ['a wall', { board: ['rrrrrrr', 'rrrrrrr', 'rrrrrrr', 'rrrrr#r'] }],
    ['a crate', { crates: [{ row: 9, col: 8 }] }],
  ])('stops before %s, and one against it unbalances for 3 ticks', (_, obstacle) => {
    const scene = scenario({
      stage: { ...OPEN_ROAD, ...obstacle },
      operators: [{ def: dummyOperator(), at: [9, 5] }],
      enemies: [{ def: dummyEnemy(), at: [9, 6] }],
    });
    scene.run(1);
    const [[ally], [enemy]] = [scene.operators, scene.enemies];
    const outcomes = [1, 2].map(() => {
      pushEnemy(ally, enemy, 4);
      return [enemy.x, unbalancedTicks({ ...scene, enemy })];
    });
    expect(outcomes).toEqual([
      [near(7.4), 35],
      [near(7.4), 3],
    ]);
  });

  test("stops at the field's edge", () => {
    const { ally, enemy } = duel({}, {}, [9, 9]);
    pushEnemy(ally, enemy, 4);
    expect(enemy.x).toBeCloseTo(10.4, 9);
  });

  test('ends a block, and the enemy neither walks nor attacks until it has its balance', () => {
    const scene = duel({}, { speed: 1, reach: 5, attack: {} }, [9, 6]);
    const { ally, enemy } = scene;
    scene.until(() => enemy.blocker);
    pushEnemy(ally, enemy, 1);
    const [x, attacks] = [enemy.x, scene.record('attack')];
    scene.run(23);
    expect([ally.blocking, enemy.x, attacks]).toEqual([[], x, []]);
    scene.run(1);
    expect(attacks).toHaveLength(1);
    scene.until(() => enemy.blocker === ally);
  });

  test('only unbalances a flyer, for 3 ticks', () => {
    const scene = duel({}, { motion: 'fly' });
    pushEnemy(scene.ally, scene.enemy, 4);
    expect([scene.enemy.x, unbalancedTicks(scene)]).toEqual([7, 3]);
  });
});

describe('a pull', () => {
  test.each([
    [-3, 9, 0],
    [-2, 8.97, 15],
    [-1, 7.775, 30],
    [0, 5.6708, 30],
    [3, 5.6708, 30],
  ])(
    'at level %i, from x = 9 to a puller on 5, ends at %d and unbalances for %i ticks',
    (level, x, ticks) => {
      const scene = duel({}, { weight: 2 }, [9, 9]);
      pullEnemy(scene.ally, scene.enemy, level + 2);
      expect([scene.enemy.x, unbalancedTicks(scene)]).toEqual([near(x), ticks]);
    },
  );

  test('skips a flyer, and an enemy that the puller blocks', () => {
    const scenes = [duel({}, { motion: 'fly' }), duel({}, {}, [9, 5])];
    for (const { ally, enemy } of scenes) pullEnemy(ally, enemy, 4);
    expect(scenes.map(({ enemy }) => [enemy.x, enemy.flags])).toEqual([
      [7, 0],
      [5, 0],
    ]);
  });

  test('to a point goes the whole way', () => {
    const { enemy } = duel();
    drawEnemy(enemy, 1, { x: 7, y: 11 });
    expect([enemy.x, enemy.y, enemy.cell.row]).toEqual([7, 11, 11]);
  });
});

test.each([
  ['a leader', { rank: 'leader' }],
  ['a hovering enemy', { motion: 'hover' }],
  ['an immovable enemy', { immovable: true }],
  ['a levitated enemy', {}, 'levitate'],
])('%s ignores push and pull', (_, traits, status) => {
  const { ally, enemy } = duel({}, traits);
  if (status) applyStatus(ally, enemy, status, 5);
  pushEnemy(ally, enemy, 5);
  pullEnemy(ally, enemy, 5);
  expect([enemy.x, enemy.flags & UNBALANCED]).toEqual([7, 0]);
});
