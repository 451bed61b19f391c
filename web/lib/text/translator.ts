// Words for the screens. The title imports this, and so loads none of the rules' text: `wording.ts` adds that.
import { createInstance } from 'i18next';
import { createSubscriber } from 'svelte/reactivity';
import { nameOf, type NameKind, type Text, type TextParam } from '#sim/text.ts';
import { keyFromData, type TextKey } from './keys.ts';
import { DEFAULT_LANGUAGE, loadLocale } from './locale-files.ts';
import type { LocalePart } from './locale-parts.ts';

/** A screen may also list players' names. */
type Param = TextParam | string[];

/** Reads "a, b and c", unless its template asks for the `clauses` or `series` format. */
class WordedList {
  readonly items: string[];

  constructor(items: string[]) {
    this.items = items;
  }

  toString(): string {
    return formats.lists.format(this.items);
  }
}

const formatsOf = (tag: string) => ({
  numbers: new Intl.NumberFormat(tag, { maximumFractionDigits: 3 }),
  lists: new Intl.ListFormat(tag, { type: 'conjunction' }),
});

const parts = new Set<LocalePart>(['entrance']);
let formats = formatsOf(DEFAULT_LANGUAGE);
let latestRequest = DEFAULT_LANGUAGE;
let reportMissing = (problem: string): void => console.error(problem);

const i18n = createInstance();
void i18n.init({
  lng: DEFAULT_LANGUAGE,
  fallbackLng: false,
  resources: {},
  initAsync: false,
  nsSeparator: false,
  // Svelte escapes what it shows, and `skipOnVariables` keeps a player's text from being read as a template.
  interpolation: { escapeValue: false, skipOnVariables: true },
  saveMissing: true,
  saveMissingPlurals: false,
  missingKeyHandler: (_languages, _namespace, key) => reportMissing(`No text has the key "${key}"`),
  missingInterpolationHandler: (template: string, [placeholder]: string[]) => {
    reportMissing(`Nothing fills ${placeholder} in "${template}"`);
    return placeholder;
  },
});
i18n.services.formatter?.add('capital', (value: string | WordedList) =>
  String(value).replace(/^[¿¡]?./u, (first) => first.toLocaleUpperCase(i18n.language)),
);
for (const joint of ['sentences', 'clauses', 'series'] as const) {
  i18n.services.formatter?.add(joint, (value: string | WordedList) =>
    value instanceof WordedList ? joinWith(`language.${joint}`, value.items) : value,
  );
}

/** Whatever Svelte computes after calling this is computed again when the language changes. */
const followLanguage = createSubscriber((update) => {
  i18n.on('languageChanged', update);
  return () => i18n.off('languageChanged', update);
});

export function currentLanguage(): string {
  followLanguage();
  return i18n.language;
}

async function addTexts(language: string, part: LocalePart): Promise<void> {
  for (const file of await loadLocale(language, part)) {
    i18n.addResourceBundle(language, 'translation', file, true);
  }
}

function adoptFormats(language: string): void {
  formats = formatsOf(i18n.t('language.formats', { lng: language }));
}

/** Switches only once all the words in use have arrived, so a failure changes nothing. The latest call wins. */
export async function switchLanguage(language: string): Promise<void> {
  latestRequest = language;
  // One by one, since the rules may come into use meanwhile.
  for (const part of parts) await addTexts(language, part);
  if (latestRequest !== language) return;
  adoptFormats(language);
  await i18n.changeLanguage(language);
}

export async function addPart(part: LocalePart): Promise<void> {
  parts.add(part);
  await Promise.all([...parts].map((each) => addTexts(i18n.language, each)));
  adoptFormats(i18n.language);
}

export const hasText = (key: string): boolean => i18n.exists(key, { count: 1 });

/**
 * Makes a missing key or parameter throw. Otherwise it is logged, and the key is shown.
 * @internal
 */
export function throwOnMissingText(): void {
  reportMissing = (problem) => {
    throw new Error(problem);
  };
}

export function formatNumber(value: number): string {
  followLanguage();
  return formats.numbers.format(value);
}

/** A parameter named `count` also picks the plural form. A language without plurals may still give `_one`. */
export function t(key: TextKey, params: Record<string, Param> = {}): string {
  followLanguage();
  const replace = Object.fromEntries(Object.entries(params).map(([name, param]) => [name, wordParam(param)]));
  return typeof params.count === 'number'
    ? i18n.t(params.count === 1 ? [`${key}_one`, key] : key, { replace, count: params.count })
    : i18n.t(key, { replace });
}

export function word(text: Text): string {
  return t(keyFromData(text.key), text.params);
}

export const wordName = (kind: NameKind, id: string): string => word(nameOf(kind, id));

/** Whole sentences in a row. Not every language puts a space between them. */
export function wordSentences(texts: readonly Text[]): string {
  return joinWith('language.sentences', texts.map(word));
}

function joinWith(key: TextKey, [head = '', ...tail]: string[]): string {
  return tail.reduce((first, rest) => t(key, { first, rest }), head);
}

function wordParam(param: Param): string | WordedList {
  if (typeof param === 'string') return param;
  if (typeof param === 'number') return formatNumber(param);
  return Array.isArray(param) ? new WordedList(param.map((each) => String(wordParam(each)))) : word(param);
}
