import { test } from 'vitest';
import { content } from '#data/index.ts';
import { describeBranch, describeModule, describeSkill, describeSkillTiming } from '#sim/effects/cards.ts';
import { describeAll } from '#sim/effects/effect.ts';
import { nameOf } from '#sim/text.ts';
import { card, expectCards, heading } from '#test/fixtures/cards.ts';

const formLines = ({ skills, talents, trait, modules = [] }) => [
  ...skills.flatMap((skill) => [
    nameOf('skill', skill.id),
    ...describeSkillTiming(skill),
    ...describeSkill(skill),
  ]),
  heading('talents and trait'),
  ...describeAll([...talents, ...trait]),
  ...modules.flatMap((module) => [nameOf('module', module.id), ...describeModule(module)]),
];

test('the operators read as recorded', () =>
  expectCards(
    'operators',
    [...content.operators.values()].map(({ id, branch, normal, elite }) =>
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
