import { expect, test } from 'vitest';
import { drainHp } from '#data/items/gear-effects.ts';
import { heal } from '#sim/battle/combat/healing.ts';
import { atk, attackHit, on, strike, target, to } from '#sim/effects/index.ts';
import * as fx from '#sim/effects/index.ts';
import { duel, lost } from '#test/fixtures/scenario.ts';
import { apply, idler, run, slay } from '../scenes.ts';

test("a value is a figure, or a share of its holder's stat", () => {
  const { ally, enemy } = idler([], { def: 40 });
  const dealt = [7, atk(150), fx.lentAtk(20), fx.def(50), fx.maxHp(3)].map((amount) => {
    const before = enemy.hp;
    apply(strike(amount, 'true'), ally, enemy);
    return before - enemy.hp;
  });
  expect(dealt).toEqual([7, 150, 20, 20, 300]);
});

test('each of several strikes meets DEF on its own', () => {
  const { ally, enemy } = idler([], { foe: { def: 30 } });
  apply(strike(atk(100), 'physical', 3), ally, enemy);
  expect(lost(enemy)).toBe(210);
});

test('a blast strikes around its target, even one that has died', () => {
  const { ally, enemies } = idler([], { cols: [6, 7, 8] });
  slay(enemies[0]);
  apply(fx.blast(atk(50), 'true', 1), ally, enemies[0]);
  expect(enemies.slice(1).map(lost)).toEqual([50, 0]);
});

test('a lock strikes those that it marked when the time is up, though its holder has fallen', () => {
  const { ally, enemies, record, seconds } = idler([], { cols: [6, 7, 8] });
  run(fx.lockOn(fx.enemiesInRange(2), 2, strike(atk(300), 'true')), ally);
  slay(ally);
  const hits = record('damaged');
  seconds(3);
  expect([hits, enemies.map(lost)]).toEqual([
    [61, 61],
    [300, 300, 0],
  ]);
});

test.each([
  ['an enemy below the share', 'elite', 199, false],
  ['no enemy at the share', 'normal', 200, true],
  ['no leader', 'leader', 1, true],
])('a finisher kills %s', (_, rank, hp, alive) => {
  const { ally, enemy } = idler([], { foe: { hp: 1000, rank } });
  enemy.hp = hp;
  apply(fx.finishOff(20), ally, enemy);
  expect([enemy.alive, ally.tally.kills]).toEqual([alive, alive ? 0 : 1]);
});

test('a bleed lasts until its time is up or the target is healed', () => {
  const bleeder = {
    attack: {},
    reach: 3,
    atk: 0,
    attackTime: 99,
    abilities: [on(attackHit, to(target, fx.bleed(100, 'true', 5)))],
  };
  const [left, healed] = [duel({}, bleeder), duel({}, bleeder)];
  healed.seconds(2);
  heal(null, healed.ally, 1);
  left.seconds(9);
  healed.seconds(9);
  expect([lost(left.ally), lost(healed.ally)]).toEqual([500, 199]);
});

test('spent HP spares the last point, and drained HP does not', () => {
  const { ally } = idler([]);
  const left = [fx.spendHp(60), drainHp(1000), fx.spendHp(60), drainHp(1)].map((action) => {
    apply(action, ally);
    return ally.hp;
  });
  expect([left, ally.alive]).toEqual([[4000, 3000, 1, 0], false]);
});
