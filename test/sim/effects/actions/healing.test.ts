import { expect, test } from 'vitest';
import { fillGauge } from '#sim/battle/combat/elements.ts';
import { atk, on, self, to } from '#sim/effects/index.ts';
import * as fx from '#sim/effects/index.ts';
import { lost } from '#test/fixtures/scenario.ts';
import { apply, holder, idler, slay, wound } from '../scenes.ts';

test('a mend heals by its value', () => {
  const { ally } = idler([]);
  wound(ally, 500);
  apply(fx.restoreHp(atk(120)), ally);
  expect(lost(ally)).toBe(380);
});

test('build-up fills one gauge, and soothing drains them all', () => {
  const { ally } = idler([]);
  apply(fx.buildUp('burn', atk(300)), ally);
  fillGauge(null, ally, 'decay', 50);
  apply(fx.reduceBuildUp(atk(80)), ally);
  expect(ally.gauges).toEqual({ burn: 220, decay: 0, erosion: 0, neural: 0 });
});

test('a hastened operator returns that much sooner', () => {
  const { ally, until } = holder([], { redeploy: 10 });
  slay(ally);
  apply(fx.hastenReturn(4), ally);
  expect(until(() => ally.alive)).toBe(180);
});

test('a revive is a knock-out and then a free deployment', () => {
  const { ally, player, record } = holder([on(fx.knockedOut, to(self, fx.revive))]);
  const deployments = record('deploy', ({ initial }) => initial);
  slay(ally);
  expect([ally.hp, player.tally.deaths, player.dp, deployments]).toEqual([10_000, 1, 10, [false]]);
});
