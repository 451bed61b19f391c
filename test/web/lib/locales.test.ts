import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { closestLanguage, LANGUAGES } from '#web/lib/text/locale-files.ts';

const PLURAL_ENDING = /_(zero|one|two|few|many|other)$/;

interface Phrase {
  /** With its file, and without a plural ending. */
  key: string;
  plural: string | undefined;
  template: string;
}

function flatten(node: object, prefix: string): Phrase[] {
  return Object.entries(node).flatMap(([name, child]: [string, object | string]) =>
    typeof child === 'string'
      ? {
          key: prefix + name.replace(PLURAL_ENDING, ''),
          plural: PLURAL_ENDING.exec(name)?.[1],
          template: child,
        }
      : flatten(child, `${prefix}${name}.`),
  );
}

const phrasesOf = (language: string): Phrase[] =>
  globSync(`data/locales/${language}/*.json`)
    .flatMap((path) => flatten(JSON.parse(readFileSync(path, 'utf8')), `${basename(path)}: `))
    .filter(({ template }) => template.trim());

/** A form for one exact number need not show it. */
function placeholdersOf({ template }: Phrase, implied: boolean): string {
  const names = [...template.matchAll(/\{\{\s*(\w+)/g)].map(([, name]) => name);
  return [...new Set(names)]
    .filter((name) => !(implied && name === 'count'))
    .sort()
    .join(', ');
}

const locales = new Map(LANGUAGES.map((language) => [language, phrasesOf(language)]));
const english = locales.get('en')!;
const everyPhrase = [...locales.values()].flat();

test.each(LANGUAGES)('%s has every key that another language has, in the same file', (language) => {
  const own = new Set(locales.get(language)!.map(({ key }) => key));
  const missing = new Map(
    everyPhrase.filter(({ key }) => !own.has(key)).map(({ key, template }) => [key, template]),
  );
  const list = [...missing].map(([key, template]) => `${key} = ${template}`).join('\n');
  expect(missing.size, `Add to data/locales/${language}/:\n${list}\n`).toBe(0);
});

test.each(LANGUAGES)('%s has each plural form that it needs', (language) => {
  const own = new Set(locales.get(language)!.map(({ key, plural }) => `${key}_${plural}`));
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  const counted = new Set(everyPhrase.filter(({ plural }) => plural).map(({ key }) => key));
  const needed = [...counted].flatMap((key) => pluralCategories.map((form) => `${key}_${form}`));
  expect(needed.filter((key) => !own.has(key))).toEqual([]);
});

test.each(LANGUAGES.filter((language) => language !== 'en'))(
  '%s has the placeholders of the English',
  (language) => {
    const models = new Map(english.map((phrase) => [`${phrase.key}_${phrase.plural}`, phrase]));
    const differences = locales.get(language)!.flatMap((phrase) => {
      const model = models.get(`${phrase.key}_${phrase.plural}`) ?? models.get(`${phrase.key}_other`);
      if (!model) return [];
      const implied = phrase.plural === 'one';
      const [own, wanted] = [placeholdersOf(phrase, implied), placeholdersOf(model, implied)];
      return own === wanted ? [] : [`${phrase.key} has {${own}}, and the English {${wanted}}`];
    });
    expect(differences).toEqual([]);
  },
);

test.each([
  [['zh-CN', 'en'], 'zh-Hans'],
  [['zh-TW'], 'zh-Hans'],
  [['en-US', 'zh'], 'en'],
  [['fr', 'ZH'], 'zh-Hans'],
  [['fr'], 'en'],
  [[], 'en'],
])('a browser that wants %j gets %s', (wanted, language) => {
  expect(closestLanguage(wanted)).toBe(language);
});
