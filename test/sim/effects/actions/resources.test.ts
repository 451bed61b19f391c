import { expect, test } from 'vitest';
import { refill, spPerBondmate } from '#data/items/gear-effects.ts';
import * as fx from '#sim/effects/index.ts';
import { apply, friendAt, holder, idler, run, volley } from '../scenes.ts';

const slow = fx.defineSkill('instant', { id: 's', sp: [0, 50], spFrom: 'hurt' });

test('SP is given outright, or once more for each operator on the field that shares a bond', () => {
  const others = [friendAt(10, 5, { bonds: ['rime'] }), friendAt(11, 5, { bonds: ['pyre'] })];
  const { ally } = idler([], { skill: slow, others });
  apply(fx.sp(3), ally);
  run(spPerBondmate(5), ally);
  const kin = holder([], { skill: slow, ownBonds: ['rime'], others }).ally;
  run(spPerBondmate(5), kin);
  expect([ally.skill.sp, kin.skill.sp]).toEqual([8, 10]);
});

test('DP goes to the player', () => {
  const { ally, player } = holder([]);
  run(fx.gainDp(7), ally);
  expect(player.dp).toBe(17);
});

test('rounds are added only to a running ammo skill, and a refill is rounded down', () => {
  const { ally, run: tick } = holder([], { skill: volley, cols: [] });
  apply(fx.reload(2), ally);
  tick(1);
  apply(fx.reload(2), ally);
  apply(refill(50), ally);
  expect([ally.skill.ammoLeft, ally.skill.magazine]).toEqual([12, 12]);
});
