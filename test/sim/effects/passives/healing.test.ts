import { expect, test } from 'vitest';
import { heal } from '#sim/battle/combat/healing.ts';
import * as fx from '#sim/effects/index.ts';
import { lost } from '#test/fixtures/scenario.ts';
import { idler, wound } from '../scenes.ts';

test('heals are stronger only below the share of HP', () => {
  const { ally } = idler([fx.healsWounded(1.5, 50)]);
  ally.hp = 4900;
  for (let count = 0; count < 2; count++) heal(ally, ally, 100);
  expect(ally.hp).toBe(5150);
});

test('healing beyond full HP gathers in a barrier, up to its cap', () => {
  const { ally } = idler([fx.overheals(5)]);
  wound(ally, 100);
  heal(ally, ally, 400);
  wound(ally, 350);
  const afterFirst = lost(ally);
  for (let count = 0; count < 2; count++) heal(ally, ally, 400);
  wound(ally, 600);
  expect([afterFirst, lost(ally)]).toEqual([50, 100]);
});
