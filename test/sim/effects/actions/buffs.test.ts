import { expect, test } from 'vitest';
import { applyStatus, hasStatus } from '#sim/battle/units/statuses.ts';
import * as fx from '#sim/effects/index.ts';
import { apply, idler } from '../scenes.ts';

test.each([
  ['is replaced', {}, [110, 110, 110, 110, 100]],
  ['stacks on one timer', { stacks: 2 }, [110, 120, 120, 120, 100]],
  ['stacks on separate timers', { stacks: 3, separateTimers: true }, [110, 120, 120, 110, 100]],
])('a buff that is given again %s', (_, options, atks) => {
  const { ally, seconds } = idler([]);
  const buff = fx.buff({ atk: 10 }, { seconds: 2.5, ...options });
  const seen = [0, 1, 2, 3, 4].map((second) => {
    if (second < 2) apply(buff, ally);
    const held = ally.atk;
    seconds(1);
    return held;
  });
  expect(seen).toEqual(atks);
});

test.each([
  ['a cleanse', fx.cleanse(), 'stun shelter invulnerable'],
  ['a strong cleanse', fx.cleanse('strong'), 'shelter invulnerable'],
  ['a dispel', fx.dispel(), 'slow stun invulnerable'],
  ['a strong dispel', fx.dispel('strong'), 'slow stun'],
])('%s removes only its own class', (_, action, left) => {
  const statuses = ['slow', 'stun', 'shelter', 'invulnerable'];
  const { ally } = idler([]);
  for (const status of statuses) applyStatus(null, ally, status, 9);
  apply(action, ally);
  expect(statuses.filter((status) => hasStatus(ally, status)).join(' ')).toBe(left);
});
