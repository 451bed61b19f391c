import { nameOf } from '#sim/text.ts';
import { word } from '#web/text/wording.ts';
import type { Entry } from './entries.ts';

/** Wording every rule takes a while, so it waits for the first search. */
const worded = new WeakMap<Entry, string>();

/** A space before each word, so that a term is found only where a word begins. */
const plain = (words: string): string =>
  ` ${words
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()}`;

export const nameOfEntry = ({ kind, id }: Entry): string => word(nameOf(kind, id));

function wordsOf(entry: Entry): string {
  let words = worded.get(entry);
  if (words === undefined) {
    words = plain([nameOfEntry(entry), ...[entry.line, ...entry.rules()].map(word)].join(' '));
    worded.set(entry, words);
  }
  return words;
}

/** The entries that hold every term. The exact name comes first, then other names, subtitles and rules. */
export function search(entries: readonly Entry[], query: string): readonly Entry[] {
  const phrase = plain(query);
  const terms = phrase.match(/ \S+/g);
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
