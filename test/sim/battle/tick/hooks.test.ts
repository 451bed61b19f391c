import { expect, test } from 'vitest';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { fillGauge } from '#sim/battle/combat/elements.ts';
import { heal } from '#sim/battle/combat/healing.ts';
import { listen } from '#sim/battle/tick/hooks.ts';
import { addLayers } from '#sim/battle/tick/layers.ts';
import { applyStatus, hasStatus } from '#sim/battle/units/statuses.ts';
import { repeat, schedule } from '#sim/battle/tick/timers.ts';
import { defineSkill } from '#sim/effects/index.ts';
import { duel, dummyEnemy, dummyOperator, lost, scenario } from '#test/fixtures/scenario.ts';

test('handlers run by priority and then in the order added, whoever holds them', () => {
  const { field, ally, enemy } = duel();
  const ran = [];
  const add = (table, name, priority) => listen(field, table, 'hit', () => ran.push(name), priority);
  add(enemy.asTarget, 'first added');
  add(field.hooks, 'low', -1);
  add(ally.asSource, 'second added');
  add(enemy.asSource, 'another role');
  add(field.hooks, 'high', 1);
  dealDamage(ally, enemy, 1, 'true', 'effect');
  expect(ran).toEqual(['high', 'first added', 'second added', 'low']);
});

test('hooks nested deeper than 32 are skipped', () => {
  const { ally, enemy, on } = duel();
  on('damaged', () => dealDamage(ally, enemy, 1, 'true', 'effect'));
  dealDamage(ally, enemy, 1, 'true', 'effect');
  expect(lost(enemy)).toBe(33);
});

test('a handler can change a hit, the HP that it takes, a heal, a gauge fill and a status', () => {
  const { ally, enemy, on, seconds } = duel();
  on('hit', (hit) => (hit.factor = 3));
  on('hpDamage', (hit) => (hit.amount -= 50));
  on('heal', (signal) => (signal.amount = 5));
  on('elementHit', (signal) => (signal.amount = 7));
  on('beforeStatus', (signal) => (signal.seconds = 1));
  dealDamage(ally, enemy, 100, 'true', 'effect');
  heal(null, enemy, 100);
  fillGauge(ally, enemy, 'burn', 100);
  applyStatus(ally, enemy, 'stun', 9);
  seconds(1);
  expect([lost(enemy), enemy.gauges.burn, hasStatus(enemy, 'stun')]).toEqual([245, 7, false]);
});

test.each(['beforeAttack', 'hit', 'hpDamage'])('cancelling %s stops the damage', (hook) => {
  const { enemy, on, seconds } = duel({ attack: {} }, {}, [9, 6]);
  on(hook, (signal) => (signal.cancelled = true));
  seconds(3);
  expect(lost(enemy)).toBe(100);
});

test('a cancelled kill is a rebirth, and counts for nothing', () => {
  const { ally, enemy, on, player } = duel({}, { hp: 10 });
  on('kill', (signal) => {
    signal.cancelled = true;
    signal.target.hp = 5;
  });
  dealDamage(ally, enemy, 100, 'true', 'effect');
  expect([enemy.alive, enemy.hp, player.tally.killed]).toEqual([true, 5, 0]);
});

test('a handler can change SP and layer gains', () => {
  const def = dummyOperator({ skill: defineSkill('instant', { id: 's', sp: [0, 100] }) });
  const { operators, field, player, on, run } = scenario({
    operators: [{ def, at: [9, 5] }],
    bonds: { almanac: {} },
  });
  on('spGain', (signal) => (signal.amount = 2));
  on('layerGain', (signal) => signal.amount++);
  run(3);
  addLayers(field, null, player, 'almanac', 4);
  expect([operators[0].skill.sp, player.layerGains]).toEqual([6, { almanac: 5 }]);
});

test('a walker that meets a blocker and later leaks fires the field hooks in order', () => {
  const scene = scenario({
    ends: true,
    operators: [{ def: dummyOperator({ hp: 100 }), at: [9, 9] }],
    enemies: [{ def: dummyEnemy({ speed: 2, attack: {} }) }],
  });
  const fired = [];
  for (const hook of ['enemySpawn', 'blocked', 'enemyAttackStart', 'attack', 'enemyLeak', 'battleEnd']) {
    scene.on(hook, () => fired.push(hook));
  }
  scene.on('death', ({ reason }) => fired.push(reason));
  scene.finish();
  expect(fired).toEqual([
    'enemySpawn',
    'blocked',
    'enemyAttackStart',
    'killed',
    'attack',
    'enemyLeak',
    'leak',
    'battleEnd',
  ]);
});

test('timers fire once or for as long as they hold', () => {
  const { field, seconds } = scenario({});
  const fired = [];
  schedule(field, 0.51, () => fired.push(`once ${field.tick}`));
  repeat(
    field,
    1,
    () => field.tick < 90,
    () => fired.push(field.tick),
  );
  seconds(5);
  expect(fired).toEqual(['once 16', 30, 60]);
});
