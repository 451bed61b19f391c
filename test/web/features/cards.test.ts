import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { catalog, lookup } from '#sim/content.ts';
import { passive } from '#sim/effects/index.ts';
import { bondMembers } from '#web/features/match/cards/parts/bond-members.ts';
import { operatorParts } from '#web/features/match/cards/parts/operator-parts.ts';

const whistler = lookup(content.operators, 'whistler');
const only = (...operators) => ({ ...content, operators: catalog(operators) });
const ids = (records) => records.map(({ id }) => id);

test("a bond's card lists the shop's operators, and others only for a player who has them", () => {
  const [bond] = whistler.bonds;
  const others = ['reserve', 'prototype', 'offShop', 'standIn'].map((source) => ({
    ...whistler,
    id: source,
    source,
  }));
  const roster = only(whistler, ...others);
  expect(ids(bondMembers(roster, bond))).toEqual(['whistler']);
  expect(ids(bondMembers(roster, bond, ['reserve']))).toEqual(['whistler', 'reserve']);
});

test("an operator's card lists the chosen skill and module, its talents as the module leaves them, and its summon", () => {
  const [own, improved, rider] = [1, 2, 3].map((atkPct) => passive({ atkPct }));
  const modules = [
    { id: 'plain', stats: {}, effects: [] },
    { id: 'fine', stats: {}, effects: [rider], talent: { index: 0, effect: improved } },
  ];
  const { skills, talents } = whistler.elite;
  const roster = only({ ...whistler, elite: { ...whistler.elite, modules, talents: [own, ...talents] } });
  const choice = { id: 'whistler', golden: true, skillIndex: 1, moduleId: 'fine' };
  const parts = operatorParts(roster, choice);
  expect([parts.skills, ids(parts.modules), parts.talents]).toEqual([
    [skills[1]],
    ['fine'],
    [improved, ...talents],
  ]);
  expect(ids(parts.placeables.map(({ summon }) => summon))).toEqual(['wolf-pack']);

  const all = operatorParts(roster, choice, true);
  expect([all.skills, ids(all.modules)]).toEqual([skills, ['plain', 'fine']]);
});
