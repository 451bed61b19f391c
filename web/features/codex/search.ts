import { currentLanguage, word, wordName } from '#web/lib/text/wording.ts';
import type { Entry } from './entries.ts';

/** Wording every rule takes a while, so it waits for the first search. */
const worded = new WeakMap<Entry, { language: string; words: string }>();

/** A space before each word, so that a term is found only where a word begins. */
const plain = (words: string): string =>
  ` ${words
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()}`;

export const nameOfEntry = ({ kind, id }: Entry): string => wordName(kind, id);

function wordsOf(entry: Entry): string {
  const language = currentLanguage();
  const known = worded.get(entry);
  if (known?.language === language) return known.words;
  const words = plain([nameOfEntry(entry), ...[entry.line, ...entry.rules()].map(word)].join(' '));
  worded.set(entry, { language, words });
  return words;
}

/** Chinese has no spaces, so a term in it may begin anywhere. */
const termsOf = (phrase: string): string[] | null =>
  phrase.match(/ \S+/g)?.map((term) => (/\p{Script=Han}/u.test(term) ? term.trim() : term)) ?? null;

/** The entries that hold every term. The exact name comes first, then other names, subtitles and rules. */
export function search(entries: readonly Entry[], query: string): readonly Entry[] {
  const phrase = plain(query);
  const terms = termsOf(phrase);
  if (!terms) return entries;
  const holds = (words: string): boolean => terms.every((term) => words.includes(term));
  return entries
    .filter((entry) => holds(wordsOf(entry)))
    .map((entry) => {
      const name = plain(nameOfEntry(entry));
      return { entry, rank: name === phrase ? 0 : holds(name) ? 1 : holds(plain(word(entry.line))) ? 2 : 3 };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
