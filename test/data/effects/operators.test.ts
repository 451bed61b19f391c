import { expect, test } from 'vitest';
import { defersDamage } from '#data/operators/tier-3/defenders.ts';
import { aspdFromMissingHp } from '#data/operators/tier-3/guards.ts';
import { gainTopLayersByRow } from '#data/operators/tier-3/vanguards.ts';
import { growingHpDrain } from '#data/operators/tier-4/guards.ts';
import { evenOutHp } from '#data/operators/tier-6/medics.ts';
import { boostsLayersInFront } from '#data/operators/tier-6/supporters.ts';
import { attackMade, gainLayers, on } from '#sim/effects/index.ts';
import * as fx from '#sim/effects/index.ts';
import { lost } from '#test/fixtures/scenario.ts';
import { friendAt, holder, idler, near, run, slay, wound } from '#test/sim/effects/scenes.ts';

test('evening out keeps the total HP of the operators in range', () => {
  const { ally, operators } = idler([], { others: [friendAt(9, 7, { hp: 30_000 }), friendAt(11, 7)] });
  wound(ally, 8000);
  run(evenOutHp, ally);
  expect(operators.map(({ hp }) => hp)).toEqual([8000, 24_000, 10_000]);
});

test('ASPD grows evenly with missing HP, up to its most', () => {
  const aspdAt = (hp) => {
    const { ally, run } = holder([aspdFromMissingHp(70, 30)]);
    ally.hp = hp;
    return run(1) && near(ally.totals.aspd);
  };
  expect([10_000, 6500, 3000, 1].map(aspdAt)).toEqual([0, 35, 70, 70]);
});

test('deferred pain is paid in equal parts after the skill', () => {
  const skill = fx.defineSkill('onDeploy', { id: 's', seconds: 2, effects: [defersDamage(40, 4)] });
  const { ally, seconds } = idler([], { skill });
  wound(ally, 1000);
  expect([2, 2, 2, 2].map((time) => seconds(time) && lost(ally))).toEqual([600, 800, 1000, 1000]);
});

test('a drain grows to its peak, and knocks its holder out', () => {
  const { ally, seconds } = idler([growingHpDrain(30, 3)]);
  expect([1, 1, 1, 1, 1].map((time) => seconds(time) && ally.hp)).toEqual([9000, 7000, 4000, 1000, 0]);
  expect(ally.alive).toBe(false);
});

test('a gain by the row counts its holder, and stops at its cap', () => {
  const others = [friendAt(9, 3), friendAt(9, 4), friendAt(10, 4)];
  const { record, seconds } = holder([on(attackMade, gainTopLayersByRow(2, 15))], {
    bonds: { almanac: {} },
    others,
  });
  const gains = record('layerGain', ({ amount }) => amount);
  seconds(5);
  expect(gains).toEqual([6, 6, 3]);
});

test('a boost raises each gain of the operator in front outside its cap, while its holder stands', () => {
  const others = [friendAt(9, 4, { effects: [boostsLayersInFront(2)] })];
  const { operators, player, seconds } = holder([on(attackMade, gainLayers(['almanac'], 1, 3))], {
    bonds: { almanac: {} },
    others,
  });
  seconds(2);
  slay(operators[1]);
  seconds(5);
  expect(player.layerGains).toEqual({ almanac: 7 });
});
