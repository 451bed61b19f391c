import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { PROFESSIONS } from '#sim/content.ts';
import { describeBranch, describeSkill, describeSkillTiming } from '#sim/effects/cards.ts';
import { describeAll } from '#sim/effects/effect.ts';
import { nameOf } from '#sim/text.ts';
import { card, expectCards, heading } from '#test/fixtures/cards.ts';
import { outcome, variant } from '#test/fixtures/sweep.ts';

const operators = [...content.operators.values()];

test('every tier and profession has an operator, each with a skill and a trait in both forms', () => {
  expect(new Set(operators.map(({ tier }) => tier))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  expect(new Set(operators.map(({ branch }) => branch.profession))).toEqual(new Set(PROFESSIONS));
  const incomplete = operators.filter(({ normal, elite }) =>
    [normal, elite].some((form) => !form.skills[0] || !form.trait[0]),
  );
  expect(incomplete.map(({ id }) => id)).toEqual([]);
});

test('every bond that an operator names exists, and every threshold can be reached', () => {
  expect(operators.flatMap(({ bonds }) => bonds).filter((id) => !content.bonds.has(id))).toEqual([]);
  const reach = ({ id, kind }) =>
    operators.filter(({ bonds }) => bonds.includes(id)).length + (kind === 'core' ? 1 : 0);
  expect([...content.bonds.values()].filter((bond) => reach(bond) < bond.tiers.at(-1).count)).toEqual([]);
});

const formLines = ({ skills, talents, trait }) => [
  ...skills.flatMap((skill) => [
    nameOf('skill', skill.id),
    ...describeSkillTiming(skill),
    ...describeSkill(skill),
  ]),
  ...describeAll([...talents, ...trait]),
];

test('the operators read as recorded', () =>
  expectCards(
    'operators',
    operators.map(({ id, branch, normal, elite }) =>
      card(
        nameOf('operator', id),
        nameOf('branch', branch.id),
        describeBranch(branch),
        formLines(normal),
        heading('as an elite'),
        formLines(elite),
      ),
    ),
  ));

test.each(operators.map((operator) => [operator.id, operator]))(
  'the skill of %s changes a fight',
  (_, operator) => {
    expect(outcome({ def: variant(operator, 1e5) })).not.toEqual(
      outcome({ def: variant(operator, 1e5, { skills: [] }) }),
    );
  },
);
