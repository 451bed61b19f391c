// Finds the keywords in a worded text.
import { GROWN } from '#sim/effects/index.ts';
import { text, type Text, type TextParam } from '#sim/text.ts';
import { STATUS_NAMES } from '#web/features/codex/status-text.ts';
import { currentLanguage, t, word } from '#web/lib/text/wording.ts';
import { NAMED_KINDS, TERMS, type Keyword } from './glossary.ts';

export interface Run {
  words: string;
  keyword?: Keyword;
}

const LATIN_LETTER = /\p{Script=Latin}/u;
const HANGUL = /\p{Script=Hangul}/u;
const commonByLanguage = new Map<string, Run[]>();

/** Statuses and terms are keywords wherever they stand, since templates spell some of them out. */
function commonRuns(): Run[] {
  const language = currentLanguage();
  const runs = commonByLanguage.get(language) ?? [
    ...STATUS_NAMES.map((id): Run => ({ words: t(`name.status.${id}`), keyword: { kind: 'status', id } })),
    ...TERMS.flatMap((id) =>
      t(`learn.term.${id}.spellings`)
        .split('|')
        .flatMap((words) => [words, words.charAt(0).toUpperCase() + words.slice(1)])
        .map((words): Run => ({ words, keyword: { kind: 'term', id } })),
    ),
  ];
  commonByLanguage.set(language, runs);
  return runs;
}

/** The names that the text is built from. One that is no keyword is listed too, to keep it in one piece. */
function namedRuns(param: TextParam): Run[] {
  if (typeof param !== 'object') return [];
  if (Array.isArray(param)) return param.flatMap(namedRuns);
  const [, kindName, id] = /^name\.(\w+)\.(.+)/.exec(param.key) ?? [];
  if (!id) return Object.values(param.params ?? {}).flatMap(namedRuns);
  if (kindName === 'status') return [];
  const kind = NAMED_KINDS.find((each) => each === kindName);
  return [{ words: word(param), keyword: kind && { kind, id } }];
}

/** Unicode's private use area, which no language's text holds. */
const FIRST_MARK = 0xe000;

/** A grown number has no spelling to search for, so a mark of its own holds its place while the text is worded. */
function markGrown(source: Text, marked: Map<string, Run>): Text {
  const { key, params } = source;
  if (!params) return source;
  if (key === GROWN) {
    const mark = String.fromCharCode(FIRST_MARK + marked.size);
    marked.set(mark, {
      words: word(source),
      keyword: { kind: 'formula', id: 'layers', formula: params.formula as Text },
    });
    return text(key, { value: mark });
  }
  const visit = (param: TextParam): TextParam => {
    if (typeof param !== 'object') return param;
    return Array.isArray(param) ? param.map((each) => markGrown(each, marked)) : markGrown(param, marked);
  };
  return text(key, Object.fromEntries(Object.entries(params).map(([name, param]) => [name, visit(param)])));
}

const joined = (left = '', right = ''): boolean => LATIN_LETTER.test(left) && LATIN_LETTER.test(right);

/** The text in the current language, in pieces. Where two keywords start together, the longer one wins. */
export function splitAtKeywords(source: Text): Run[] {
  const grown = new Map<string, Run>();
  const whole = word(markGrown(source, grown));
  const candidates = [...namedRuns(source), ...commonRuns()]
    .filter(({ words }) => whole.includes(words))
    .sort((a, b) => b.words.length - a.words.length);
  const isBoundary = (at: number): boolean => !joined(whole[at - 1], whole[at]);
  // A Korean keyword starts its word, and particles may follow it.
  const isStart = (at: number): boolean =>
    isBoundary(at) && !(HANGUL.test(whole.charAt(at - 1)) && HANGUL.test(whole.charAt(at)));
  const runs: Run[] = [];
  for (let at = 0; at < whole.length;) {
    const found = candidates.find(
      ({ words }) => whole.startsWith(words, at) && isStart(at) && isBoundary(at + words.length),
    );
    const { words, keyword } = found ?? grown.get(whole.charAt(at)) ?? { words: whole.charAt(at) };
    const last = runs.at(-1);
    if (keyword) runs.push({ words, keyword });
    else if (last && !last.keyword) last.words += words;
    else runs.push({ words });
    at += found?.words.length ?? 1;
  }
  return runs;
}

/** One or more whole sentences as a single text. */
export const inSequence = (sentences: readonly Text[]): Text =>
  sentences.reduce((first, rest) => text('language.sentences', { first, rest }));
