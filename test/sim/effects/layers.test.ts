import { expect, test } from 'vitest';
import { forRangedOthers } from '#data/bonds/add-on-effects.ts';
import { perOperatorGained } from '#data/items/signatures.ts';
import { perEliteFielded } from '#data/strategies/battle-effects.ts';
import { addLayers } from '#sim/battle/tick/layers.ts';
import { unitScope } from '#sim/battle/tick/scope.ts';
import { attackMade, gainLayers, on } from '#sim/effects/index.ts';
import * as fx from '#sim/effects/index.ts';
import { friendAt, holder, reads } from './scenes.ts';

test('layer gains keep to their cap for each bond, and the top bond is the active one with most layers', () => {
  const rules = [
    on(attackMade, gainLayers('own', 4, 10)),
    on(attackMade, fx.atMost(1), gainLayers('top', 3)),
  ];
  const bonds = { almanac: {}, tender: { layers: 50 }, buoy: { tier: 0, layers: 99 } };
  const { player, seconds } = holder(rules, { bonds, ownBonds: ['almanac', 'buoy'] });
  seconds(9);
  expect(player.layerGains).toEqual({ almanac: 10, tender: 3 });
  expect([reads(rules[0]), rules[0].gainsLayers]).toEqual([
    'Adds 4 layers to each of its bonds with each attack, up to 10 layers a battle.',
    true,
  ]);
});

test('a lent trait acts for its borrower, which takes it only once', () => {
  const lender = {
    effects: [fx.lendsTrait('gift', fx.operatorInFront, on(attackMade, gainLayers('own', 1)))],
  };
  const others = [friendAt(9, 4, lender), { ...friendAt(10, 5, lender), dir: 'DOWN' }];
  const { player, seconds } = holder([], { bonds: { almanac: {} }, ownBonds: ['almanac'], others });
  seconds(3);
  expect(player.layerGains).toEqual({ almanac: 3 });
});

test('scaling follows the layers of active bonds as they rise', () => {
  const bonds = { almanac: { layers: 5 }, prism: { layers: 3 }, buoy: { tier: 0, layers: 90 } };
  const { ally, field, player } = holder(
    [fx.passivePerLayers({ atk: 10 }, 3, ['almanac', 'prism', 'buoy'])],
    {
      bonds,
    },
  );
  expect(ally.atk).toBe(120);
  addLayers(field, null, player, 'almanac', 1);
  expect(ally.atk).toBe(130);
});

test('a value can count active layers, elites and the operators gained', () => {
  const bonds = {
    almanac: { layers: 7 },
    rime: { layers: 11 },
    surge: { layers: 4 },
    pyre: { tier: 0, layers: 90 },
  };
  const others = [3, 4].map((col) => ({ ...friendAt(10, col), elite: true }));
  const { ally, player } = holder([], { bonds, others, player: { operatorsGained: 5 } });
  const values = [
    fx.perActiveLayers(2, 3, ['almanac', 'pyre'], 1),
    fx.perActiveLayers(2, 3, 'core'),
    perEliteFielded(7),
    perOperatorGained(10, 3),
    fx.perLayer(20, 0.5),
  ];
  const scope = { ...unitScope(ally), bond: player.bonds.get('surge') };
  expect(values.map((value) => value.read(scope))).toEqual([5, 10, 14, 30, 22]);
});

test('a formula reads as written, or as its value at the given layers', () => {
  const effect = fx.forMembers(fx.passive({ atkPct: fx.perLayer(23, 0.9) }));
  expect([reads(effect), reads(effect, { layers: 10 })]).toEqual([
    'Each member has ATK +23%.',
    'Each member has ATK +32%.',
  ]);
});

test.each([
  ['forMembers', [110, 110, 100, 100]],
  ['forAll', [110, 110, 110, 110]],
  ['forRangedOthers', [100, 100, 110, 100]],
])('%s gives an effect to its operators', (name, atks) => {
  const ranged = { position: 'ranged' };
  const others = [friendAt(10, 3, { ...ranged, bonds: ['rime'] }), friendAt(10, 4, ranged), friendAt(10, 5)];
  const { field, player, operators } = holder([], {
    bonds: { rime: { tier: 0 } },
    ownBonds: ['rime'],
    others,
  });
  const scope = { field, player, unit: null, bond: player.bonds.get('rime'), inSkill: false };
  ({ ...fx, forRangedOthers })[name](fx.passive({ atk: 10 })).install(scope);
  expect(operators.map(({ atk }) => atk)).toEqual(atks);
});
