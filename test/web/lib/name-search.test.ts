import { afterEach, expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { entriesOf } from '#web/features/codex/entries.ts';
import { nameOfEntry, search } from '#web/features/codex/search.ts';
import { LANGUAGES } from '#web/lib/text/locale-files.ts';
import { nameHolds, plain, plainNames } from '#web/lib/text/name-search.ts';
import { switchLanguage } from '#web/lib/text/translator.ts';

afterEach(() => switchLanguage('en'));

const entries = entriesOf(content);

test.each(LANGUAGES)('in %s, every entry of the Codex answers to its English name', async (language) => {
  const english = entries.map((entry) => plain(nameOfEntry(entry)));
  await switchLanguage(language);
  expect(entries.map(({ kind, id }) => plainNames(kind, id).at(-1))).toEqual(english);
  expect(search(entries, 'ＢＬＡＣＫ álbatross')[0]!.id).toBe('black-albatross');
});

test('a search of names takes any part of the name on screen or of the English one', async () => {
  await switchLanguage('zh-Hans');
  expect(['烽', 'YRE', 'rime'].map((query) => nameHolds('bond', 'pyre', query))).toEqual([true, true, false]);
});

test.each([
  ['Cañón', 'canon'],
  ['ｱﾎｳﾄﾞﾘ', 'アホウドリ'],
  ['あほうどり', 'アホウドリ'],
])('a search reads %s as %s', (typed, name) => {
  expect(plain(typed)).toBe(plain(name));
});
