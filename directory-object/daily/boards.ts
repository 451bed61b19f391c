// What anyone may read of the daily challenge.
import type { RoomMode } from '#protocol/constants.ts';
import { DAILY_LIMITS, dateOf, endOf, type BoardEntry, type DailyBoard } from '#protocol/daily-board.ts';
import type { BoardPlayer } from '#protocol/daily-notices.ts';
import { dailySetup, type DailySetup } from '#sim/daily/index.ts';
import type { DirectoryContext } from '../context.ts';
import { BEST_FIRST, dropOldDays, oldestDateKept } from './tables.ts';

export interface BoardQuery {
  date?: string;
  rules?: string;
  entry?: string;
}

export type ReplayLookup = { file: string } | { problem: 'dayOpen' | 'none' };

type EntryRow = Record<'id' | 'players', string> &
  Record<'score' | 'bots' | 'has_replay' | 'rank' | 'place' | 'total', number> & { mode: RoomMode };

/** Null for a day that has yet to come, or is no longer kept. */
export function boardOf(ctx: DirectoryContext, query: BoardQuery): DailyBoard | null {
  const { sql, now, env } = ctx;
  const today = dateOf(now);
  const { date = today, entry: entryId = '' } = query;
  if (date > today || date < oldestDateKept(now)) return null;
  dropOldDays(ctx);

  const played = sql<{ rules: string; has_entry: number }>(
    `SELECT rules, max(id = ?) AS has_entry FROM daily_attempts WHERE date = ? AND score IS NOT NULL
     GROUP BY rules ORDER BY max(ended_at) DESC`,
    entryId,
    date,
  );
  const isOver = date < today;
  const shown = played.find((board) => board.has_entry) ?? (isOver ? played[0] : undefined);
  const rules = query.rules ?? shown?.rules ?? env.rules;
  const rows = sql<EntryRow>(
    `SELECT * FROM (
       SELECT id, mode, score, ended_at, bots, players, has_replay,
         rank() OVER (PARTITION BY mode ORDER BY score DESC) AS rank,
         row_number() OVER (PARTITION BY mode ORDER BY ${BEST_FIRST}) AS place,
         count(*) OVER (PARTITION BY mode) AS total
       FROM daily_attempts WHERE date = ? AND rules = ?
     ) WHERE place <= ? OR id = ? ORDER BY ${BEST_FIRST}`,
    date,
    rules,
    DAILY_LIMITS.listed,
    entryId,
  );
  const entryOf = ({ id, mode, rank, players, bots, score, has_replay }: EntryRow): BoardEntry => ({
    ...{ id, mode, rank, bots, score },
    names: (JSON.parse(players) as BoardPlayer[]).flatMap(({ name }) => name ?? []),
    ...(isOver && has_replay === 1 && { replay: `/api/daily/${date}/replays/${id}` }),
  });
  const totalOf = (mode: RoomMode): number => rows.find((row) => row.mode === mode)?.total ?? 0;
  const own = rows.find(({ id }) => id === entryId);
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
    otherRules: played.map((board) => board.rules).filter((other) => other !== rules),
    board: rows.filter(({ place }) => place <= DAILY_LIMITS.listed).map(entryOf),
    totals: { solo: totalOf('solo'), coop: totalOf('coop') },
    ...(own && { entry: entryOf(own) }),
    earlier: earlier.map((day) => day.date),
  };
}

/** A replay holds the day's seed. */
export function replayOf(ctx: DirectoryContext, date: string, entryId: string): ReplayLookup {
  if (ctx.now < endOf(date)) return { problem: 'dayOpen' };
  dropOldDays(ctx);
  const [row] = ctx.sql<{ replay: string | null }>(
    'SELECT replay FROM daily_attempts WHERE date = ? AND id = ?',
    date,
    entryId,
  );
  return row?.replay ? { file: row.replay } : { problem: 'none' };
}
