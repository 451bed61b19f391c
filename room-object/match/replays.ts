// Puts the last match's replay together from the archive, for those who played it.
import { gzipSync, strFromU8, strToU8 } from 'fflate';
import { migrateMatch, type LogEntry, type MatchBattle, type MatchState } from '#sim/match/index.ts';
import type { ResultView } from '#sim/match/views/view-types.ts';
import { optionsOf, standingsOf, withDigest } from '#sim/replay/records.ts';
import type { Replay, ReplayRound } from '#sim/replay/replay.ts';
import { deny, MATCH_RUNNING, type Denial } from '../runtime/denial.ts';
import { StorageFailure } from '../storage/outage.ts';
import { inEnvelope } from '#protocol/format.ts';
import { REPLAY_FILE } from '#protocol/replay.ts';
import type { Origin, Room } from '../state.ts';
import type { ArchiveRow } from '../storage/tables.ts';
import { log, type Peer, type EventContext } from '../runtime/event-context.ts';

/** With 200 log entries in a row, a replay of no more rows is within the limits of its readers. */
const MOST_ROWS = 100;

export const NO_MATCH_YET = deny('WRONG_PHASE', 'The room has no finished match.');

const TOO_LONG = deny('BAD_TARGET', "The match's log is too long for a replay.");

export const DAY_OPEN = deny(
  'DAILY_OPEN',
  "A replay of the daily challenge holds the day's seed, and is given out only when the day is over.",
);

export const isWithheld = ({ now }: EventContext, { daily }: Room): boolean => now < (daily?.replayAt ?? now);

/** Of the last match. A practice match's replay begins with the match that it was branched from. */
export function mayHaveReplay(
  { origin, lastResult }: Pick<Room, 'origin' | 'lastResult'>,
  playerId: string,
): boolean {
  return [lastResult?.players, origin?.seats].every((players) =>
    players?.some((player) => player.playerId === playerId),
  );
}

export function sendReplay(ctx: EventContext, room: Room, peer: Peer, playerId: string): Denial | null {
  if (room.play) return MATCH_RUNNING;
  if (!room.origin || !room.lastResult) return NO_MATCH_YET;
  const waiting = room.waitingResults.find(({ matchNo }) => matchNo === room.matchNo);
  const isOwed = waiting?.players.some((player) => player.playerId === playerId && player.getsReplay);
  if (!isOwed && !mayHaveReplay(room, playerId))
    return deny('BAD_TARGET', 'A replay is only for those who played the match.');
  if (isWithheld(ctx, room)) return DAY_OPEN;
  const file = lastReplay(ctx, room);
  if (file === null) return TOO_LONG;
  peer.after.push({ t: 'm.replay', matchNo: room.matchNo, file });
  return null;
}

/** Null while a match runs, since a replay holds the seed, and if the log is too long. */
function lastReplay(ctx: EventContext, room: Room): string | null {
  const { origin, lastResult, matchNo } = room;
  const { memory } = ctx;
  if (!origin || !lastResult) return null;
  if (memory.replay?.matchNo !== matchNo) {
    const rows = rowsOf(ctx, origin, matchNo);
    if (rows.length > MOST_ROWS) return null;
    memory.replay = { matchNo, file: fileOf(replayOf(ctx, room, lastResult, rows)) };
  }
  return memory.replay.file;
}

/** For a request that is about something else, which a damaged archive must not block. */
export const lastReplayIfWhole = (ctx: EventContext, room: Room): string | null =>
  isWithheld(ctx, room) ? null : replayForDirectory(ctx, room);

/** Even while it is withheld from players, as the directory withholds it too. */
export function replayForDirectory(ctx: EventContext, room: Room): string | null {
  try {
    return lastReplay(ctx, room);
  } catch (error) {
    if (error instanceof StorageFailure) throw error;
    log(ctx, room, 'replay.failed', { error: String(error) });
    return null;
  }
}

function rowsOf({ readArchive }: EventContext, origin: Origin, matchNo: number): ArchiveRow[] {
  const own = readArchive({ matchNo, most: MOST_ROWS + 1 });
  if (matchNo === origin.matchNo) return own;
  const before = readArchive({ matchNo: origin.matchNo, most: MOST_ROWS + 1 });
  return [...before.filter(({ round }) => round < (own[0]?.round ?? 0)), ...own];
}

/** Its result is the match's own, which playing the log gives again. */
function replayOf(
  { env }: EventContext,
  room: Room,
  { daily: _, ...result }: ResultView,
  rows: ArchiveRow[],
): Replay {
  const openings = rows.flatMap(({ opening }): MatchState[] => (opening ? [JSON.parse(opening)] : []));
  const [start] = openings;
  if (!start) throw new Error('The archive has lost the start of the match');
  // Read first: a match that began with none is given one as it is migrated.
  const { ruleset } = start;
  for (const opening of openings) migrateMatch(opening, env.content);
  let { rules } = start;
  const rounds = openings.map(({ round }, index): ReplayRound => {
    const parts = rows.filter((row) => row.round === round);
    const battles: MatchBattle[] = JSON.parse(parts[0]?.battles ?? '[]');
    const next = openings[index + 1];
    const log: LogEntry[] = parts.flatMap((part) => JSON.parse(part.log ?? '[]'));
    rules = log.findLast((entry) => entry.t === 'rules')?.rules ?? rules;
    return {
      round,
      log,
      battles: battles.map(withDigest),
      standings: next ? standingsOf({ match: next, content: env.content }) : (room.lastStandings ?? []),
      ...(next && rules !== env.rules && { standingsRules: env.rules }),
    };
  });
  const { endedAt, origin } = room;
  return { options: optionsOf(start), ruleset, rounds, result, endedAt, stageName: origin?.stageName };
}

function fileOf(value: Replay): string {
  const json = JSON.stringify({ redoubt: REPLAY_FILE.name, ...inEnvelope(REPLAY_FILE, value) });
  return btoa(strFromU8(gzipSync(strToU8(json), { mtime: 0 }), true));
}
