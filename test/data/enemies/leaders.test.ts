import { expect, test } from 'vitest';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { dummyOperator, lost, scenario } from '#test/fixtures/scenario.ts';

const TOUGH = { hp: 1e6 };

function against(def, at, operators, route = { end: null }) {
  const boss = { poolHp: 1e6, poolMax: 1e6, teamLp: 10 };
  return scenario({
    kind: 'boss',
    ends: true,
    boss,
    operators,
    enemies: [{ def, at, tag: 'boss', ...route }],
  });
}

test('the Dredger shoots the highest DEF, erodes it, and speeds up on one target', () => {
  const { operators, enemies, record, seconds } = against(
    'the-dredger',
    [2, 5],
    [
      { def: dummyOperator({ ...TOUGH, def: 100 }), at: [9, 5] },
      { def: dummyOperator({ ...TOUGH, def: 250 }), at: [9, 4] },
    ],
  );
  const intervals = record('attack', () => Math.round(enemies[0].interval * 100) / 100);
  seconds(7.5);
  expect([intervals, operators.map(lost), operators[1].gauges.erosion]).toEqual([
    [4.5, 2.5, 1.73],
    [0, 1500],
    900,
  ]);
  expect(enemies[0].blocker).toBe(null);
});

test('the Pale Captain dodges only while it is free', () => {
  const dodges = (col) => {
    const { operators, enemies, record, run } = against(
      'the-pale-captain',
      [2, 5],
      [{ def: dummyOperator(TOUGH), at: [9, col] }],
    );
    const dodged = record('dodge');
    run(1);
    for (let hit = 0; hit < 6; hit++) dealDamage(operators[0], enemies[0], 1, 'physical', 'effect');
    return dodged.length;
  };
  // Against 45%, the seed draws 0.0058, 0.4474, 0.0381, 0.4060, 0.7647 and 0.1792.
  expect([dodges(5), dodges(8)]).toEqual([0, 5]);
});

test('the Pale Captain spins every 10 s, and at 15 s blinks past its blocker and leaves an Afterimage to it', () => {
  const route = {
    end: null,
    steps: [
      { do: 'move', row: 2, col: 3 },
      { do: 'move', row: 2, col: 9 },
    ],
  };
  const operators = [
    { def: dummyOperator(TOUGH), at: [9, 7] },
    { def: dummyOperator({ ...TOUGH, def: 100 }), at: [10, 7] },
  ];
  const scene = against('the-pale-captain', [2, 8], operators, route);
  scene.run(450);
  const { x } = scene.enemies[0];
  scene.run(1);
  const [captain, afterimage] = scene.enemies;
  expect(lost(scene.operators[1])).toBe(480);
  expect([captain.blocker, afterimage.defId, afterimage.blocker, afterimage.x]).toEqual([
    null,
    'afterimage',
    scene.operators[0],
    x,
  ]);
  expect(x - captain.x).toBeCloseTo(1.6, 1);
});
