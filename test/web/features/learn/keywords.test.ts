import { afterEach, expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { describeSkillTiming } from '#sim/effects/cards.ts';
import { nameOf, text, type Text, type TextParam } from '#sim/text.ts';
import { entriesOf } from '#web/features/codex/entries.ts';
import { meaningOf, TERMS, titleOf, type Keyword } from '#web/features/learn/keywords/glossary.ts';
import { splitAtKeywords } from '#web/features/learn/keywords/split.ts';
import { pagesOf } from '#web/features/learn/manual/pages.ts';
import { LANGUAGES } from '#web/lib/text/locale-files.ts';
import { switchLanguage, throwOnMissingText } from '#web/lib/text/translator.ts';
import { promises } from '#web/lib/text/durations.ts';
import { t, word, wordSentences } from '#web/lib/text/wording.ts';

throwOnMissingText();
afterEach(() => switchLanguage('en'));

const labelOf = ({ kind, id }: Keyword): string => `${kind}.${id}`;
const marked = (source: Text): string =>
  splitAtKeywords(source)
    .map(({ words, keyword }) => (keyword ? `[${words}|${labelOf(keyword)}]` : words))
    .join('');
const plain = (words: string): Text => text('language.sentences', { first: words, rest: '' });

function namesIn(param: TextParam): string[] {
  if (typeof param !== 'object') return [];
  if (Array.isArray(param)) return param.flatMap(namesIn);
  const name = /^name\.((?:status|element|bond|item|summon)\..+)/.exec(param.key)?.[1];
  return name ? [name] : Object.values(param.params ?? {}).flatMap(namesIn);
}

test('the longer keyword wins, and a part of a word is none', () => {
  expect(marked(plain('Arts Fragile, DEF Down and DEF, towards a ward.')).trim()).toBe(
    '[Arts Fragile|status.artsFragile], [DEF Down|status.defDown] and [DEF|term.def], towards a [ward|term.ward].',
  );
});

test('a bond is a keyword only where the rule names it', () => {
  expect(marked(text('language.sentences', { first: nameOf('bond', 'pyre'), rest: 'Rime' }))).toBe(
    '[Pyre|bond.pyre] Rime',
  );
});

test('Chinese keywords need no spaces, and the taunt level is not the status', async () => {
  await switchLanguage('zh-Hans');
  expect(marked(plain('嘲讽等级+1并获得嘲讽'))).toBe('[嘲讽等级|term.tauntLevel]+1并获得[嘲讽|status.taunt]');
});

test("a status is explained from the battle's own table", () => {
  expect(wordSentences(meaningOf(content, { kind: 'status', id: 'cold' }))).toBe(
    'ASPD −30. A second Cold turns into Freeze.',
  );
});

test.each(LANGUAGES)(
  'in %s, every name and term in the rules is marked and explained, and no word is lost',
  async (language) => {
    await switchLanguage(language);
    const timings = [...content.operators.values()].flatMap(({ normal }) =>
      normal.skills.flatMap(describeSkillTiming),
    );
    const found = new Map<string, Keyword>();
    const faults = [
      ...entriesOf(content).flatMap((entry) => entry.rules()),
      ...timings,
      text('battle.tile.goal'),
    ].flatMap((source) => {
      const runs = splitAtKeywords(source);
      const keywords = runs.flatMap(({ keyword }) => keyword ?? []);
      for (const keyword of keywords) found.set(labelOf(keyword), keyword);
      const missed = namesIn(source).filter((name) => !keywords.map(labelOf).includes(name));
      const whole = word(source);
      return missed.length > 0 || runs.map(({ words }) => words).join('') !== whole
        ? [`${missed}: ${whole}`]
        : [];
    });
    expect(faults).toEqual([]);
    expect(TERMS.filter((id) => !found.has(`term.${id}`))).toEqual([]);
    const unexplained = [...found.values()].filter(
      (keyword) => !word(titleOf(keyword)) || !wordSentences(meaningOf(content, keyword)),
    );
    expect(unexplained).toEqual([]);
  },
);

test('how-to-play has its eleven pages, with words for every topic and caption', () => {
  const pages = pagesOf(content);
  expect(pages.map(({ id }) => t(`learn.manual.page.${id}`))).toEqual([
    'A round',
    'Funds',
    'Merging',
    'Placing',
    'Bonds',
    'Items',
    'Contingency',
    'Unite',
    'Leaders',
    'Breaks',
    'Controls',
  ]);
  const texts = pages.flatMap(({ topics, picture }) => [
    ...topics.flatMap((topic) =>
      ['title', 'body'].map((part) => text(`learn.manual.topic.${topic}.${part}`)),
    ),
    ...(Array.isArray(picture) ? picture.map(({ label }) => label) : []),
  ]);
  expect(() => texts.forEach(({ key, params }) => t(key, { ...promises(), ...params }))).not.toThrow();
});
