import { expect, test } from 'vitest';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { defineEffect, onHook, savesItself } from '#sim/effects/index.ts';
import { dummyOperator, lost, scenario } from '#test/fixtures/scenario.ts';

const member = (at, stats) => ({ def: dummyOperator({ bonds: ['leviathan'], ...stats }), at });
const stranger = (at, stats) => ({ def: dummyOperator(stats), at });
const bonds = { leviathan: { tier: 1 } };

test('of members A and B and a stranger C in a line, A gains 700 and B 300; B falls, and C ends at 2000', () => {
  const { operators } = scenario({
    bonds,
    operators: [
      member([9, 3], { atk: 500 }),
      member([9, 4], { atk: 400, hp: 3000 }),
      stranger([9, 5], { atk: 300, hp: 12_000 }),
    ],
  });
  const [a, b, c] = operators;
  expect([a.atk, b.atk, b.alive, c.hp]).toEqual([1200, 700, false, 2000]);
});

test("a fallen marker's mark still resolves, and the knock-out is credited to it", () => {
  const killers = [];
  const witness = defineEffect({
    install: (scope) => onHook(scope, 'target', 'death', ({ source }) => killers.push(source.role.spec.uid)),
  });
  scenario({
    bonds,
    operators: [member([9, 3]), member([9, 4], { hp: 1000 }), stranger([9, 5], { effects: [witness] })],
  });
  expect(killers).toEqual([2]);
});

test("in a unite a member devours a teammate's operator, and gains no layers", () => {
  const { operators, player } = scenario({
    kind: 'unite',
    players: [
      { id: 'p1', bonds, operators: [member([9, 10])] },
      { id: 'p2', side: 'R', operators: [stranger([9, 3], { atk: 700, def: 500 })] },
    ],
  });
  expect([operators[0].atk, lost(operators[1]), player.layerGains]).toEqual([800, 4500, {}]);
});

test('a save is no knock-out, so the three revives are still there for the first three to fall', () => {
  const { operators } = scenario({
    bonds: { leviathan: { tier: 2 } },
    operators: [9, 10, 11, 12].map((row) => member([row, 5], { effects: [savesItself(1, 'kit')] })),
  });
  for (let round = 0; round < 2; round++)
    for (const ally of operators) dealDamage(null, ally, 1e9, 'true', 'effect');
  expect(operators.map(({ alive }) => alive)).toEqual([true, true, true, false]);
});
