// What a line of chat may hold. The page checks it before it sends, and the room as it arrives.
import { LIMITS } from './constants.ts';

const BREAKS = /[\p{Cc}\p{Zl}\p{Zp}]/gu;
/** Joiners stay, since emoji, Persian and the Indic scripts are spelled with them. */
const REORDERING = /[\p{Bidi_Control}\u206a-\u206f\ufff9-\ufffb\p{Cs}]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u;
const STACKED_MARKS = new RegExp(`\\p{M}{${LIMITS.chat.marks + 1}}`, 'u');

export type ChatProblem = 'blank' | 'tooLong' | 'stacked';

/** One line, with nothing that could turn the text around it. */
export const cleanChat = (typed: string): string => typed.replace(BREAKS, ' ').replace(REORDERING, '').trim();

/** As a reader counts: a flag, a family or a letter with its accents is one. */
export const chatLength = (text: string): number => [...new Intl.Segmenter().segment(text)].length;

/** Of a text that has been cleaned. */
export function chatProblem(text: string): ChatProblem | null {
  if (text.length > LIMITS.chat.codeUnits || chatLength(text) > LIMITS.chat.length) return 'tooLong';
  if (!VISIBLE.test(text)) return 'blank';
  return STACKED_MARKS.test(text) ? 'stacked' : null;
}
