// Holds a translation against the English.
import { ENGLISH, filesOf, phrasesOf, pluralFormsOf, readTable, type Phrase, type Table } from './files.ts';

export interface Review {
  /** The English that a player sees for want of a translation. */
  missing: Phrase[];
  faults: string[];
}

const FORMATS = ['capital', 'sentences', 'clauses', 'series'];
const PLACEHOLDER = /\{\{\s*(\w+)\s*((?:,\s*\w+\s*)*)\}\}/g;

export const fullKey = ({ key, plural }: Phrase): string => (plural ? `${key}_${plural}` : key);

/** A form for one exact number need not show it. */
function placeholdersOf({ template }: Phrase, implied: boolean): string {
  const names = [...template.matchAll(PLACEHOLDER)].map(([, name]) => name);
  return [...new Set(names)]
    .filter((name) => !(implied && name === 'count'))
    .sort()
    .join(', ');
}

function templateFaults(phrase: Phrase, models: Phrase[]): string[] {
  const { template, plural } = phrase;
  if (!template.trim()) return ['is blank'];
  if (/\{\{|\}\}/.test(template.replace(PLACEHOLDER, ''))) return ['has a broken placeholder'];
  const inForm = (form: string | undefined): Phrase | undefined =>
    models.find((each) => each.plural === form);
  const model = inForm(plural) ?? inForm('other') ?? inForm(undefined);
  if (!model) return ['has no such form in the English'];
  const [own, wanted] = [phrase, model].map((each) => placeholdersOf(each, plural === 'one'));
  const formats = [...template.matchAll(PLACEHOLDER)].flatMap(([, , list]) => list?.match(/\w+/g) ?? []);
  return [
    ...(own === wanted ? [] : [`has {${own}}, and the English {${wanted}}`]),
    ...formats.filter((format) => !FORMATS.includes(format)).map((format) => `has no format "${format}"`),
  ];
}

function pluralFaults(own: Phrase[], models: Phrase[], forms: readonly string[]): string[] {
  if (![...own, ...models].some(({ plural }) => plural)) return [];
  const isCounted = models.some(({ plural, template }) => plural || /\{\{\s*count\b/.test(template));
  if (!isCounted) return ['has plural forms, and the English no count'];
  return forms.filter((form) => !own.some(({ plural }) => plural === form)).map((form) => `lacks _${form}`);
}

export function reviewTable(table: Table, english: Table, forms: readonly string[]): Review {
  const byKey = (each: Table): Map<string, Phrase[]> => Map.groupBy(phrasesOf(each), ({ key }) => key);
  const [own, models] = [byKey(table), byKey(english)];
  const missing = phrasesOf(english).filter(({ key }) => !own.has(key));
  const faults = [...own].flatMap(([key, phrases]) => {
    const model = models.get(key);
    if (!model) return `${key} is not in the English file`;
    return [
      ...pluralFaults(phrases, model, forms).map((fault) => `${key} ${fault}`),
      ...phrases.flatMap((each) => templateFaults(each, model).map((fault) => `${fullKey(each)} ${fault}`)),
    ];
  });
  const essential = missing.filter(({ key }) => key.startsWith('language.'));
  return { missing, faults: [...faults, ...essential.map(({ key }) => `${key} cannot be left to English`)] };
}

/** By file. */
export function reviewLanguage(language: string): Map<string, Review> {
  const files = new Set([...filesOf(ENGLISH), ...filesOf(language)]);
  const forms = pluralFormsOf(language);
  return new Map(
    [...files].map((file) => [file, reviewTable(readTable(language, file), readTable(ENGLISH, file), forms)]),
  );
}
