import { describe, expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { summons } from '#data/summons/index.ts';
import { isInShop, PROFESSIONS } from '#sim/content.ts';
import { describeSkill, describeSkillTiming } from '#sim/effects/cards.ts';
import { describeAll } from '#sim/effects/effect.ts';
import { loadoutOf } from '#sim/loadout.ts';
import { nameOf } from '#sim/text.ts';
import { throwOnMissingText } from '#web/lib/text/translator.ts';
import { word } from '#web/lib/text/wording.ts';
import { ARCHETYPES } from './archetypes.ts';

throwOnMissingText();

const operators = [...content.operators.values()];
const shop = operators.filter(isInShop);
const from = (source) => operators.filter((operator) => operator.source === source);
const idsOf = (records) => records.map(({ id }) => id);
const byTier = (some) =>
  [1, 2, 3, 4, 5, 6].map((tier) => some.filter((each) => each.tier === tier).length).join(' ');

const worded = (lines) => lines.map(word).join(' ');
const skillCard = (skill) => worded([...describeSkillTiming(skill), ...describeSkill(skill)]);
const withoutNumbers = (card) => card.replaceAll(/\d[\d.,]*/g, '#');
const kits = new Map(
  operators.map(({ id, normal }) => [
    id,
    [...normal.skills.map(skillCard), worded(describeAll(normal.talents))].join(' '),
  ]),
);
const holdersOf = (words) => idsOf(shop).filter((id) => words.test(kits.get(id)));

/** The groups of records that share a key. */
const alike = (records, keyOf) =>
  [...Map.groupBy(records, keyOf).values()].filter((group) => group.length > 1).map(idsOf);

describe('the shop', () => {
  test('has 112 operators, spread over the tiers by profession', () => {
    const of = (profession) => byTier(shop.filter(({ branch }) => branch.profession === profession));
    expect([shop.length, byTier(shop)]).toEqual([112, '16 17 19 22 19 19']);
    expect(Object.fromEntries(PROFESSIONS.map((profession) => [profession, of(profession)]))).toEqual({
      ...{ vanguard: '2 0 2 3 1 1', guard: '2 3 3 2 6 5', defender: '4 3 3 3 2 1', sniper: '3 1 5 2 0 2' },
      ...{ caster: '3 1 3 4 4 3', medic: '1 4 0 2 2 3', supporter: '1 1 2 3 2 3', specialist: '0 4 1 3 2 1' },
    });
  });

  test('gives each bond its members by tier', () => {
    const of = (id) => byTier(shop.filter(({ bonds }) => bonds.includes(id)));
    expect(Object.fromEntries([...content.bonds.keys()].map((id) => [id, of(id)]))).toEqual({
      ...{ pyre: '1 1 2 1 3 2', surge: '1 2 2 2 1 2', foundry: '1 2 1 2 2 2', rime: '1 1 3 2 1 2' },
      ...{
        broadside: '1 1 2 2 1 3',
        leviathan: '1 1 2 2 2 1',
        fogbank: '2 1 2 2 2 1',
        muster: '1 2 2 2 1 2',
      },
      ...{
        spyglass: '2 1 1 3 1 4',
        rekindle: '2 2 2 1 3 2',
        shanty: '1 2 3 3 1 1',
        witchlight: '1 1 1 2 2 2',
      },
      ...{ seawall: '2 3 2 1 1 1', tender: '2 1 1 2 0 2', almanac: '0 1 2 2 2 1', flotsam: '0 1 2 1 3 1' },
      ...{ charter: '0 1 1 0 2 0', sortie: '1 1 2 2 1 2', buoy: '1 1 1 1 2 1', prism: '0 0 0 0 0 1' },
      ...{ militia: '0 1 1 1 1 1', hermit: '1 1 1 2 1 0', veteran: '0 0 0 0 0 0' },
    });
    expect(new Set(operators.flatMap(({ bonds }) => bonds)).difference(content.bonds)).toEqual(new Set());
    expect(new Set(shop.map(({ bonds }) => bonds.length))).toEqual(new Set([1, 2, 3]));
  });

  test('has 303 skills: two each in tiers I and II and three above, with a trait and a talent or more', () => {
    const isWhole = (tier, { skills, talents, trait }) =>
      skills.length === (tier > 2 ? 3 : 2) && talents.length >= (tier > 2 ? 2 : 1) && trait.length > 0;
    const lacking = shop.filter(({ tier, normal, elite }) => !isWhole(tier, normal) || !isWhole(tier, elite));
    expect([idsOf(lacking), shop.flatMap(({ normal }) => normal.skills).length]).toEqual([[], 303]);
  });

  test('has a skill of each of the 45 archetypes', () => {
    const skills = new Map(shop.flatMap(({ normal }) => normal.skills.map((skill) => [skill.id, skill])));
    const missing = ARCHETYPES.filter(([, id, words]) => !skillCard(skills.get(id)).includes(words));
    expect([new Set(ARCHETYPES.map(([, id]) => id)).size, missing]).toEqual([45, []]);
  });

  test('has operators that cleanse, dispel, bring countdown summons and hold a magazine', () => {
    expect(holdersOf(/cleanse/i)).toEqual(['quinine', 'lazaret', 'ramrod', 'matron']);
    expect(holdersOf(/dispel/i)).toEqual(['skua', 'brimstone', 'notary', 'privateer']);
    expect(holdersOf(/Cannot be hurt or healed/)).toEqual([
      'lazaret',
      'hornpipe',
      'jonah',
      'wrecker',
      'lamplighter',
    ]);
    const gunners = shop.filter(({ normal }) => normal.skills.some(({ kind }) => kind === 'ammo'));
    expect(byTier(gunners)).toBe('2 1 6 4 2 4');
  });
});

describe('every operator', () => {
  test('has skills with ids of their own, the same in both forms', () => {
    expect(
      alike(
        operators.flatMap(({ normal }) => normal.skills),
        ({ id }) => id,
      ),
    ).toEqual([]);
    const skillIds = (form) => operators.map((operator) => idsOf(operator[form].skills));
    expect(skillIds('elite')).toEqual(skillIds('normal'));
  });

  test('differs from the others by more than names and numbers', () => {
    expect(alike(operators, ({ id }) => withoutNumbers(kits.get(id)))).toEqual([]);
    const skills = shop.flatMap(({ branch, normal }) =>
      normal.skills.map((skill) => ({
        id: skill.id,
        play: `${branch.id} ${withoutNumbers(skillCard(skill))}`,
      })),
    );
    expect(alike(skills, ({ play }) => play)).toEqual([]);
  });

  test('as an elite has 1.4 times the HP and ATK and 1.2 the DEF, its first module included', () => {
    const wrong = operators.filter(({ id, normal: { stats }, elite }) => {
      const choice = { id, golden: true, skillIndex: 0, moduleId: elite.modules[0]?.id };
      const { hp, atk, def } = loadoutOf(content, choice).stats;
      return `${[hp, atk, def]}` !== `${[stats.hp * 1.4, stats.atk * 1.4, stats.def * 1.2].map(Math.round)}`;
    });
    expect(idsOf(wrong)).toEqual([]);
  });

  test('as an elite has other numbers in each skill, and in its first talent, as it has at low potential', () => {
    const unchanged = operators.flatMap(({ id, normal, elite }) => {
      const talents = [normal.talents[0], elite.talents[0], normal.potentials[3].talent.effect];
      return [
        ...idsOf(normal.skills.filter((skill, index) => skillCard(skill) === skillCard(elite.skills[index]))),
        ...(new Set(describeAll(talents).map(word)).size < 3 ? [id] : []),
      ];
    });
    expect(unchanged).toEqual([]);
  });

  test('in the shop has one or two modules as an elite, which improve a talent in tier VI alone', () => {
    const wrong = shop.filter(
      ({ tier, normal, elite: { modules } }) =>
        normal.modules.length > 0 ||
        ![1, 2].includes(modules.length) ||
        modules.some(({ talent }) => (talent !== undefined) !== (tier === 6)),
    );
    expect(idsOf(wrong)).toEqual([]);
  });

  test('costs DP and time to redeploy, whatever its module', () => {
    const free = operators.filter(({ id, elite }) =>
      elite.modules.some(({ id: moduleId }) => {
        const { cost, redeploy } = loadoutOf(content, { id, golden: true, skillIndex: 0, moduleId }).stats;
        return cost <= 0 || redeploy <= 0;
      }),
    );
    expect(idsOf(free)).toEqual([]);
  });
});

describe('outside the shop', () => {
  test('there are 9 reserves and 4 prototypes, without traits, and one operator that a strategy grants', () => {
    expect(['reserve', 'prototype', 'offShop'].map((source) => from(source).length)).toEqual([9, 4, 1]);
    const custom = [...from('reserve'), ...from('prototype')];
    expect(custom.flatMap(({ normal, elite }) => [...normal.trait, ...elite.trait])).toEqual([]);
  });

  test('every core bond has a reserve', () => {
    const cores = idsOf([...content.bonds.values()].filter(({ kind }) => kind === 'core'));
    expect(new Set(from('reserve').flatMap(({ bonds }) => bonds))).toEqual(new Set([...cores, 'militia']));
  });

  test('each stand-in is used, and is of the profession of those that it stands in for', () => {
    const droppable = operators.filter(({ standIn }) => standIn);
    expect(new Set(droppable.map(({ standIn }) => standIn))).toEqual(new Set(idsOf(from('standIn'))));
    const unlike = droppable.filter(
      ({ standIn, branch }) => content.operators.get(standIn).branch.profession !== branch.profession,
    );
    expect(idsOf(unlike)).toEqual([]);
  });

  test('each of the 21 summons is brought by an operator, but for the two field medics', () => {
    const cards = [...kits.values()].join(' ');
    const unused = idsOf(summons).filter(
      (id) => !cards.includes(`The ${word(nameOf('summon', id))} card reads`),
    );
    expect([summons.length, unused]).toEqual([21, ['orderly', 'surgeon']]);
  });
});
