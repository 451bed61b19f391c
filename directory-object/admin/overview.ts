// All that the host's page shows.
import { ADMIN_LIMITS, type Overview, type OverviewQuery } from '#protocol/admin.ts';
import { dateOf } from '#protocol/daily-board.ts';
import type { RoomReport } from '#protocol/directory.ts';
import { budgetReport } from '../budget/leases.ts';
import type { DirectoryContext } from '../context.ts';
import { listEntries } from '../daily/moderation.ts';
import { oldestDateKept } from '../daily/tables.ts';
import { listBlocks, tagOf } from './blocks.ts';
import { readSiteNotice } from './site-notice.ts';
import { listWinRates } from './win-rates.ts';

const ENTRIES_SEARCHED = 20_000;

const contains = (text: string, part: string): boolean => text.toLowerCase().includes(part.toLowerCase());

/** Strangers meet in public rooms, so that is where the host is needed. */
const mostNeededFirst = (a: RoomReport, b: RoomReport): number =>
  Number(b.listing !== null) - Number(a.listing !== null) ||
  Number(b.isAttended) - Number(a.isAttended) ||
  b.version - a.version;

function roomsOf({ rooms, now }: DirectoryContext, find: string): Overview['rooms'] {
  const live = rooms.live(now);
  const found = live
    .filter(
      ({ code, people = [] }) => contains(code, find) || people.some(({ name }) => contains(name, find)),
    )
    .sort(mostNeededFirst);
  return {
    total: live.length,
    players: live.reduce((sum, { players }) => sum + players, 0),
    found: found.length,
    shown: found
      .slice(0, ADMIN_LIMITS.shown)
      .map(({ code, mode, difficulty, inMatch, isAttended, isDaily, listing, people = [] }) => ({
        ...{ code, mode, difficulty, inMatch, isAttended },
        kind: isDaily ? 'daily' : listing ? 'public' : 'private',
        players: people.map(({ name, keyHash }) => ({ name, tag: keyHash ? tagOf(keyHash) : null })),
      })),
  };
}

function boardOf(ctx: DirectoryContext, date: string, wanted: string): Overview['board'] {
  const found = listEntries(ctx, date, ENTRIES_SEARCHED).filter(({ players }) =>
    players.some(({ name }) => name !== null && contains(name, wanted)),
  );
  return {
    date,
    dates: { first: oldestDateKept(ctx.now), last: dateOf(ctx.now) },
    found: found.length,
    shown: found.slice(0, ADMIN_LIMITS.shown).map(({ id, mode, score, players }) => ({
      ...{ id, mode, score },
      players: players.flatMap(({ name, keyHash }) => (name === null ? [] : { name, tag: tagOf(keyHash) })),
    })),
  };
}

export const overviewOf = (ctx: DirectoryContext, { room, date, name }: OverviewQuery): Overview => ({
  rooms: roomsOf(ctx, room),
  budget: budgetReport(ctx),
  winRates: listWinRates(ctx),
  board: boardOf(ctx, date ?? dateOf(ctx.now), name),
  blocks: listBlocks(ctx),
  notice: readSiteNotice(ctx),
});
