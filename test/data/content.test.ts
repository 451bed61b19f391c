import { describe, expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { offspringOf } from '#sim/battle/index.ts';
import { PROFESSIONS } from '#sim/content.ts';
import { describeBranch, describeEnemy, describeSkill, describeSkillTiming } from '#sim/effects/cards.ts';
import { describeAll } from '#sim/effects/effect.ts';
import { nameOf } from '#sim/text.ts';
import { dummyEnemy, dummyOperator, scenario } from '#test/fixtures/scenario.ts';
import { throwOnMissingText, word } from '#web/text/wording.ts';

throwOnMissingText();
const all = (records) => [...records.values()];
const operators = all(content.operators);

describe('the records', () => {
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
    expect(all(content.bonds).filter((bond) => reach(bond) < bond.tiers.at(-1).count)).toEqual([]);
  });

  test('every enemy can be met, and every one that is named exists', () => {
    const templates = [
      ...content.waveTemplates,
      ...all(content.leaders).flatMap(({ solo, pair }) => [solo, pair]),
    ];
    const named = [
      ...all(content.waveEntries).flatMap(({ normal, elite, special }) => [normal, elite, special]),
      ...templates.flatMap(({ actions }) => actions.flatMap(({ enemy }) => enemy ?? [])),
    ];
    expect(new Set(named.flatMap((id) => [id, ...offspringOf(content, id)]))).toEqual(
      new Set(content.enemies.keys()),
    );
  });
});

describe('the cards', () => {
  const card = (name, ...lines) => [word(name), ...lines.flat().map((line) => `  ${word(line)}`)].join('\n');
  const heading = (title) => ({ key: 'battle.sentence', params: { clauses: title } });

  const formLines = ({ skills, talents, trait }) => [
    ...skills.flatMap((skill) => [
      nameOf('skill', skill.id),
      ...describeSkillTiming(skill),
      ...describeSkill(skill),
    ]),
    ...describeAll([...talents, ...trait]),
  ];

  const CARDS = {
    operators: ({ id, branch, normal, elite }) =>
      card(
        nameOf('operator', id),
        nameOf('branch', branch.id),
        describeBranch(branch),
        formLines(normal),
        heading('as an elite'),
        formLines(elite),
      ),
    enemies: (enemy) => card(nameOf('enemy', enemy.id), describeEnemy(enemy)),
    bonds: ({ id, tiers }) =>
      card(
        nameOf('bond', id),
        ...tiers.map(({ count, effects }) => [heading(`with ${count}`), ...describeAll(effects)]),
      ),
    items: ({ id, normal, merged }) =>
      card(
        nameOf('item', id),
        describeAll(normal),
        merged ? [heading('merged'), ...describeAll(merged)] : [],
      ),
    strategies: ({ id, effects }) => card(nameOf('strategy', id), describeAll(effects)),
  };

  // The files show a change of wording or of numbers as a player would read it. `npm test -- -u` renews them.
  test.each(Object.keys(CARDS))('the %s read as recorded', async (kind) => {
    await expect(`${all(content[kind]).map(CARDS[kind]).join('\n\n')}\n`).toMatchFileSnapshot(
      `cards/${kind}.txt`,
    );
  });
});

describe('every effect acts', () => {
  const FOES = [
    {
      def: dummyEnemy({ hp: 2500, atk: 330, def: 200, res: 30, speed: 1, attack: {} }),
      count: 25,
      interval: 3,
    },
    {
      def: dummyEnemy({
        hp: 30_000,
        atk: 450,
        def: 300,
        res: 30,
        speed: 0.5,
        reach: 2,
        attack: { targets: 3 },
      }),
      count: 8,
      interval: 9,
    },
    {
      def: dummyEnemy({ hp: 3000, speed: 1, motion: 'fly', reach: 1, attack: { type: 'arts' } }),
      count: 8,
      interval: 9,
    },
  ];
  const FRIEND = { hp: 60_000, atk: 300, def: 100, block: 2, attack: {} };

  /** All the damage and healing of a fight and where it leaves everyone, with a unit on (9,5) between two friends. */
  function outcome(unit, enemies = FOES) {
    const friends = [4, 6].map((col) => ({ def: dummyOperator(FRIEND), at: [9, col] }));
    const scene = scenario({ operators: [{ at: [9, 5], ...unit }, ...friends], enemies });
    const changes = ['damaged', 'heal'].map((hook) =>
      scene.record(hook, ({ amount }) => [scene.field.tick, amount]),
    );
    scene.seconds(90);
    return [changes, [...scene.operators, ...scene.enemies].map(({ hp, x }) => [hp, x])];
  }

  const variant = (operator, hp, form = {}) => ({
    ...operator,
    id: 'variant',
    normal: { ...operator.normal, stats: { ...operator.normal.stats, hp }, ...form },
  });

  test.each(operators.map((operator) => [operator.id, operator]))(
    'the skill of %s changes a fight',
    (_, operator) => {
      expect(outcome({ def: variant(operator, 1e5) })).not.toEqual(
        outcome({ def: variant(operator, 1e5, { skills: [] }) }),
      );
    },
  );

  const worn = all(content.items).filter(({ consumable }) => !consumable);
  test.each(worn.map(({ id }) => id))('%s changes a fight', (id) => {
    const def = variant(content.operators.get('spindrift'), 2500);
    expect(outcome({ def, items: [id] })).not.toEqual(outcome({ def }));
  });

  // Leaders and their parts need a pool, and have tests of their own.
  const gifted = all(content.enemies).filter(
    ({ id, abilities, rank }) => abilities.length > 0 && rank !== 'leader' && !id.endsWith('-winch'),
  );
  test.each(gifted.map((enemy) => [enemy.id, enemy]))('the abilities of %s change a fight', (_, enemy) => {
    const fight = (def) => outcome({ def: 'spindrift', elite: true }, [{ def, count: 12, interval: 0.5 }]);
    expect(fight(enemy)).not.toEqual(fight({ ...enemy, id: 'plain', abilities: [] }));
  });
});
