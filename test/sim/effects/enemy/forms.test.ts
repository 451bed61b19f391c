import { expect, test } from 'vitest';
import { becomes } from '#data/enemies/leaders/sunken-bell.ts';
import { amphibious } from '#data/enemies/abilities.ts';
import { isConcealed } from '#sim/battle/combat/targeting.ts';
import * as fx from '#sim/effects/index.ts';
import { dummyEnemy, lost, OPEN_ROAD, scenario } from '#test/fixtures/scenario.ts';
import { idler, slay, wound } from '../scenes.ts';

const ember = dummyEnemy({ hp: 10 });
const phoenix = dummyEnemy({ hp: 500 });

const standing = (field) => field.enemies.filter(({ alive }) => alive);
const lives = (field) => standing(field).map(({ hp }) => hp);
const fighter = (...abilities) => idler([], { foe: { hp: 100, abilities } });

test('a lethal hit turns a reborn enemy into its form, which returns whole if it lasts, but only once', () => {
  const { field, player, seconds } = fighter(fx.reborn({ as: ember, seconds: 2 }));
  const seen = [() => slay(standing(field)[0]), () => seconds(3), () => slay(standing(field)[0])].map(
    (deed) => {
      deed();
      return lives(field);
    },
  );
  expect([seen, player.tally.killed]).toEqual([[[10], [100], []], 1]);
});

test('a form that lasts can lead to a third, and one that is killed leads to none', () => {
  const rebirth = fx.reborn({ as: ember, seconds: 2, then: phoenix });
  const after = (blows) => {
    const { field, seconds } = fighter(rebirth);
    for (let blow = 0; blow < blows; blow++) slay(standing(field)[0]);
    return seconds(3) && lives(field);
  };
  expect([after(1), after(2), rebirth.offspring]).toEqual([[500], [], [ember.id, phoenix.id]]);
});

test('an enemy that becomes another keeps its share of HP', () => {
  const { enemy, field } = fighter(fx.on(fx.hurt, becomes(phoenix)));
  wound(enemy, 40);
  expect(lives(field)).toEqual([300]);
});

test('released children count as kills, but never in the total', () => {
  const { enemy, field, player } = fighter(fx.on(fx.dies, fx.spawnEnemies(ember, 3)));
  slay(enemy);
  expect(lives(field)).toEqual([10, 10, 10]);
  for (const child of standing(field)) slay(child);
  expect([player.tally.killed, player.tally.resolved]).toEqual([4, 1]);
});

test('deep water does an amphibian no harm, and gives it its gains', () => {
  const def = dummyEnemy({ abilities: [amphibious({ atkPct: 40 }, { stealthy: true })] });
  const { enemies, seconds } = scenario({
    stage: { ...OPEN_ROAD, board: ['rrrrrrr', 'rrrrrrr', 'rrrdrrr', 'rrrrrrr'] },
    enemies: [10, 9].map((row) => ({ def, at: [row, 6] })),
  });
  seconds(3);
  expect(enemies.map((enemy) => [lost(enemy), enemy.atk, isConcealed(enemy)])).toEqual([
    [0, 140, true],
    [0, 100, false],
  ]);
});

test("damage to a linked part goes to its leader's pool", () => {
  const { battle, enemies, run } = scenario({
    ...{ kind: 'boss', ends: true, boss: { poolHp: 5000, poolMax: 5000, teamLp: 10 } },
    enemies: [
      { def: dummyEnemy({ rank: 'leader' }), at: [3, 10], end: { row: 2, col: 2 }, tag: 'boss' },
      { def: dummyEnemy({ abilities: [fx.linkedPart] }), at: [3, 8], end: { row: 2, col: 2 }, tag: 'part' },
    ],
  });
  run(1);
  wound(enemies[1], 700);
  expect([lost(enemies[1]), battle.pool.hp]).toEqual([0, 4300]);
});
