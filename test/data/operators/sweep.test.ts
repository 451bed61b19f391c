import { expect, test } from 'vitest';
import { operators } from '#data/operators/index.ts';
import { summons } from '#data/summons/index.ts';
import * as fx from '#sim/effects/index.ts';
import { deedsOf } from '#test/data/deeds.ts';
import { dummyOperator } from '#test/fixtures/scenario.ts';
import { idleAmong } from './trial.ts';

/** A label, and the list without that effect. */
const withoutEach = (label, effects) =>
  effects.flatMap(({ phase }, index) =>
    phase === 'battle' ? [[`${label} ${index + 1}`, effects.toSpliced(index, 1)]] : [],
  );

/** The skill still charges, casts and lasts, so that its SP alone cannot make the difference. */
function bluntedSkills(skill) {
  const { id, mods, attack, effects } = skill;
  const changesAttack = attack !== 'none' && Object.keys(attack).length > 0;
  return [
    ...(Object.keys(mods).length > 0 ? [[`${id}: modifiers`, { mods: {} }]] : []),
    ...(changesAttack ? [[`${id}: attack`, { attack: {} }]] : []),
    ...(skill.range ? [[`${id}: range`, { range: null, trigger: sameCue(skill) }]] : []),
    ...withoutEach(`${id}: effect`, effects).map(([label, rest]) => [label, { effects: rest }]),
  ].map(([label, changes]) => [label, { ...skill, ...changes }]);
}

const sameCue = ({ trigger, range }) =>
  trigger.on === 'activeRange' ? { on: 'areaTarget', area: range } : trigger;

const withEachSkill = (form) => form.skills.map((skill) => ({ ...form, skills: [skill] }));

const underAnySkill = (forms, changes) => forms.map((form) => [form, { ...form, ...changes }]);

function formTrials(form) {
  const forms = withEachSkill(form);
  const lacking = (list) =>
    withoutEach(list, form[list]).map(([label, rest]) => [label, underAnySkill(forms, { [list]: rest })]);
  return [
    ...forms.flatMap((whole) =>
      bluntedSkills(whole.skills[0]).map(([label, skill]) => [
        label,
        [[whole, { ...whole, skills: [skill] }]],
      ]),
    ),
    ...lacking('talents'),
    ...lacking('trait'),
  ];
}

/** The module keeps its HP, ATK, DEF and ASPD, so that only its rider can make the difference. */
function moduleTrials(elite, module) {
  const forms = withEachSkill({ ...elite, modules: [module] });
  const fitted = (changes) => underAnySkill(forms, { modules: [{ ...module, ...changes }] });
  const stats = { ...module.stats, block: 0, cost: 0, redeploy: 0 };
  return [
    [module.id, fitted({ stats, effects: [], branchEffects: undefined, attack: undefined })],
    ...(module.talent ? [[`${module.id}: talent`, fitted({ talent: undefined })]] : []),
  ];
}

/** Each action of a rule that has several. */
function deedTrials(form) {
  const forms = withEachSkill(form);
  const trials = (label, effects, wholes) =>
    effects.flatMap((effect, index) =>
      deedsOf(effect).map((mutedDeed, place) => [
        `${label} ${index + 1}: action ${place + 1}`,
        underAnySkill(wholes, { mutedDeed }),
      ]),
    );
  return [
    ...forms.flatMap((whole) => trials(`${whole.skills[0].id}: effect`, whole.skills[0].effects, [whole])),
    ...trials('talents', form.talents, forms),
    ...trials('trait', form.trait, forms),
  ];
}

const eliteTrials = (elite) => [
  ...formTrials({ ...elite, modules: [] }).map(([label, pairs]) => [`elite ${label}`, pairs]),
  ...elite.modules.flatMap((module) => moduleTrials(elite, module)),
];

test.each(operators.map((operator) => [operator.id, operator]))(
  'each part of every skill, talent, battle trait and module of %s changes a fight, in both forms',
  (_, operator) => {
    const { normal, elite } = operator;
    expect(normal.skills.filter((skill) => bluntedSkills(skill).length === 0)).toEqual([]);
    expect(
      idleAmong(operator, [...formTrials(normal), ...deedTrials(normal), ...eliteTrials(elite)]),
    ).toEqual([]);
  },
);

test.each(summons.map((summon) => [summon.id, summon]))(
  'the attack and each effect of the summon %s change a fight',
  (_, summon) => {
    const owner = dummyOperator({ hp: 2000, atk: 500, def: 200, attack: {} });
    const bringing = (changes) => ({
      ...owner.normal,
      talents: [fx.on(fx.every(10), fx.deployPlacedSummon({ ...summon, ...changes }))],
    });
    const whole = bringing({});
    const trials = [
      ...(summon.attack ? [['attack', { attack: null }]] : []),
      ...withoutEach('effect', summon.effects).map(([label, effects]) => [label, { effects }]),
      ...(summon.skill ? bluntedSkills(summon.skill) : []).map(([label, skill]) => [label, { skill }]),
    ].map(([label, changes]) => [label, [[whole, bringing(changes)]]]);
    expect([trials.length > 0, idleAmong(owner, trials)]).toEqual([true, []]);
  },
);

test('an effect that changes nothing is found out, though it draws a number', () => {
  const owner = dummyOperator({
    attack: {},
    effects: [fx.deals(1, fx.chance(50)), fx.deals(2, fx.chance(50))],
  });
  const skill = fx.defineSkill('duration', { id: 'skill', sp: [0, 5], seconds: 5, mods: { atkPct: 10 } });
  expect(idleAmong(owner, formTrials({ ...owner.normal, skills: [skill] }))).toEqual(['talents 1']);
});
