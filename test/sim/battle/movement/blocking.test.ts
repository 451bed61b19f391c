import { expect, test } from 'vitest';
import { applyBuff } from '#sim/battle/units/buffs.ts';
import { place } from '#sim/battle/movement/walking.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { is } from '#sim/effects/index.ts';
import { duel, dummyEnemy, dummyOperator, OPEN_ROAD, scenario } from '#test/fixtures/scenario.ts';

const walker = dummyEnemy({ speed: 1 });
const lane = (operator, enemies, stage) =>
  scenario({ stage, operators: [{ def: dummyOperator(operator), at: [9, 5] }], enemies });
const ids = (units) => units.map(({ id }) => id);

test('an enemy of speed 1 from (9,10) is blocked by (9,5) on tick 257, at x = 5.7', () => {
  const { enemies, until } = lane({}, [{ def: walker }]);
  expect(until(() => enemies[0].blocker)).toBe(257);
  expect(enemies[0].x).toBeCloseTo(5.7, 9);
});

test('a sleeper frees its block slot, and walks on if it wakes to a full blocker', () => {
  const { operators, enemies, until, record } = lane({}, [{ def: walker }, { def: walker, time: 3 }]);
  const leaked = record('enemyLeak', ({ source }) => source.id);
  until(() => enemies[0].blocker);
  applyStatus(null, enemies[0], 'sleep', 10);
  until(() => enemies[1].blocker);
  expect(enemies[0].x).toBeCloseTo(5.7, 9);
  until(() => leaked.length > 0);
  expect([leaked, ids(operators[0].blocking)]).toEqual([[enemies[0].id], [enemies[1].id]]);
});

test('an enemy walks through a blocker that has no room for its block weight', () => {
  const heavy = dummyEnemy({ speed: 1, blockWeight: 2 });
  const { operators, enemies, seconds } = lane({ block: 2 }, [
    { def: walker },
    { def: heavy, time: 1 },
    { def: walker, time: 2 },
  ]);
  seconds(20);
  expect([ids(operators[0].blocking), enemies[1].alive]).toEqual([ids([enemies[0], enemies[2]]), false]);
});

test('when the block count drops, the latest blocked go', () => {
  const { operators, enemies, seconds } = lane({ block: 3 }, [{ def: walker, count: 3, interval: 1 }]);
  seconds(15);
  applyBuff(operators[0], { key: 'a', mods: { block: -2 } });
  expect(ids(operators[0].blocking)).toEqual([enemies[0].id]);
});

test.each([
  ['stun', true],
  ['freeze', true],
  ['fear', false],
  ['lure', false],
  ['levitate', false],
])('under %s, an enemy stays blocked: %s', (status, stays) => {
  const { ally, enemy } = duel({}, {}, [9, 5]);
  applyStatus(ally, enemy, status, 5);
  expect(enemy.blocker === ally).toBe(stays);
});

test('a stunned blocker lets go, and takes its enemy back when it recovers', () => {
  const { ally, enemy, until } = duel({}, {}, [9, 5]);
  applyStatus(enemy, ally, 'stun', 1);
  expect(enemy.blocker).toBe(null);
  expect(until(() => enemy.blocker)).toBe(30);
});

test('of two equally near blockers, the lower row takes the enemy', () => {
  const def = dummyOperator();
  const { operators, enemies, run } = scenario({
    operators: [
      { def, at: [11, 5] },
      { def, at: [10, 5] },
    ],
    enemies: [{ def: dummyEnemy(), at: [10, 7] }],
  });
  run(1);
  place(enemies[0], 5, 10.5);
  run(1);
  expect(enemies[0].blocker).toBe(operators[1]);
});

test('only an air-blocker holds flyers, and it holds nothing else', () => {
  const holds = (operator, motion) => duel(operator, { motion }, [9, 5]).enemy.blocker !== null;
  const airGuard = { effects: [is('blocksAir')] };
  expect([holds({}, 'fly'), holds({}, 'hover'), holds(airGuard, 'fly'), holds(airGuard, 'walk')]).toEqual([
    false,
    false,
    true,
    false,
  ]);
});

test.each(['b', 'h'])('an operator on a "%s" tile blocks no walker', (letter) => {
  const stage = { ...OPEN_ROAD, board: ['rrrrrrr', 'rrrrrrr', 'rrrrrrr', `rr${letter}rrrr`] };
  const { enemies, run } = lane({}, [{ def: dummyEnemy(), at: [9, 6] }], stage);
  run(1);
  place(enemies[0], 5.6, 9);
  run(1);
  expect(enemies[0].blocker).toBe(null);
});
