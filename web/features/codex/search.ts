import { plain, plainNames } from '#web/lib/text/name-search.ts';
import { currentLanguage, word, wordName } from '#web/lib/text/wording.ts';
import type { Entry } from './entries.ts';

/** Wording every rule takes a while, so it waits for the first search. */
const worded = new WeakMap<Entry, { language: string; words: string }>();

export const nameOfEntry = ({ kind, id }: Entry): string => wordName(kind, id);

function wordsOf(entry: Entry): string {
  const language = currentLanguage();
  const known = worded.get(entry);
  if (known?.language === language) return known.words;
  const words = plain(
    [...plainNames(entry.kind, entry.id), ...[entry.line, ...entry.rules()].map(word)].join(' '),
  );
  worded.set(entry, { language, words });
  return words;
}

/** These scripts run words together, so a term in them may begin anywhere. Hiragana has become katakana. */
const UNSPACED = /[\p{Script=Han}\p{Script=Katakana}\p{Script=Hangul}]/u;

const termsOf = (phrase: string): string[] | null =>
  phrase.match(/ \S+/g)?.map((term) => (UNSPACED.test(term) ? term.trim() : term)) ?? null;

/** The entries that hold every term. The exact name comes first, then other names, subtitles and rules. */
export function search(entries: readonly Entry[], query: string): readonly Entry[] {
  const phrase = plain(query);
  const terms = termsOf(phrase);
  if (!terms) return entries;
  const holds = (words: string): boolean => terms.every((term) => words.includes(term));
  return entries
    .filter((entry) => holds(wordsOf(entry)))
    .map((entry) => {
      const names = plainNames(entry.kind, entry.id);
      return {
        entry,
        rank: names.includes(phrase) ? 0 : names.some(holds) ? 1 : holds(plain(word(entry.line))) ? 2 : 3,
      };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
