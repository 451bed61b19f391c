// The enemies that cleanse their own side, or dispel the operators.
import { expect, test } from 'vitest';
import { applyBuff } from '#sim/battle/units/buffs.ts';
import { applyStatus, hasStatus } from '#sim/battle/units/statuses.ts';
import { meet, post, silenceable } from './meeting.ts';

const embolden = (ally) => applyBuff(ally, { key: {}, mods: { atkPct: 50 }, dispel: 'any' }, 100);

test.each([
  ['kelp-titan', 8],
  ['the-exorcist', 10],
])('%s cleanses itself after %i s', (id, period) => {
  const { enemy, until } = meet(id);
  applyStatus(null, enemy, 'weaken', 100, 20);
  expect(until(() => !hasStatus(enemy, 'weaken'))).toBe(period * 30);
});

test("the Exorcist's hit dispels a buff, and silences for 3 s", () => {
  const { ally, record, takenBy, until } = meet('the-exorcist');
  const statuses = record('statusApplied', ({ status, seconds }) => [status, seconds]);
  embolden(ally);
  expect(ally.atk).toBe(150);
  until(() => takenBy(ally).length > 0);
  expect([ally.atk, statuses]).toEqual([100, [['silence', 3]]]);
});

silenceable('every 5 s a Rust Wreck dispels the operators within 1.5 tiles', (silenced) => {
  const { enemy, operators, seconds, silence } = meet('rust-wreck', {
    operators: [post(10, 6), post(11, 5)],
  });
  if (silenced) silence(enemy);
  operators.forEach(embolden);
  seconds(4.9);
  expect(operators.map(({ atk }) => atk)).toEqual([150, 150]);
  seconds(0.2);
  expect(operators.map(({ atk }) => atk)).toEqual([silenced ? 150 : 100, 150]);
});

test('below half HP a Raging Hulk sheds what ails it, and has ATK +100%', () => {
  const { enemy, hit } = meet('raging-hulk');
  applyStatus(null, enemy, 'weaken', 100, 20);
  hit(enemy, 25_000);
  expect(enemy.atk).toBe(760);
  hit(enemy, 1);
  expect(enemy.atk).toBe(1900);
});
