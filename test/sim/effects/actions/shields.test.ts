import { expect, test } from 'vitest';
import { every, on, self, to } from '#sim/effects/index.ts';
import * as fx from '#sim/effects/index.ts';
import { lost } from '#test/fixtures/scenario.ts';
import { apply, holder, idler, wound } from '../scenes.ts';

test('a barrier absorbs its amount, and wards negate one hit each up to their number', () => {
  const { ally, seconds } = holder([
    on(fx.deployed, to(self, fx.barrier(fx.maxHp(5)))),
    on(every(1), to(self, fx.ward(2))),
  ]);
  seconds(3.5);
  for (let hit = 0; hit < 3; hit++) wound(ally, 600);
  expect(lost(ally)).toBe(100);
});

test('a fading barrier loses an equal share each second', () => {
  const { ally, seconds } = idler([]);
  apply(fx.fadingBarrier(50, 10), ally);
  seconds(4);
  wound(ally, 3500);
  expect(lost(ally)).toBe(500);
});
