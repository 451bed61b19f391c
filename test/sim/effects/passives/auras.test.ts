import { expect, test } from 'vitest';
import { hasStatus } from '#sim/battle/units/statuses.ts';
import * as fx from '#sim/effects/index.ts';
import { dummyEnemy, dummyOperator, LINE, scenario } from '#test/fixtures/scenario.ts';
import { friendAt, holder, idler, slay } from '../scenes.ts';

test('an aura reaches those selected, does not stack with itself, and fades when its holder falls', () => {
  const aura = fx.aura(fx.otherAlliesInRange, { atk: fx.lentAtk(50) });
  const others = [
    { def: dummyOperator({ range: LINE, effects: [aura], atk: 60 }), at: [9, 7], dir: 'DOWN' },
    friendAt(9, 8),
  ];
  const { ally, operators, seconds } = holder([aura], { others, cols: [] });
  seconds(2);
  expect(operators.map(({ atk }) => atk)).toEqual([100, 110, 150]);
  slay(ally);
  seconds(1);
  expect(operators[2].atk).toBe(100);
});

test('holders that renew an aura in one tick each reach their own neighbours, and never themselves', () => {
  const banner = dummyEnemy({ def: 0, abilities: [fx.aura(fx.otherEnemiesWithin(1), { def: 7 })] });
  const plain = dummyEnemy({ def: 0 });
  const { enemies, seconds } = scenario({
    enemies: [banner, banner, plain, banner, plain, plain].map((def, index) => ({
      def,
      at: [9, [3, 4, 5, 7, 8, 10][index]],
    })),
  });
  seconds(1);
  expect(enemies.map(({ def }) => def)).toEqual([7, 7, 7, 0, 7, 0]);
  slay(enemies[1]);
  seconds(1);
  expect(enemies.filter(({ alive }) => alive).map(({ def }) => def)).toEqual([0, 0, 0, 7, 0]);
});

test('of all auras of SP only the strongest acts, where different auras of ATK add up', () => {
  const auras = [0.2, 0.3].flatMap((spRate) => [fx.aura(fx.self, { spRate }), fx.aura(fx.self, { atk: 10 })]);
  const { ally, seconds } = idler(auras);
  seconds(1);
  expect([ally.totals.spRate, ally.atk]).toEqual([0.3, 120]);
});

test.each([
  ['in range', fx.revealsStealth(), [false, true, true]],
  ['within a radius', fx.revealsStealth(1), [true, true, false]],
])('stealthy enemies are revealed %s, until the holder falls', (_, effect, revealed) => {
  const { ally, enemies, seconds } = idler([effect], {
    cols: [4, 6, 8],
    foe: { abilities: [fx.is('stealthy')] },
  });
  const seen = () => seconds(1) && enemies.map((enemy) => hasStatus(enemy, 'revealed'));
  expect(seen()).toEqual(revealed);
  slay(ally);
  expect(seen()).toEqual([false, false, false]);
});
