import { expect, test } from 'vitest';
import { applyBuff } from '#sim/battle/units/buffs.ts';
import { HEAL_BANNED } from '#sim/battle/units/flags.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { duel } from '#test/fixtures/scenario.ts';

test('final ATK is added after percentages and before multipliers', () => {
  const { ally } = duel({ atk: 1000 });
  applyBuff(ally, { key: 'a', mods: { atkPct: 100, atkFinal: 2000 } });
  expect(ally.atk).toBe(4000);
  applyStatus(null, ally, 'weaken', 5, 50);
  expect(ally.atk).toBe(2000);
});

test('all percentages join one sum, after flat additions', () => {
  const { ally } = duel({ def: 100 });
  applyBuff(ally, { key: 'a', mods: { defPct: 50, def: 100 } });
  applyBuff(ally, { key: 'b', mods: { defPct: 25, defTimes: 2 } });
  expect(ally.def).toBe(700);
});

test('a change of max HP keeps the HP ratio', () => {
  const { ally, run } = duel({ hp: 1000 });
  ally.hp = 250;
  applyBuff(ally, { key: 'a', mods: { hpPct: 100 } }, 1);
  expect([ally.hp, ally.maxHp]).toEqual([500, 2000]);
  run(30);
  expect([ally.hp, ally.maxHp]).toEqual([250, 1000]);
});

test.each([
  [{ res: 500 }, 'res', 100],
  [{ res: -500 }, 'res', 0],
  [{ aspd: -500 }, 'interval', 5],
  [{ aspd: 900 }, 'interval', 1 / 6],
  [{ intervalPct: -500 }, 'interval', 0.1],
  [{ atkPct: -500 }, 'atk', 0],
  [{ hpPct: -500 }, 'maxHp', 1],
  [{ block: -5 }, 'blockCount', 0],
])('%o leaves %s at its limit of %d', (mods, stat, limit) => {
  const { ally } = duel();
  applyBuff(ally, { key: 'a', mods });
  expect(ally[stat]).toBe(limit);
});

/** ATK above the base at 1, 2, 3 and 4 s, of +10 for 3 s at 0 s and +20 for 1 s at 1 s. */
test.each([
  ['replace', [20, 0, 0, 0]],
  ['extend', [10, 10, 0, 0]],
  ['keep', [10, 10, 0, 0]],
  ['stack', [20, 0, 0, 0]],
  ['independent', [30, 10, 0, 0]],
  ['strongest', [20, 10, 0, 0]],
])('applying a key again in mode %s gives %j', (mode, expected) => {
  const { ally, seconds } = duel();
  applyBuff(ally, { key: 'a', mode, strength: 10, mods: { atk: 10 } }, 3);
  seconds(1);
  applyBuff(ally, { key: 'a', mode, strength: 20, mods: { atk: 20 } }, 1);
  const seen = expected.map(() => {
    const bonus = ally.atk - 100;
    seconds(1);
    return bonus;
  });
  expect(seen).toEqual(expected);
});

test('stacks multiply once each, and stop at their cap', () => {
  const { ally } = duel();
  for (let count = 0; count < 5; count++)
    applyBuff(ally, { key: 'a', mode: 'stack', maxStacks: 3, mods: { atkTimes: 2 } });
  expect(ally.atk).toBe(800);
});

test('at the cap of independent buffs the oldest is dropped', () => {
  const { ally } = duel();
  for (const atk of [1, 10, 100])
    applyBuff(ally, { key: 'a', mode: 'independent', maxStacks: 2, mods: { atk } });
  expect(ally.atk).toBe(210);
});

test('a periodic effect first acts after one period, and last as its buff ends', () => {
  const { ally, field, seconds } = duel();
  const ticks = [];
  applyBuff(ally, { key: 'a', pulse: { seconds: 1, run: () => ticks.push(field.tick) } }, 3);
  seconds(5);
  expect(ticks).toEqual([30, 60, 90]);
});

test('regeneration ignores heal bans and multipliers', () => {
  const { ally, seconds } = duel({ hp: 1000 });
  ally.hp = 100;
  applyBuff(ally, { key: 'a', mods: { regen: 30, regenPct: 3, healTaken: 0 }, flags: HEAL_BANNED });
  seconds(2);
  expect(ally.hp).toBe(220);
});
