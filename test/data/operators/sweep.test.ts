import { expect, test } from 'vitest';
import { operators } from '#data/operators/index.ts';
import { passive } from '#sim/effects/battle/index.ts';
import { differs } from './trial.ts';

const withoutEach = (label, effects, put) =>
  effects.flatMap((effect, index) =>
    effect.phase === 'battle' ? [[`${label} ${index + 1}`, put(effects.toSpliced(index, 1))]] : [],
  );

/** The skill still charges, casts and lasts, so that its SP alone cannot make the difference. */
function skillTrials(form, skill) {
  const using = (changes) => [
    [
      { ...form, skills: [skill] },
      { ...form, skills: [{ ...skill, ...changes }] },
    ],
  ];
  const changesAttack = skill.attack !== 'none' && Object.keys(skill.attack).length > 0;
  return [
    [skill.id, using({ mods: {}, range: null, attack: {}, effects: [] })],
    ...(Object.keys(skill.mods).length > 0 ? [[`${skill.id}: modifiers`, using({ mods: {} })]] : []),
    ...(changesAttack ? [[`${skill.id}: attack`, using({ attack: {} })]] : []),
    ...withoutEach(`${skill.id}: effect`, skill.effects, (effects) => using({ effects })),
  ];
}

const underAnySkill = (form, changes) =>
  form.skills.map((skill) => [
    { ...form, skills: [skill] },
    { ...form, skills: [skill], ...changes },
  ]);

/** The module keeps its HP, ATK, DEF and ASPD, so that only its rider can make the difference. */
function moduleTrials(elite, module) {
  const fitted = (changes) =>
    underAnySkill({ ...elite, modules: [module] }, { modules: [{ ...module, ...changes }] });
  const stats = { ...module.stats, block: 0, cost: 0, redeploy: 0 };
  return [
    [module.id, fitted({ stats, effects: [], branchEffects: undefined, attack: undefined })],
    ...(module.talent ? [[`${module.id}: talent`, fitted({ talent: undefined })]] : []),
  ];
}

const trialsOf = ({ normal, elite }) => [
  ...normal.skills.flatMap((skill) => skillTrials(normal, skill)),
  ...withoutEach('talent', normal.talents, (talents) => underAnySkill(normal, { talents })),
  ...withoutEach('trait', normal.trait, (trait) => underAnySkill(normal, { trait })),
  ...elite.modules.flatMap((module) => moduleTrials(elite, module)),
];

test.each(operators.map((operator) => [operator.id, operator]))(
  'every skill, talent, battle trait and module of %s changes a fight',
  (_, operator) => {
    const idle = trialsOf(operator).filter(([, pairs]) => !differs(operator, pairs));
    expect(idle.map(([label]) => label)).toEqual([]);
  },
);

test('an effect that does nothing is found out', () => {
  const [operator] = operators;
  const { normal } = operator;
  const padded = { ...normal, talents: [...normal.talents, passive({ atkPct: 0 })] };
  expect(differs(operator, [[padded, normal]])).toBe(false);
});
