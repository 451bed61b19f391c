import { expect, test } from 'vitest';
import { applyBuff, findBuff } from '#sim/battle/units/buffs.ts';
import { dealDamage, dealSourceless, loseHp } from '#sim/battle/combat/damage.ts';
import { HEAL_BANNED, NO_HEAL, SHIELDED } from '#sim/battle/units/flags.ts';
import { heal } from '#sim/battle/combat/healing.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { duel, lost } from '#test/fixtures/scenario.ts';

const shield = (unit, key, absorbs) => applyBuff(unit, { key, flags: SHIELDED, shield: absorbs });

test.each([
  [200, 300],
  [600, 25],
])('500 physical damage against DEF %i deals %i', (def, dealt) => {
  const { ally, enemy } = duel({}, { def });
  dealDamage(ally, enemy, 500, 'physical', 'effect');
  expect(lost(enemy)).toBe(dealt);
});

test('1000 arts against RES 50 with 20% and 10 ignored and 30% fragile deals 910', () => {
  const { ally, enemy } = duel({}, { res: 50 });
  applyBuff(ally, { key: 'a', mods: { ignoreResPct: 20, ignoreRes: 10 } });
  applyStatus(ally, enemy, 'fragile', 5);
  dealDamage(ally, enemy, 1000, 'arts', 'effect');
  expect(lost(enemy)).toBeCloseTo(910, 6);
});

test('true damage passes DEF and RES, and only elemental fragile raises elemental damage', () => {
  const { ally, enemy } = duel({}, { def: 999, res: 99 });
  dealDamage(ally, enemy, 100, 'true', 'effect');
  applyStatus(ally, enemy, 'fragile', 5);
  applyStatus(ally, enemy, 'elementalFragile', 5, 50);
  dealDamage(ally, enemy, 1000, 'elemental', 'effect');
  expect(lost(enemy)).toBe(1600);
});

test('a shield of 300 takes its part of 500 physical against DEF 100, and is gone', () => {
  const { ally, enemy } = duel({ def: 100 });
  shield(ally, 'a', { amount: 300 });
  dealDamage(enemy, ally, 500, 'physical', 'effect');
  expect([lost(ally), ally.flags & SHIELDED]).toEqual([100, 0]);
});

test('HP loss passes a shield and leaves it whole', () => {
  const { ally } = duel({ def: 100 });
  shield(ally, 'a', { amount: 300 });
  loseHp(null, ally, 500);
  expect([lost(ally), findBuff(ally, 'a').shieldLeft]).toEqual([500, 300]);
  loseHp(null, ally, 500, 'physical');
  expect(lost(ally)).toBe(900);
});

test('a hit-negating charge goes before HP shields, which go oldest first and only for their type', () => {
  const { ally, enemy } = duel();
  shield(ally, 'arts', { amount: 100, only: 'arts' });
  shield(ally, 'old', { amount: 100 });
  shield(ally, 'new', { amount: 100 });
  shield(ally, 'charge', 'hit');
  dealDamage(enemy, ally, 9000, 'physical', 'effect');
  dealDamage(enemy, ally, 130, 'physical', 'effect');
  expect(lost(ally)).toBe(0);
  const shields = ally.buffs.filter(({ def }) => def.shield);
  expect(shields.map(({ def, shieldLeft }) => [def.key, shieldLeft])).toEqual([
    ['arts', 100],
    ['new', 70],
  ]);
});

test('dodge chances combine, draw once a hit, and never stop true damage', () => {
  const { ally, enemy, record } = duel();
  applyBuff(ally, { key: 'a', mods: { hitChance: 0.8 } });
  applyBuff(ally, { key: 'b', mods: { hitChance: 0.7 } });
  const dodged = record('dodge', ({ amount }) => amount);
  dealDamage(enemy, ally, 1000, 'true', 'effect');
  // Against 44%, the seed draws 0.0058, 0.4474, 0.0381, 0.4060, 0.7647 and 0.1792.
  for (const amount of [1, 2, 3, 4, 5, 6]) dealDamage(enemy, ally, amount, 'physical', 'effect');
  expect(dodged).toEqual([1, 3, 4, 6]);
  expect(lost(ally)).toBe(1007);
});

test.each(['invulnerable', 'sleep'])('a target under %s takes nothing', (status) => {
  const { ally, enemy } = duel();
  applyStatus(null, enemy, status, 5);
  dealDamage(ally, enemy, 500, 'true', 'effect');
  expect(lost(enemy)).toBe(0);
});

test('a hit-count enemy takes exactly 1 from any hit', () => {
  const { ally, enemy } = duel({}, { hp: 3, hitCount: true });
  dealDamage(ally, enemy, 1e6, 'true', 'effect');
  dealDamage(ally, enemy, 0.1, 'physical', 'effect');
  expect(enemy.hp).toBe(1);
});

test('a lethal hit fires its hooks in order, and counts only the HP that it removed', () => {
  const { ally, enemy, on, player } = duel({}, { hp: 100 });
  const fired = [];
  for (const hook of ['death', 'kill', 'damaged', 'fatal', 'hpDamage', 'hit'])
    on(hook, () => fired.push(hook));
  dealDamage(ally, enemy, 500, 'true', 'effect');
  expect(fired).toEqual(['hit', 'hpDamage', 'fatal', 'damaged', 'kill', 'death']);
  expect([player.tally.damageDealt, ally.tally.kills]).toEqual([100, 1]);
});

test('sourceless damage uses no stats and shows no source, but credits the kill', () => {
  const { ally, enemy, record } = duel({}, { hp: 150 });
  applyBuff(ally, { key: 'a', mods: { dealt: 2 } });
  const sources = record('damaged', ({ source }) => source);
  dealSourceless(ally, enemy, 100, 'true', 'burst');
  expect(enemy.hp).toBe(50);
  dealSourceless(ally, enemy, 100, 'true', 'burst');
  expect([sources, ally.tally.kills]).toEqual([[null, null], 1]);
});

test('healing is multiplied, stops at max HP and counts only what it restored', () => {
  const { ally, player } = duel({ hp: 1000 });
  applyBuff(ally, { key: 'a', mods: { healDealt: 2, healTaken: 1.5 } });
  ally.hp = 500;
  heal(ally, ally, 100);
  expect(ally.hp).toBe(800);
  heal(ally, ally, 100);
  expect([ally.hp, player.tally.healingDone]).toEqual([1000, 500]);
});

test.each([
  ['no-heal refuses only others', NO_HEAL, 110],
  ['a heal ban refuses everyone', HEAL_BANNED, 100],
])('%s', (_, flags, hp) => {
  const { ally } = duel();
  applyBuff(ally, { key: 'a', flags });
  ally.hp = 100;
  heal(null, ally, 1);
  heal(ally, ally, 10);
  expect(ally.hp).toBe(hp);
});
