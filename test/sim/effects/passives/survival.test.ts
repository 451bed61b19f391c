import { expect, test } from 'vitest';
import { lastStand } from '#data/items/cutlasses.ts';
import { savesOperators } from '#data/strategies/battle-effects.ts';
import * as fx from '#sim/effects/index.ts';
import { holder, slay } from '../scenes.ts';

test("a lethal hit asks the unit's kit, then an undying item, a revive item and the player's saves, and only then knocks out", () => {
  const effects = [savesOperators(2), fx.savesItself(1, 'item'), lastStand(1), fx.savesItself(1, 'kit')];
  const { ally, player, seconds } = holder(effects);
  const left = Array.from({ length: 6 }, () => {
    slay(ally);
    seconds(1);
    return ally.hp;
  });
  expect([left, player.tally.deaths]).toEqual([[10_000, 1, 10_000, 10_000, 10_000, 0], 1]);
});

test('an undying skill holds HP at 1 only while it runs', () => {
  const { ally, seconds } = holder([], {
    skill: fx.defineSkill('onDeploy', { id: 's', seconds: 2, effects: [fx.undying] }),
  });
  slay(ally);
  expect(ally.hp).toBe(1);
  seconds(2);
  slay(ally);
  expect(ally.alive).toBe(false);
});
