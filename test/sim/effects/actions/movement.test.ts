import { expect, test } from 'vitest';
import { pullToCentre } from '#data/operators/tier-5/casters.ts';
import * as fx from '#sim/effects/index.ts';
import { apply, holder, idler, near, reads } from '../scenes.ts';

test.each([
  ['a push of its weight moves it 1.7 tiles away', fx.push(1), 8.7],
  ['a push ahead does the same', fx.push(1, { directional: true }), 8.7],
  ['a weaker push moves it 0.44 tiles', fx.push(0), 7.44],
  ['a pull brings it to its side', fx.pull(1), 5.671],
  ['a draw brings it to the centre', pullToCentre(1), 5],
])('%s', (_, action, x) => {
  const { ally, enemy } = idler([], { cols: [7] });
  apply(action, ally, enemy);
  expect(near(enemy.x)).toBe(x);
});

test('a leaper fights from the tile of the foremost walker in reach, and returns as its skill ends', () => {
  const skill = fx.defineSkill('duration', {
    ...{ id: 's', sp: [0, 1], seconds: 2, trigger: { on: 'anywhere' }, manual: false },
    effects: [fx.leap(3)],
  });
  const { ally, seconds } = holder([], { skill, cols: [8, 9] });
  expect([1, 1.5, 0.5].map((time) => seconds(time) && ally.x)).toEqual([8, 8, 5]);
  expect(reads(skill.effects[0])).toBe(
    'Leaps up to 3 tiles to the foremost walker, and returns when the skill ends.',
  );
});
