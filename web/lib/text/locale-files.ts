// Each folder of `data/locales` is a language, named by its BCP 47 tag.
import locales from 'virtual:locales';
import type { LocalePart } from './locale-parts.ts';

export const LANGUAGES: readonly string[] = Object.keys(locales);
export const DEFAULT_LANGUAGE = 'en';

function localeOf(language: string): (typeof locales)[string] {
  const locale = locales[language];
  if (!locale) throw new Error(`There is no language "${language}"`);
  return locale;
}

/** A language's name for itself, which its speakers can find on a screen that they cannot read. */
export const ownNameOf = (language: string): string => localeOf(language).name;
/** The name, which for a translation says that a model wrote it. */
export const labelOf = (language: string): string => localeOf(language).label;

export async function loadLocale(language: string, part: LocalePart): Promise<object[]> {
  const entrance = await localeOf(language).load();
  return part === 'entrance' ? entrance.default : ((await entrance.parts[part]?.())?.default ?? []);
}

/** `zh-TW` gives `zh-Hant`. A stored choice or a browser's setting may be no tag at all. */
function languageAndScript(tag: string): string {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return tag;
  }
}

/** The first of the wanted tags that we speak in its script, in any region. */
export function closestLanguage(wanted: readonly string[]): string {
  const matches = wanted.flatMap((tag) =>
    LANGUAGES.filter((language) => languageAndScript(language) === languageAndScript(tag)),
  );
  return matches[0] ?? DEFAULT_LANGUAGE;
}
