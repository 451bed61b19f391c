// What anyone may read of the daily challenge.
import type { RoomMode } from '#protocol/constants.ts';
import { DAILY_LIMITS, dateOf, endOf, type BoardEntry, type DailyBoard } from '#protocol/daily-board.ts';
import { dailySetup, type DailySetup } from '#sim/daily/index.ts';
import type { DirectoryContext } from '../context.ts';
import { attemptsOn, dropOldDays, entriesOf, oldestDateKept, type Entry } from './tables.ts';

export interface BoardQuery {
  date?: string;
  rules?: string;
  entry?: string;
}

export type ReplayLookup = { file: string } | { problem: 'dayOpen' | 'none' };

/** Null for a day that has yet to come, or is no longer kept. */
export function boardOf(ctx: DirectoryContext, query: BoardQuery): DailyBoard | null {
  const { sql, now, env } = ctx;
  const today = dateOf(now);
  const { date = today, entry: entryId = '' } = query;
  if (date > today || date < oldestDateKept(now)) return null;
  dropOldDays(ctx);

  const entries = entriesOf(attemptsOn(ctx, date));
  const played = [...new Set(entries.toSorted((a, b) => b.endedAt - a.endedAt).map((entry) => entry.rules))];
  const isOver = date < today;
  const asked = entries.find(({ id }) => id === entryId);
  const rules = query.rules ?? asked?.rules ?? (isOver ? played[0] : undefined) ?? env.rules;
  const ranked = entries.filter((entry) => entry.rules === rules);
  const boards: Record<RoomMode, Entry[]> = {
    solo: ranked.filter(({ mode }) => mode === 'solo'),
    coop: ranked.filter(({ mode }) => mode === 'coop'),
  };
  const listed = new Set(Object.values(boards).flatMap((board) => board.slice(0, DAILY_LIMITS.listed)));
  const show = (entry: Entry): BoardEntry => {
    const { id, mode, players, bots, score, hasReplay } = entry;
    return {
      ...{ id, mode, bots, score },
      rank: boards[mode].findIndex((other) => other.score === score) + 1,
      names: players.flatMap(({ name }) => name ?? []),
      ...(isOver && hasReplay && listed.has(entry) && { replay: `/api/daily/${date}/replays/${id}` }),
    };
  };
  const earlier = sql<{ date: string; setup: string }>(
    'SELECT date, setup FROM daily_days WHERE date < ? ORDER BY date DESC',
    today,
  );
  const stored = earlier.find((day) => day.date === date);
  const setup: DailySetup = stored ? JSON.parse(stored.setup) : dailySetup(env.content, date);
  return {
    date,
    ...setup,
    endsAt: endOf(date),
    serverNow: now,
    rules,
    otherRules: played.filter((other) => other !== rules),
    board: ranked.filter((entry) => listed.has(entry)).map(show),
    totals: { solo: boards.solo.length, coop: boards.coop.length },
    ...(asked?.rules === rules && { entry: show(asked) }),
    earlier: earlier.map((day) => day.date),
  };
}

/** A replay holds the day's seed. */
export function replayOf(ctx: DirectoryContext, date: string, entryId: string): ReplayLookup {
  if (ctx.now < endOf(date)) return { problem: 'dayOpen' };
  dropOldDays(ctx);
  const [row] = ctx.sql<{ file: string }>(
    'SELECT file FROM daily_replays WHERE date = ? AND id = ?',
    date,
    entryId,
  );
  return row ? { file: row.file } : { problem: 'none' };
}
