import { expect, test } from 'vitest';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { fillGauge } from '#sim/battle/combat/elements.ts';
import { dummyOperator, lost, scenario } from '#test/fixtures/scenario.ts';

const POOL = 1e6;

/** The leader on (2,9) and a winch on (2,3), with one operator between them and one aside. */
function chainedTo(winch) {
  const def = dummyOperator();
  const scene = scenario({
    kind: 'hidden',
    ends: true,
    boss: { poolHp: POOL, poolMax: POOL, teamLp: 10 },
    operators: [
      { def, at: [9, 5] },
      { def, at: [10, 5] },
    ],
    enemies: [
      { def: 'the-chainmaster', at: [2, 9], end: null, tag: 'boss' },
      { def: winch, at: [2, 3], end: null, tag: 'part' },
    ],
  });
  scene.run(1);
  const hit = (target, type = 'true') => {
    const before = scene.battle.pool.hp;
    dealDamage(scene.operators[0], target, 1000, type, 'effect');
    return before - scene.battle.pool.hp;
  };
  return { ...scene, leader: scene.enemies[0], winch: scene.enemies[1], hit };
}

test('the Chainmaster takes 55% of the damage, and its chain hurts those who stand on it', () => {
  const { operators, leader, hit, seconds } = chainedTo('iron-winch');
  seconds(3);
  expect([hit(leader), operators.map(lost)]).toEqual([550, [300, 0]]);
});

test('a Glass Winch opens to arts damage for 25 s, and passes all that it takes to the pool', () => {
  const { player, winch, hit, seconds } = chainedTo('glass-winch');
  expect([hit(winch), hit(winch, 'arts'), hit(winch), hit(winch, 'arts')]).toEqual([0, 0, 1000, 800]);
  expect([lost(winch), player.tally.bossDamage, player.tally.damageDealt]).toEqual([0, 1800, 1800]);
  seconds(25);
  expect(hit(winch)).toBe(1000);
  seconds(0.1);
  expect(hit(winch)).toBe(0);
});

test('an Iron Winch opens to its fifth hit', () => {
  const { winch, hit } = chainedTo('iron-winch');
  expect(Array.from({ length: 6 }, () => hit(winch))).toEqual([0, 0, 0, 0, 0, 1000]);
});

test('a Coral Winch opens to an element burst', () => {
  const { winch, hit } = chainedTo('coral-winch');
  expect(hit(winch, 'arts')).toBe(0);
  fillGauge(null, winch, 'neural', 1000);
  expect(hit(winch)).toBe(1000);
});
