// Reads `data/locales`. Each folder is a language, named by its BCP 47 tag, and English has every text.
import { existsSync, globSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

export interface Table {
  [name: string]: string | Table;
}

export interface Phrase {
  /** Dotted, and without a plural ending. */
  key: string;
  plural: string | undefined;
  template: string;
}

export const ENGLISH = 'en';
export const PLURAL_ENDING = /_(zero|one|two|few|many|other)$/;
const ROOT = join(import.meta.dirname, '../../data/locales');

export const pathOf = (language: string, file: string): string => join(ROOT, language, file);

export const listLanguages = (): string[] => globSync('*/ui.json', { cwd: ROOT }).map(dirname).sort();

export const filesOf = (language: string): string[] =>
  globSync(`${language}/*.json`, { cwd: ROOT })
    .map((path) => basename(path))
    .sort();

/** Empty for a file that is not translated yet. */
export function readTable(language: string, file: string): Table {
  const path = pathOf(language, file);
  try {
    return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Table) : {};
  } catch (cause) {
    throw new Error(`${language}/${file} cannot be read`, { cause });
  }
}

export const phrasesOf = (table: Table, prefix = ''): Phrase[] =>
  Object.entries(table).flatMap(([name, entry]) =>
    typeof entry === 'string'
      ? {
          key: prefix + name.replace(PLURAL_ENDING, ''),
          plural: PLURAL_ENDING.exec(name)?.[1],
          template: entry,
        }
      : phrasesOf(entry, `${prefix}${name}.`),
  );

export const pluralFormsOf = (language: string): string[] =>
  new Intl.PluralRules(language).resolvedOptions().pluralCategories;
