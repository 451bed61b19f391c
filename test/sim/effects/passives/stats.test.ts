import { expect, test } from 'vitest';
import { heal } from '#sim/battle/combat/healing.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import * as fx from '#sim/effects/index.ts';
import { duel, lost } from '#test/fixtures/scenario.ts';
import { friendAt, holder, idler, wound } from '../scenes.ts';

test('a passive holds only if its conditions did at the start', () => {
  const { ally } = holder([fx.passive({ atk: 10 }, fx.isMelee), fx.passive({ atk: 500 }, fx.isElite)]);
  expect(ally.atk).toBe(110);
});

test('percentages apply to a raised base', () => {
  const { ally } = holder([fx.baseStatsTimes(1.5), fx.passive({ atkPct: 100 })]);
  expect([ally.atk, ally.maxHp]).toEqual([300, 15_000]);
});

test('a passing modifier comes and goes with its condition', () => {
  const { ally, run } = idler([fx.passiveWhile({ atk: 30 }, fx.hpBelow(50))]);
  expect([10_000, 4000, 6000].map((hp) => (ally.hp = hp) && run(1) && ally.atk)).toEqual([100, 130, 100]);
});

test('silence turns a silenceable passive off for as long as it lasts', () => {
  const { enemy, seconds } = duel({}, { abilities: [fx.passiveUnlessSilenced({ res: 70 })] });
  const before = enemy.res;
  applyStatus(null, enemy, 'silence', 1);
  expect([before, enemy.res, seconds(1) && enemy.res]).toEqual([70, 0, 70]);
});

test('the unblockable pass a blocker, and flyers are held only by one that blocks the air', () => {
  const held = (effects, foe) => idler(effects, { cols: [5], foe }).ally.blocking.length;
  const [air, flyer] = [[fx.is('blocksAir')], { motion: 'fly' }];
  expect([held([], {}), held([], { abilities: [fx.is('unblockable')] })]).toEqual([1, 0]);
  expect([held([], flyer), held(air, flyer), held(air, {})]).toEqual([0, 1, 0]);
});

test('one that refuses heals takes only its own', () => {
  const {
    operators: [ally, friend],
  } = idler([fx.is('refusesHeals')], { others: [friendAt(9, 4)] });
  wound(ally, 100);
  heal(friend, ally, 50);
  heal(ally, ally, 10);
  expect(lost(ally)).toBe(90);
});
