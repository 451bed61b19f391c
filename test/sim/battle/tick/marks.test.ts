import { expect, test } from 'vitest';
import { portal } from '#data/operators/tier-5/casters.ts';
import { withdraw } from '#sim/battle/units/removal.ts';
import { advanceBattle, createBattle, snapshot } from '#sim/battle/index.ts';
import { placeMark, placeTrap } from '#sim/battle/tick/zones.ts';
import { barricade, deployed, mine, on, self, zone } from '#sim/effects/index.ts';
import { duel, dummyEnemy, dummyOperator, scenario } from '#test/fixtures/scenario.ts';

test('a mark pulses until its end, that tick included, whatever becomes of its owner', () => {
  const { field, ally, run, battle } = duel();
  const pulses = [];
  placeMark(field, { look: 'pool', owner: ally, x: 7, y: 10, radius: 1, seconds: 2, period: 1 }, () =>
    pulses.push(field.tick),
  );
  withdraw(ally, 'killed');
  run(60);
  expect(snapshot(battle, 'f1').marks).toHaveLength(1);
  run(60);
  expect([pulses, snapshot(battle, 'f1').marks]).toEqual([[31, 61], undefined]);
});

test('a trap springs once for each walker that enters its tile, and never for a flyer', () => {
  const scene = scenario({
    enemies: ['walk', 'fly', 'walk'].map((motion, time) => ({
      def: dummyEnemy({ speed: 0.9, motion }),
      time,
    })),
  });
  const sprung = [];
  placeTrap(scene.field, { look: 'barrier', x: 8, y: 9, radius: 0.5, seconds: 60 }, (_, enemy) => {
    sprung.push([scene.enemies.indexOf(enemy), Math.round(enemy.x * 10) / 10]);
    return true;
  });
  scene.seconds(15);
  expect(sprung).toEqual([
    [0, 8.5],
    [2, 8.5],
  ]);
});

test('a late watcher, who catches up without events, sees each mark with its owner, tiles, times and trigger', () => {
  const lay = on(
    deployed,
    zone(self, { look: 'storm', radius: 1, seconds: 20 }),
    mine({ limit: 1, radius: 1.2 }),
    barricade({ seconds: 12 }),
    portal({ seconds: 15, uses: 1 }),
    zone(self, { look: 'pool', radius: 1, seconds: 5 }),
  );
  const { spec, content } = scenario({
    operators: [{ def: dummyOperator({ effects: [lay] }), at: [10, 5] }],
  });
  const late = createBattle(spec, content);
  advanceBattle(late, 300);
  expect(snapshot(late, 'f1').marks).toEqual([
    [
      1,
      'storm',
      5,
      10,
      1,
      20,
      0,
      1,
      'pulse',
      [
        [9, 5],
        [10, 4],
        [10, 5],
        [10, 6],
        [11, 5],
      ],
    ],
    [2, 'mine', 5, 9, 1.2, 3600, 0, 1, 'enter', [[9, 5]]],
    [3, 'barrier', 4, 9, 0.5, 12, 0, 1, 'enter', [[9, 4]]],
    [4, 'portal', 6, 9, 0.5, 15, 0, 1, 'enter', [[9, 6]]],
  ]);
});
