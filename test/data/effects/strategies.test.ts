import { expect, test } from 'vitest';
import { permanentBuff, tierToLayers, withActiveBonds } from '#data/strategies/battle-effects.ts';
import { on } from '#sim/effects/index.ts';
import * as fx from '#sim/effects/index.ts';
import { dummyOperator } from '#test/fixtures/scenario.ts';
import { apply, holder, idler, slay } from '#test/sim/effects/scenes.ts';

test('what is kept for the battle stacks, and outlasts a knock-out', () => {
  const { ally, seconds } = idler([], { redeploy: 1 });
  const keep = permanentBuff({ atk: 5 });
  for (const action of [keep, keep, fx.buff({ atk: 50 })]) apply(action, ally);
  slay(ally);
  seconds(2);
  expect([ally.alive, ally.atk]).toEqual([true, 110]);
});

test("an operator's tier goes even to an inactive bond", () => {
  const def = { ...dummyOperator({ effects: [on(fx.deployed, tierToLayers('rime'))] }), tier: 4 };
  const { player } = holder([], { bonds: { rime: { tier: 0 } }, others: [{ def, at: [10, 5] }] });
  expect(player.layerGains).toEqual({ rime: 4 });
});

test('an effect can ask for an exact number of active bonds, or that many or more', () => {
  const effects = [
    withActiveBonds(1, fx.passive({ atk: 1 })),
    withActiveBonds(2, fx.passive({ atk: 2 })),
    withActiveBonds(1, fx.passive({ atk: 4 }), { orMore: true }),
    withActiveBonds(3, fx.passive({ atk: 8 }), { orMore: true }),
  ];
  expect(holder(effects, { bonds: { almanac: {}, flotsam: {}, rime: { tier: 0 } } }).ally.atk).toBe(106);
});
