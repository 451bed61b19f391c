import { afterEach, expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { lookup } from '#sim/content.ts';
import { aura, describeAll, forAll, is, allOperators, type Reading } from '#sim/effects/index.ts';
import type { Text } from '#sim/text.ts';
import { everyRule } from '#test/fixtures/every-card.ts';
import { LANGUAGE_RULES } from '#test/fixtures/language-rules.ts';
import { scenario, dummyOperator } from '#test/fixtures/scenario.ts';
import { meaningOf } from '#web/features/learn/keywords/glossary.ts';
import { splitAtKeywords } from '#web/features/learn/keywords/split.ts';
import { bondProgress } from '#web/features/match/cards/parts/bond-progress.ts';
import { LANGUAGES } from '#web/lib/text/locale-files.ts';
import { switchLanguage, throwOnMissingText } from '#web/lib/text/translator.ts';
import { t, word, wordSentences } from '#web/lib/text/wording.ts';

throwOnMissingText();
afterEach(() => switchLanguage('en'));

const bondRule = (id: string, index: number, reading: Reading): Text =>
  describeAll(lookup(content.bonds, id).tiers[0]!.effects, reading)[index]!;
const traitOf = (id: string, reading: Reading): Text =>
  describeAll(lookup(content.operators, id).normal.trait, reading)[0]!;
const active = (bondId: string, layers: number, isCore = true) => ({ bondId, layers, isCore });

/** Each number that has a formula behind it, with that formula. */
const formulasIn = (rule: Text): string[][] =>
  splitAtKeywords(rule).flatMap(({ words, keyword }) =>
    keyword?.kind === 'formula' ? [[words, wordSentences(meaningOf(content, keyword))]] : [],
  );

test('a rule says its effect first, with the value at the present layers and the formula apart', async () => {
  const rule = bondRule('rekindle', 1, { layers: 60 });
  expect(word(rule)).toBe(
    'Each of your operators gains 15 SP when its skill ends (41% chance). Needs 40 layers.',
  );
  expect(formulasIn(rule)).toEqual([['41', '20, plus 0.35 for each layer. With 60 layers, that is 41.']]);
  await switchLanguage('zh-Hans');
  expect(word(rule)).toBe('每名己方队员：技能结束时，有41%概率获得15点能量。需达到40层。');
  expect(formulasIn(rule)).toEqual([['41', '基础为20，每层加0.35。60层时为41。']]);
});

test('outside a match, a rule is read at the fewest layers with which it works', () => {
  expect([0, 1].map((index) => formulasIn(bondRule('rekindle', index, {}))[0]![0])).toEqual(['20', '34']);
});

test('each grown number has its own formula, even where two are equal', () => {
  expect(formulasIn(bondRule('fogbank', 0, { layers: 17.5 }))).toEqual([
    ['39', '25, plus 0.8 for each layer. With 17.5 layers, that is 39.'],
    ['39', '32, plus 0.4 for each layer. With 17.5 layers, that is 39.'],
  ]);
});

test("a trait gives its rate until its owner's layers give it something, and then the battle's total", () => {
  expect(word(traitOf('dogwatch', { activeBonds: [active('fogbank', 2), active('pyre', 90)] }))).toBe(
    'ASPD +1 for every 3 active layers of Fogbank.',
  );
  const rule = traitOf('dogwatch', { activeBonds: [active('fogbank', 38)] });
  expect(word(rule)).toBe('ASPD +12 from the active layers of Fogbank.');
  expect(formulasIn(rule)).toEqual([
    ['12', '1 for every 3 active layers of Fogbank. With 38 layers, that is 12.'],
  ]);
  const effects = lookup(content.operators, 'dogwatch').normal.trait;
  const { operators } = scenario({
    operators: [{ def: dummyOperator({ effects }), at: [9, 5] }],
    bonds: { fogbank: { layers: 38 } },
  });
  expect(operators[0].totals.aspd).toBe(12);
});

test('a trait that counts core bonds leaves out the others', () => {
  const activeBonds = [active('pyre', 10), active('rime', 11), active('buoy', 50, false)];
  expect(word(traitOf('swordfish', { activeBonds }))).toBe('ATK +7% from the active layers of core bonds.');
});

test('an effect whose wording has no place for its holders names them after it', () => {
  expect(
    describeAll([forAll(is('refusesHeals')), forAll(aura(allOperators, { aspd: 5 }))]).map(word),
  ).toEqual([
    'Cannot be healed by others. This holds for each of your operators.',
    'All your operators have ASPD +5. This holds for each of your operators.',
  ]);
});

test.each([...LANGUAGE_RULES.keys()])('no card in %s has a known kind of clumsiness', async (language) => {
  await switchLanguage(language);
  const rules = everyRule().map(word);
  const faults = LANGUAGE_RULES.get(language)!.cardFaults;
  expect(faults.filter(([, pattern, sample]) => !pattern.test(sample))).toEqual([]);
  expect(
    faults.flatMap(([kind, pattern]) =>
      rules.filter((rule) => pattern.test(rule)).map((rule) => `${kind}: ${rule}`),
    ),
  ).toEqual([]);
});

test.each(LANGUAGES)(
  'in %s, each operator has a role line of its own, with no figure in it',
  async (language) => {
    await switchLanguage(language);
    const lines = [...content.operators.keys()].map((id) => t(`role.${id}`));
    expect(new Set(lines).size).toBe(content.operators.size);
    expect(lines.filter((line) => /\d/.test(line) || line.length > 90)).toEqual([]);
  },
);

test.each([
  ['short of a tier counts towards it', 1, [2, 3], false, '1/2'],
  ['between tiers counts towards the next', 2, [2, 3], true, '2/3'],
  ['past its top tier shows the top tier', 3, [2], true, '2/2'],
  ['that too many members switched off shows them', 2, [1], false, '2/1'],
])('a bond %s', (_, count, thresholds, isActive, shown) => {
  const { members, next } = bondProgress(count, thresholds, isActive);
  expect(`${members}/${next}`).toBe(shown);
});
