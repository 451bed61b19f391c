// What every search by name shares: it ignores case, accents and width, and knows the English names.
import { DEFAULT_LANGUAGE } from './locale-files.ts';
import type { SEARCHED_KINDS } from './locale-parts.ts';
import { hasText } from './translator.ts';
import { currentLanguage, word, wordName } from './wording.ts';

export type SearchedKind = (typeof SEARCHED_KINDS)[number];

const KATAKANA_OFFSET = 0x60;

/** With a space before each word, so that a term can be sought where a word begins. Hiragana finds katakana. */
export const plain = (words: string): string =>
  ` ${words
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_OFFSET))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()}`;

/** The name on screen, and the English one. A translation lists those that their ids do not spell. */
export function plainNames(kind: SearchedKind, id: string): string[] {
  const own = plain(wordName(kind, id));
  if (currentLanguage() === DEFAULT_LANGUAGE) return [own];
  const key = `english.${kind}.${id}`;
  return [own, plain(hasText(key) ? word({ key }) : id)];
}

export const nameHolds = (kind: SearchedKind, id: string, query: string): boolean =>
  plainNames(kind, id).some((name) => name.includes(plain(query).trim()));
