// The API of the host's page.
import * as z from 'zod';
import { LIMITS } from './constants.ts';
import { counter, difficulty } from './scalars.ts';
import { cleanLine, textProblem, type TextProblem } from './typed-text.ts';

export const ADMIN_LIMITS = { blocks: 1000, blockDays: 90, noticeDays: 7, roomsShown: 100 } as const;

/** Names a player to the host. It is derived from the hash of their key, which stays on the server. */
export const playerTag = z.string().regex(/^[0-9a-f]{16}$/, 'must be 16 hexadecimal digits');

export const TEAM_KINDS = ['solo', 'coop', 'withAi'] as const;
export const RULE_KINDS = ['full', 'short', 'daily', 'house'] as const;
const matchKind = z.object({ difficulty, team: z.enum(TEAM_KINDS), ruleKind: z.enum(RULE_KINDS) });
const outcomes = z.object({ won: counter, lost: counter, left: counter });
export const winRate = matchKind.extend(outcomes.shape);

export const block = z.object({ tag: playerTag, name: z.string(), until: z.number() });

const NOTICE_PROBLEMS: Record<TextProblem, string> = {
  blank: 'must not be blank',
  tooLong: `may have at most ${LIMITS.chat.length} characters`,
  stacked: `may have at most ${LIMITS.stackedMarks} combining marks in a row`,
};

const shownLine = z
  .string()
  .transform(cleanLine)
  .superRefine((text, context) => {
    const problem = textProblem(text, LIMITS.chat);
    if (problem) context.addIssue(NOTICE_PROBLEMS[problem]);
  });

export const noticeRequest = z.object({ text: shownLine });

/** The name is only a reminder for the host. */
export const blockRequest = z.object({ name: shownLine });

export type MatchKind = z.infer<typeof matchKind>;
export type Outcome = keyof z.infer<typeof outcomes>;
export type WinRate = z.infer<typeof winRate>;
export type Block = z.infer<typeof block>;
