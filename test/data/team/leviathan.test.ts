import { expect, test } from 'vitest';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { passive } from '#sim/effects/index.ts';
import { dummyOperator, lost, scenario } from '#test/fixtures/scenario.ts';

const member = (stats, unit) => ({ def: dummyOperator({ bonds: ['leviathan'], ...stats }), ...unit });
const stranger = (stats, unit) => ({ def: dummyOperator(stats), ...unit });

/** Devouring adds layers, and they raise a member's max HP. This is its loss as it was dealt. */
const bitten = (unit) =>
  Math.round((lost(unit) / unit.maxHp) * unit.base.hp * (unit.role.def.bonds.length ? 1.35 : 1));

/** Operators side by side from (9,3), facing right unless they say otherwise, after the devour. */
function line(units, tier = 1) {
  const operators = units.map((unit, index) => ({ at: [9, 3 + index], ...unit }));
  const scene = scenario({ bonds: { leviathan: { tier } }, operators });
  scene.run(1);
  return { ...scene, layers: scene.player.bonds.get('leviathan').layers };
}

test('devoured ATK is added after the percentages: 1000 at +100% that eats 2000 has 4000', () => {
  const { operators } = line([
    member({ atk: 1000, effects: [passive({ atkPct: 100 })] }),
    stranger({ atk: 2000, block: 2, def: 600 }),
  ]);
  const [eater, prey] = operators;
  expect([eater.atk, eater.totals.block, lost(prey)]).toEqual([4000, 2, 4400]);
});

test('a mark passes down a line of members and ends at the first stranger, and each prey adds its tier once', () => {
  const { operators, layers } = line([member(), member(), stranger({ hp: 20_000 }), stranger()]);
  expect([operators.map(({ atk }) => atk), operators.map(bitten), layers]).toEqual([
    [300, 200, 100, 100],
    [0, 5000, 10_000, 0],
    2,
  ]);
});

test('of two members that face each other, only the left one eats', () => {
  expect(line([member(), member({}, { dir: 'LEFT' })]).operators.map(bitten)).toEqual([0, 5000]);
});

test('a knock-out cancels the marks that wait on its victim, though it revives, and not those that it made', () => {
  const { operators } = line([member(), member(), member({ hp: 1000 }), stranger({ hp: 20_000 })], 2);
  expect([operators[2].arrivals, operators[2].alive, operators.map(bitten)]).toEqual([
    2,
    true,
    [0, 5000, 0, 15_000],
  ]);
});

test('5 revives the first three members to fall, each on its first knock-out only', () => {
  const { operators } = line(
    [9, 10, 11, 12].map((row) => member({}, { at: [row, 5] })),
    2,
  );
  const survives = (index) => {
    dealDamage(null, operators[index], 1e9, 'true', 'effect');
    return operators[index].alive;
  };
  expect([0, 0, 1, 2, 3].map(survives)).toEqual([true, false, true, true, false]);
});

test('one that enters a unite knocked out is eaten as if it stood, and spends no revive', () => {
  const down = { hpPct: 0, sp: 0, alive: false };
  const { operators } = line([member(), member({ atk: 700 }, { carry: down }), stranger({ hp: 20_000 })], 2);
  expect([operators[0].atk, operators[1].alive, lost(operators[2])]).toEqual([900, false, 10_000]);
});
