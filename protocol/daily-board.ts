// The daily challenge's days and boards. It is no part of `index.ts`, so that a page loads it only to show them.
import * as z from 'zod';
import { ROOM_MODES } from './constants.ts';
import { house } from './ruleset.ts';
import { amount, counter, difficulty, id } from './scalars.ts';

export const DAY_MS = 86_400_000;

export const DAILY_LIMITS = {
  /** Counted from the end of the day. */
  daysKept: 30,
  /** The entries that one board lists, and keeps the replays of. */
  listed: 100,
  /** In base64. */
  replayLength: 150_000,
} as const;

/** In UTC, as YYYY-MM-DD. */
export const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);
export const endOf = (date: string): number => Date.parse(date) + DAY_MS;

const boardEntry = z.object({
  id,
  mode: z.enum(ROOM_MODES),
  /** Among the entries of its mode. Equal scores share a rank. */
  rank: counter,
  /** Of the people who started the match, less those that the server's host has removed. */
  names: z.array(z.string()),
  bots: counter,
  score: counter,
  /** The path of its replay, once the day is over. */
  replay: z.string().optional(),
});

/** `GET /api/daily` */
export const dailyBoard = z.object({
  date: id,
  difficulty,
  house,
  twist: id,
  endsAt: amount,
  serverNow: amount,
  /** Those that `board` was played by, and any others that this day has a board for. */
  rules: z.string(),
  otherRules: z.array(z.string()),
  /** The best of both modes, highest score first. */
  board: z.array(boardEntry),
  totals: z.object({ solo: counter, coop: counter }),
  /** The one that `?entry=` names, whatever its rank, once its room has posted it. */
  entry: boardEntry.optional(),
  /** The earlier days that were played and are still kept, latest first. */
  earlier: z.array(id),
});

export type BoardEntry = z.infer<typeof boardEntry>;
export type DailyBoard = z.infer<typeof dailyBoard>;
