// What a name and a line of chat have in common: how they are cleaned and measured, on the page and in the room.
import { LIMITS } from './constants.ts';

const BREAKS = /[\p{Cc}\p{Zl}\p{Zp}]/gu;
/** Joiners stay, since emoji, Persian and the Indic scripts are spelled with them. */
const REORDERING = /[\p{Bidi_Control}\u206a-\u206f\ufff9-\ufffb\p{Cs}]/gu;
/** Letters and symbols that are drawn as a gap: Hangul fillers, and the braille, musical and Egyptian blanks. */
export const BLANKS = /[\u115f\u1160\u3164\uffa0\u2800\ufffc\u{1d159}\u{13441}\u{13442}]/gu;
const VISIBLE = /[^\s\p{DI}\p{M}\p{Cf}]/u;
/** A joiner between two marks does not end the stack. */
const STACKED_MARKS = new RegExp(`(?:\\p{M}\\p{Cf}*){${LIMITS.stackedMarks + 1}}`, 'u');
/** A flag, or a character with its marks and with whatever a virama or a joiner ties to it. */
const ROUGH_CHARACTER =
  /\p{RI}{2}|.(?:[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d\u200d]+\S|[\p{Gr_Ext}\p{M}\p{Cf}\p{EMod}\u0e33\u0eb3\u1160-\u11ff])*/gsu;

export type TextProblem = 'blank' | 'tooLong' | 'stacked';

/** One line, with nothing that could turn the text around it. */
export const cleanLine = (typed: string): string => typed.replace(BREAKS, ' ').replace(REORDERING, '').trim();

/**
 * As a reader counts: a flag, a family or a letter with its accents is one.
 * Firefox has `Intl.Segmenter` from version 125. Before that the page estimates, and the server decides.
 */
export function charactersOf(text: string): string[] {
  if (typeof Intl.Segmenter !== 'function') return text.match(ROUGH_CHARACTER) ?? [];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Of a text that has been cleaned. */
export function textProblem(text: string, most: { length: number; codeUnits: number }): TextProblem | null {
  if (text.length > most.codeUnits || charactersOf(text).length > most.length) return 'tooLong';
  if (!VISIBLE.test(text.replace(BLANKS, ''))) return 'blank';
  return STACKED_MARKS.test(text) ? 'stacked' : null;
}
