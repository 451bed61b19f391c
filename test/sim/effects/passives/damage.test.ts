import { expect, test } from 'vitest';
import * as fx from '#sim/effects/index.ts';
import { lost } from '#test/fixtures/scenario.ts';
import { holder, wound } from '../scenes.ts';

test.each([
  [{ def: 60, res: 20 }, '80 arts'],
  [{ def: 10, res: 20 }, '90 physical'],
  [{ def: 20, res: 20 }, '80 physical'],
])('an adaptive hit on %j deals %s', (foe, dealt) => {
  const { record, run } = holder([fx.adaptiveDamage], { foe });
  const hits = record('damaged', ({ amount, type }) => `${amount} ${type}`);
  run(1);
  expect(hits).toEqual([dealt]);
});

test('a siphon heals by a share of the damage that lands', () => {
  const { ally, run } = holder([fx.lifesteal(25)], { foe: { def: 20 } });
  wound(ally, 100);
  run(1);
  expect(lost(ally)).toBe(80);
});
