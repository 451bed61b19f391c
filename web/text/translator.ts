// Words for the screens. The title imports this, and so loads none of the rules' text: `wording.ts` adds that.
import { createInstance } from 'i18next';
import type { Text, TextParam } from '#sim/text.ts';

/** A screen may also list players' names. */
type Param = TextParam | string[];

const LANGUAGE = 'en';
const numbers = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 3 });
const lists = new Intl.ListFormat('en-GB', { type: 'conjunction' });

let reportMissing = (problem: string): void => console.error(problem);

const i18n = createInstance();
void i18n.init({
  lng: LANGUAGE,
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
i18n.services.formatter?.add('capital', (value: string) => value.charAt(0).toUpperCase() + value.slice(1));

export function addTexts(files: Record<string, object>): void {
  for (const file of Object.values(files)) i18n.addResourceBundle(LANGUAGE, 'translation', file, true);
}

addTexts(import.meta.glob<object>('../../data/locales/en/ui.json', { eager: true, import: 'default' }));

export const hasText = (key: string): boolean => i18n.exists(key, { count: 1 });

/** Makes a missing key or parameter throw. Otherwise it is logged, and the key is shown. */
export function throwOnMissingText(): void {
  reportMissing = (problem) => {
    throw new Error(problem);
  };
}

export function formatNumber(value: number): string {
  return numbers.format(value);
}

/** A parameter named `count` also picks the plural form. */
export function t(key: string, params: Record<string, Param> = {}): string {
  const replace = Object.fromEntries(Object.entries(params).map(([name, param]) => [name, wordParam(param)]));
  return typeof params.count === 'number'
    ? i18n.t(key, { replace, count: params.count })
    : i18n.t(key, { replace });
}

export function word(text: Text): string {
  return t(text.key, text.params);
}

function wordParam(param: Param): string {
  if (typeof param === 'string') return param;
  if (typeof param === 'number') return formatNumber(param);
  return Array.isArray(param) ? lists.format(param.map(wordParam)) : word(param);
}
