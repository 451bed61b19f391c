import { expect, test } from 'vitest';
import { buildsUpWith } from '#data/items/cutlasses.ts';
import {
  controlImmuneAbove,
  fadingDamageBonus,
  onLastRound,
  resistsUnblockedAttackers,
} from '#data/items/gear-effects.ts';
import { flatDamageReduction } from '#data/items/signatures.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { on, self, to } from '#sim/effects/index.ts';
import * as fx from '#sim/effects/index.ts';
import { lost } from '#test/fixtures/scenario.ts';
import { holder, idler, slay, volley, wound } from '#test/sim/effects/scenes.ts';

test('the last round is known when the one before it is spent', () => {
  const rule = on(fx.ammoSpent, onLastRound, to(self, fx.inflict('taunt', 0.1)));
  const { record, seconds } = holder([rule], { skill: volley });
  const fired = record('statusApplied');
  seconds(7);
  expect(fired).toEqual([150]);
});

test('the unshaken ignore control above their share of HP, and nothing else', () => {
  const { ally } = idler([controlImmuneAbove(70)]);
  const taken = ['stun', 'fragile'].map((status) => applyStatus(null, ally, status, 1));
  ally.hp = 7000;
  expect([...taken, applyStatus(null, ally, 'stun', 1)]).toEqual([false, true, true]);
});

test('a share of one type of damage also builds up', () => {
  const { ally, enemy } = idler([buildsUpWith('arts', 'burn', 20)], { foe: { res: 50 } });
  for (const type of ['arts', 'physical']) dealDamage(ally, enemy, 1000, type, 'effect');
  expect(enemy.gauges.burn).toBe(100);
});

test('a fresh fury holds, and then falls in steps to 1', () => {
  const { record, seconds } = holder([fadingDamageBonus({ factor: 2, seconds: 1, drop: 0.5, step: 2 })]);
  const hits = record('damaged', ({ amount }) => amount);
  seconds(8);
  expect(hits).toEqual([200, 200, 200, 150, 150, 100, 100, 100]);
});

test('shutters soften only the enemies that their holder does not block, and only while it blocks', () => {
  const {
    ally,
    enemies: [held, free],
  } = idler([resistsUnblockedAttackers(0.5)], { cols: [5, 7] });
  wound(ally, 1000, held);
  wound(ally, 100, free);
  slay(held);
  wound(ally, 10, free);
  expect(lost(ally)).toBe(1060);
});

test('a blunted hit takes that much less, and never heals', () => {
  const { ally } = idler([flatDamageReduction(30)]);
  for (const amount of [100, 10]) wound(ally, amount);
  expect(lost(ally)).toBe(70);
});
