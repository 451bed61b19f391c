import { expect, test } from 'vitest';
import { STAGGER } from '#data/enemies/define.ts';
import { content } from '#data/index.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { snapshot } from '#sim/battle/index.ts';
import { applyStatus, hasStatus } from '#sim/battle/units/statuses.ts';
import { every, enemiesInRange, inflict, on, to } from '#sim/effects/index.ts';
import { duel, LINE, lost } from '#test/fixtures/scenario.ts';

const LEADER = { immune: ['stun', 'freeze', 'silence'], stagger: STAGGER };

function facing(enemy = {}, operator = {}) {
  const scene = duel(operator, { ...LEADER, ...enemy });
  return {
    ...scene,
    control: (status, seconds) => applyStatus(scene.ally, scene.enemy, status, seconds),
    gauge: () => snapshot(scene.battle, 'f1').stagger[0].slice(1),
  };
}

function stagger({ control }) {
  for (let count = 0; count < 4; count++) control('stun', 4);
}

test('every leader can be staggered', () => {
  expect([...content.leaders.keys()].filter((id) => !content.enemies.get(id).stagger)).toEqual([]);
});

test.each([
  ['stun', 2, 2],
  ['bind', 2, 2],
  ['palsy', Infinity, 4],
  ['silence', 2, 0],
  ['slow', 2, 0],
  ['cold', 2, 0],
])('%s for %d s adds %d to the gauge', (status, seconds, added) => {
  const { control, enemy } = facing();
  control(status, seconds);
  expect(enemy.staggerFill).toBe(added);
});

test('control that it is immune to still does not land, and a second Cold counts as Freeze', () => {
  const { control, enemy, gauge } = facing();
  expect([control('stun', 2), control('cold', 9), control('cold', 2)]).toEqual([false, true, true]);
  expect([hasStatus(enemy, 'stun'), hasStatus(enemy, 'freeze'), gauge()]).toEqual([
    false,
    false,
    ['filling', 0.25],
  ]);
});

test('a full gauge stops it for 6 s, in which it takes 80% more damage', () => {
  const scene = facing({ speed: 0.2 });
  const { enemy, ally, seconds } = scene;
  const { x } = enemy;
  const blow = () => {
    const before = enemy.hp;
    dealDamage(ally, enemy, 1000, 'true', 'effect');
    return before - enemy.hp;
  };
  stagger(scene);
  seconds(5.9);
  expect([enemy.x, blow()]).toEqual([x, 1800]);
  seconds(0.2);
  expect([enemy.x < x, blow()]).toEqual([true, 1000]);
});

test('control adds nothing during a stagger and the 14 s after it, and a snapshot shows each phase', () => {
  const scene = facing();
  stagger(scene);
  const after = (seconds) => (scene.seconds(seconds), scene.control('stun', 4), scene.gauge());
  expect([3, 10, 7].map(after)).toEqual([
    ['staggered', 0.5],
    ['resting', 0.5],
    ['filling', 0.25],
  ]);
});

test.each([
  [0, 0],
  [0.1, 2.4],
  [1, 13.6],
  [4, 20.8],
  [40, 24],
])('over 600 s, %d s of Stun a second add %d percent to the damage', (perSecond, percent) => {
  const stuns = Array.from({ length: Math.ceil(perSecond / 4) }, () =>
    inflict('stun', Math.min(4, perSecond)),
  );
  const operator = {
    range: LINE,
    attack: {},
    atk: 1000,
    effects: [on(every(1), to(enemiesInRange(1), ...stuns))],
  };
  const { enemy, seconds } = facing({}, operator);
  seconds(599.9);
  expect(Math.round(lost(enemy) / 600) / 10 - 100).toBeCloseTo(percent, 6);
});
