// What a player may be called. The page checks a name before it sends, and the room as it arrives.
import { LIMITS } from './constants.ts';
import { BLANKS, cleanLine, textProblem, type TextProblem } from './typed-text.ts';

/** All that is drawn as nothing, but for the joiners, selectors and tags that spell a word or an emoji. */
const INVISIBLE = /(?![\u180e\p{Join_Control}\p{VS}\u{e0020}-\u{e007f}])[\p{DI}\p{Cf}\p{NChar}]/gu;
/** With no letter of its own to join, a mark would sit on the text before the name. */
const LOOSE_START = /^[\s\p{M}\p{Cf}]+/u;

/** A name as it is stored and shown, and why it cannot be used, if it cannot. */
export function readName(typed: string): { name: string; problem: TextProblem | null } {
  const name = cleanLine(typed)
    .replace(BLANKS, ' ')
    .replace(INVISIBLE, '')
    .replace(LOOSE_START, '')
    .replace(/\s+/g, ' ')
    .trim();
  return { name, problem: textProblem(name, LIMITS.name) };
}

/** For a name that was kept and not typed: 0.1.0 took some that `readName` refuses. */
export function usableName(kept: string): string {
  const { name, problem } = readName(kept);
  return problem ? '?' : name;
}
