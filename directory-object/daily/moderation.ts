// The boards as the server's host sees and changes them. No player may be sent a key's hash.
import type { BoardPlayer } from '#protocol/daily-notices.ts';
import type { DirectoryContext } from '../context.ts';
import { attemptsOn, dropReplay, entriesOf, type Entry } from './tables.ts';

const datesPlayed = ({ sql }: DirectoryContext): string[] =>
  sql<{ date: string }>('SELECT date FROM daily_days').map(({ date }) => date);

/** The best of all of a day's boards. */
export const listEntries = (ctx: DirectoryContext, date: string, most: number): Entry[] =>
  entriesOf(attemptsOn(ctx, date)).slice(0, most);

/** On any day's boards. */
export function findRanked(
  ctx: DirectoryContext,
  isWanted: (player: BoardPlayer) => boolean,
): BoardPlayer | undefined {
  for (const date of datesPlayed(ctx)) {
    const players = attemptsOn(ctx, date)
      .all()
      .flatMap(({ entry }) => entry?.players ?? []);
    const found = players.find(isWanted);
    if (found) return found;
  }
  return undefined;
}

/** From every day's boards. The scores stay, and the replays go, since they hold the name. Returns how many. */
export function removeName(ctx: DirectoryContext, keyHash: string): number {
  let removed = 0;
  for (const date of datesPlayed(ctx)) {
    const attempts = attemptsOn(ctx, date);
    for (const attempt of attempts.all()) {
      const { id, entry } = attempt;
      if (!entry?.players.some((player) => player.keyHash === keyHash && player.name !== null)) continue;
      const players = entry.players.map((player) =>
        player.keyHash === keyHash ? { name: null, keyHash } : player,
      );
      attempts.set(id, { ...attempt, entry: { ...entry, players, hasReplay: false } });
      dropReplay(ctx, date, id);
      removed++;
    }
  }
  return removed;
}
