// The API of the host's page.
import * as z from 'zod';
import type { BudgetReport } from './budget.ts';
import { LIMITS, ROOM_MODES } from './constants.ts';
import { typedRoomCode } from './client.ts';
import { counter, difficulty } from './scalars.ts';
import { siteNotice } from './site-notice.ts';
import { cleanLine, textProblem, type TextProblem } from './typed-text.ts';

export const ADMIN_LIMITS = {
  blocks: 1000,
  blockDays: 90,
  noticeDays: 7,
  /** Of rooms, and of a day's entries. A search finds the others. */
  shown: 100,
  findLength: 100,
  bodyBytes: 32 * 1024,
  /** By one request. On the free plan a request may call objects 1,000 times. */
  roomsTold: 500,
} as const;

/** Names a player to the host. It is derived from the hash of their key, which stays on the server. */
const playerTag = z.string().regex(/^[0-9a-f]{16}$/, 'must be 16 hexadecimal digits');

export const TEAM_KINDS = ['solo', 'coop', 'withAi'] as const;
export const RULE_KINDS = ['full', 'short', 'daily', 'house'] as const;
const matchKind = z.object({ difficulty, team: z.enum(TEAM_KINDS), ruleKind: z.enum(RULE_KINDS) });
const outcomes = z.object({ won: counter, lost: counter, left: counter });
const winRate = matchKind.extend(outcomes.shape);

const namedPlayer = z.object({ tag: playerTag, name: z.string() });
const block = namedPlayer.extend({ until: z.number() });

const meter = z.object({ spent: counter, limit: z.number() });
const budget = z.object({
  rows: meter,
  requests: meter,
  resetsAt: z.number(),
  refusesNewMatches: z.boolean(),
}) satisfies z.ZodType<BudgetReport>;

const liveRoom = z.object({
  code: z.string(),
  kind: z.enum(['public', 'private', 'daily']),
  mode: z.enum(ROOM_MODES),
  difficulty,
  inMatch: z.boolean(),
  isAttended: z.boolean(),
  /** A client that sent no key has no tag. */
  players: z.array(namedPlayer.extend({ tag: playerTag.nullable() })),
});

const boardEntry = z.object({
  id: z.string(),
  mode: z.enum(ROOM_MODES),
  score: counter,
  players: z.array(namedPlayer),
});

const searched = z.string().max(ADMIN_LIMITS.findLength).default('');

/** `room` is part of a code or of a player's name. `date` and `name` choose among the boards' entries. */
export const overviewQuery = z.object({ room: searched, date: z.iso.date().optional(), name: searched });

/** `GET /api/admin/overview` */
export const overview = z.object({
  rooms: z.object({ total: counter, players: counter, found: counter, shown: z.array(liveRoom) }),
  /** Null on a server that has none. */
  budget: budget.nullable(),
  winRates: z.array(winRate),
  board: z.object({
    date: z.string(),
    dates: z.object({ first: z.string(), last: z.string() }),
    found: counter,
    shown: z.array(boardEntry),
  }),
  blocks: z.array(block),
  notice: siteNotice.nullable(),
});

/** How many rooms were sent the notice. Unless `next` is null, `POST /api/admin/notice/after/NEXT` goes on. */
export const announced = z.object({ told: counter, next: z.string().nullable() });

export const roomPath = z.object({ code: typedRoomCode });
export const playerPath = z.object({ tag: playerTag });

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
export type NamedPlayer = z.infer<typeof namedPlayer>;
export type OverviewQuery = z.infer<typeof overviewQuery>;
export type Overview = z.infer<typeof overview>;
export type Announced = z.infer<typeof announced>;
