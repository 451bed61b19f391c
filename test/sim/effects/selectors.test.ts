import { expect, test } from 'vitest';
import { rightmostInRow } from '#data/operators/tier-4/defenders.ts';
import { selfAndFront } from '#data/operators/tier-6/medics.ts';
import { normalForm } from '#data/forms.ts';
import { scarecrow } from '#data/summons/index.ts';
import { NOBODY } from '#sim/battle/tick/hooks.ts';
import { unitScope } from '#sim/battle/tick/scope.ts';
import { summon } from '#sim/battle/units/summons.ts';
import * as fx from '#sim/effects/index.ts';
import { dummyEnemy, dummyOperator, scenario, WIDE } from '#test/fixtures/scenario.ts';
import { practising, slay } from './scenes.ts';

/** The holder faces right from (10,5), and covers rows 9 to 11 from its own column. */
const OPERATORS = {
  holder: { def: dummyOperator({ range: WIDE, bonds: ['rime'] }), at: [10, 5] },
  front: { def: dummyOperator(), at: [10, 6] },
  behind: { def: dummyOperator({ bonds: ['rime'] }), at: [10, 4] },
  side: { def: practising('medic'), at: [11, 5] },
  corner: { def: dummyOperator(), at: [9, 6] },
  far: { def: dummyOperator(), at: [10, 8] },
  fallen: { def: practising('medic'), at: [9, 5] },
};
const ENEMIES = {
  held: { def: dummyEnemy(), at: [10, 5] },
  past: { def: dummyEnemy(), at: [9, 4] },
  flyer: { def: dummyEnemy({ motion: 'fly' }), at: [9, 7] },
  tough: { def: dummyEnemy({ hp: 2e6 }), at: [11, 8] },
  stealthy: { def: dummyEnemy({ abilities: [fx.is('stealthy')] }), at: [11, 6] },
  away: { def: dummyEnemy(), at: [12, 9] },
};

function tableau() {
  const { field, player, operators, enemies, run } = scenario({
    bonds: { rime: { tier: 0 } },
    operators: Object.values(OPERATORS),
    enemies: Object.values(ENEMIES),
  });
  run(1);
  const named = (records, list) => Object.keys(records).map((name, index) => [name, list[index]]);
  const units = Object.fromEntries([...named(OPERATORS, operators), ...named(ENEMIES, enemies)]);
  units.pet = summon(field, {
    def: scarecrow(normalForm),
    player,
    owner: units.holder,
    cell: field.cells.at(12, 5),
  });
  Object.assign(units.front, { hp: 5000 });
  Object.assign(units.behind, { hp: 4000 });
  Object.assign(units.far, { hp: 3000 });
  slay(units.fallen);
  const picks = (selector, signal = NOBODY, from = units.holder) => {
    const picked = selector.bind({ ...unitScope(from), bond: player.bonds.get('rime') })(signal);
    return Object.keys(units)
      .filter((name) => picked.includes(units[name]))
      .join(' ');
  };
  return { units, picks };
}

const { units, picks } = tableau();

test.each([
  ['self', fx.self, 'holder'],
  ['allOperators', fx.allOperators, 'holder front behind side corner far'],
  ['members', fx.members, 'holder behind'],
  ['operatorsOf', fx.operatorsOfBond('rime'), 'holder behind'],
  ['allOf', fx.operatorsOfProfession('medic'), 'side'],
  ['alliesInRange', fx.alliesInRange, 'holder front side corner far'],
  ['otherAlliesInRange', fx.otherAlliesInRange, 'front side corner far'],
  ['weakestAllyInRange', fx.weakestAllyInRange, 'far'],
  ['weakestAllyWithin', fx.weakestAllyWithin(1), 'behind'],
  ['alliesWithin', fx.alliesWithin(1), 'holder front behind side'],
  ['otherAlliesWithin', fx.otherAlliesWithin(2), 'front behind side corner pet'],
  ['operatorInFront', fx.operatorInFront, 'front'],
  ['selfAndFront', selfAndFront, 'holder front'],
  ['rightmostInRow', rightmostInRow, 'far'],
  ['operatorsAtSides', fx.operatorsAtSides, 'side'],
  ['adjacentOperators', fx.adjacentOperators, 'front behind side'],
  ['ownSummons', fx.ownSummons, 'pet'],
  ['allEnemies', fx.allEnemies, 'held past flyer tough away'],
  ['enemiesInRange', fx.enemiesInRange(), 'held flyer tough'],
  ['enemiesInRange with a count', fx.enemiesInRange(2), 'held flyer'],
  ['enemiesWithin', fx.enemiesWithin(1.5), 'held past'],
  ['blockedEnemies', fx.blockedEnemies, 'held'],
  ['toughestInRange', fx.toughestInRange, 'tough'],
  ['foremostEnemies', fx.foremostEnemies(2), 'held past'],
])('%s picks its units', (_, selector, names) => {
  expect(picks(selector)).toBe(names);
});

test('a signal names the target and the attacker, and the enemies near its target', () => {
  const signal = { source: units.past, target: units.tough };
  expect([fx.target, fx.attacker, fx.enemiesNearTarget(1.5)].map((each) => picks(each, signal))).toEqual([
    'tough',
    'past',
    'tough away',
  ]);
});

test("an enemy's area reaches stealthy enemies too", () => {
  expect(picks(fx.otherEnemiesWithin(1.5), NOBODY, units.held)).toBe('past stealthy');
});

test("a random pick follows the battle's seed", () => {
  const { picks: fresh } = tableau();
  // The seed draws 0.0058, 0.4474, 0.0381, 0.4060 and 0.7647.
  const drawn = Array.from({ length: 5 }, () => fresh(fx.oneAtRandom(fx.enemiesInRange())));
  expect(drawn).toEqual(['held', 'flyer', 'held', 'flyer', 'tough']);
});
