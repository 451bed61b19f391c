// What a match leaves behind, by round: its state as prep opened, its log, and its specs and results.
// Round 0 holds the state at the start, the briefing and the draft.
import { takeLog, type LogEntry } from '#sim/match/index.ts';
import type { ArchivePage, Origin, Play, Room } from '../state.ts';
import type { ArchiveColumn } from './tables.ts';
import type { EventContext } from '../runtime/event-context.ts';

/** A longer log goes on in a further row, so that no number of requests can swell the snapshot. */
const LOG_ENTRIES_PER_ROW = 200;

function put(
  ctx: EventContext,
  { match }: Play,
  at: Omit<ArchivePage, 'log'>,
  column: ArchiveColumn,
  value: unknown,
): void {
  const { round, part } = at;
  ctx.archive.push({ do: 'put', matchNo: match.matchNo, round, part, column, json: JSON.stringify(value) });
}

/** A practice match keeps the rows of the match that it came from. */
export function startArchive(ctx: EventContext, { origin }: Room, play: Play): void {
  ctx.archive.push({ do: 'clear', after: origin?.matchNo ?? 0 });
  put(ctx, play, play.page, 'opening', play.match);
}

export function archiveBattles(ctx: EventContext, play: Play): void {
  put(ctx, play, { round: play.page.round, part: 0 }, 'battles', play.match.battles);
}

const loadoutSender = (entry: LogEntry): string | null =>
  entry.t === 'intent' && entry.intent.t === 'room.loadout' ? entry.playerId : null;

/** Moves the match's new log entries to the page, and writes the page out when it is complete. */
export function archiveLog(ctx: EventContext, play: Play): void {
  const { match, page } = play;
  for (const entry of takeLog(match)) {
    // A loadout is large, and the next one replaces all of it.
    const sender = loadoutSender(entry);
    if (sender) page.log = page.log.filter((earlier) => loadoutSender(earlier) !== sender);
    page.log.push(entry);
  }
  const prepOpened = match.phase === 'PREP' && match.round !== page.round;
  if (!prepOpened && match.phase !== 'RESULT' && page.log.length < LOG_ENTRIES_PER_ROW) return;

  put(ctx, play, page, 'log', page.log);
  play.page = prepOpened
    ? { round: match.round, part: 0, log: [] }
    : { ...page, part: page.part + 1, log: [] };
  if (prepOpened) put(ctx, play, play.page, 'opening', match);
}

/** Of a match that has just ended. Each human starts with a claim to their own seat. */
export function originOf({ match, page }: Play): Origin {
  return {
    matchNo: match.matchNo,
    lastRound: page.round,
    seats: match.players.map(({ playerId, seat, name, isBot, out }) => ({
      ...{ playerId, seat, name, isBot },
      lastRound: Math.min(page.round, out ? out.roundsPassed + 1 : Infinity),
      claimedBy: isBot ? null : playerId,
    })),
  };
}
