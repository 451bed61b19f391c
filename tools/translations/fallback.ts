// Fills a translation's gaps with English as the site is built, so that no page loads two languages.
import { ENGLISH, PLURAL_ENDING, pluralFormsOf, readTable, type Table } from './files.ts';

const stemOf = (name: string): string => name.replace(PLURAL_ENDING, '');

/** A counted text is taken whole or not at all, and then gets each of `forms` that English lacks. */
export function withEnglish(own: Table, english: Table, forms: readonly string[]): Table {
  const translated = new Set(Object.keys(own).map(stemOf));
  const filled = { ...own };
  for (const [name, entry] of Object.entries(english)) {
    if (typeof entry !== 'string') {
      const branch = own[name];
      filled[name] = withEnglish(typeof branch === 'object' ? branch : {}, entry, forms);
    } else if (!translated.has(stemOf(name))) {
      filled[name] = entry;
      if (name.endsWith('_other')) for (const form of forms) filled[`${stemOf(name)}_${form}`] ??= entry;
    }
  }
  return filled;
}

/** A file as a player of the language gets it. */
export const shippedTable = (language: string, file: string): Table =>
  withEnglish(readTable(language, file), readTable(ENGLISH, file), pluralFormsOf(language));
