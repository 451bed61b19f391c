// Each folder of `data/locales` is a language, named by its BCP 47 tag.

export type LocalePart = 'entrance' | 'rules' | 'workshop' | 'profile';

/** `ui.json` and `settings.json` serve the screens before a match. The rest waits until it is needed. */
function partOf(path: string): LocalePart {
  if (/\/(ui|settings)\.json$/.test(path)) return 'entrance';
  if (path.endsWith('/profile.json')) return 'profile';
  return /\/workshop[^/]*$/.test(path) ? 'workshop' : 'rules';
}

const files = Object.entries(
  import.meta.glob<object>('../../../data/locales/*/*.json', { import: 'default' }),
).map(([path, load]) => {
  const language = path.split('/').at(-2) ?? '';
  return { language, part: partOf(path), load };
});

export const LANGUAGES: readonly string[] = [...new Set(files.map(({ language }) => language))];
export const DEFAULT_LANGUAGE = 'en';

export function loadLocale(language: string, part: LocalePart): Promise<object[]> {
  return Promise.all(
    files.filter((file) => file.language === language && file.part === part).map(({ load }) => load()),
  );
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
