// Each folder of `data/locales` is a language, named by its BCP 47 tag.
import locales from 'virtual:locales';
import type { LocalePart } from './locale-parts.ts';

export const LANGUAGES: readonly string[] = Object.keys(locales);
export const DEFAULT_LANGUAGE = 'en';

export async function loadLocale(language: string, part: LocalePart): Promise<object[]> {
  return (await locales[language]?.[part]?.())?.default ?? [];
}

/** The first of the wanted tags that we speak, in any region or script. */
export function closestLanguage(wanted: readonly string[]): string {
  const base = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];
  const matches = wanted.flatMap((tag) => [
    ...LANGUAGES.filter((language) => language === tag),
    ...LANGUAGES.filter((language) => base(language) === base(tag)),
  ]);
  return matches[0] ?? DEFAULT_LANGUAGE;
}
