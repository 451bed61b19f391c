// Puts the last match's replay together from the archive, for those who played it.
import { gzipSync, strFromU8, strToU8 } from 'fflate';
import type { LogEntry, MatchBattle, MatchState } from '#sim/match/index.ts';
import type { ResultView } from '#sim/match/view-types.ts';
import { optionsOf, standingsOf, withDigest } from '#sim/replay/records.ts';
import type { Replay, ReplayRound } from '#sim/replay/replay.ts';
import { deny, MATCH_RUNNING, type Denial } from './denial.ts';
import { REPLAY_FORMAT } from './protocol/index.ts';
import type { Origin, Room } from './state.ts';
import type { ArchiveRow } from './store.ts';
import type { Peer, Turn } from './turn.ts';

/** With 200 log entries in a row, a replay of no more rows is within the limits of its readers. */
const MOST_ROWS = 100;

export const NO_MATCH_YET = deny('WRONG_PHASE', 'The room has no finished match.');

export function sendReplay(turn: Turn, room: Room, peer: Peer, playerId: string): Denial | null {
  const { play, origin, lastResult, matchNo } = room;
  if (play) return MATCH_RUNNING;
  if (!origin || !lastResult) return NO_MATCH_YET;
  // A practice match's replay begins with the match that it was branched from.
  const playedIn = (players: { playerId: string }[]): boolean =>
    players.some((player) => player.playerId === playerId);
  if (!playedIn(lastResult.players) || !playedIn(origin.seats)) {
    return deny('BAD_TARGET', 'A replay is only for those who played the match.');
  }
  const { memory } = turn;
  if (memory.replay?.matchNo !== matchNo) {
    const rows = rowsOf(turn, origin, matchNo);
    if (rows.length > MOST_ROWS) return deny('BAD_TARGET', "The match's log is too long for a replay.");
    memory.replay = { matchNo, file: fileOf(replayOf(turn, room, lastResult, rows)) };
  }
  peer.after.push({ t: 'm.replay', ...memory.replay });
  return null;
}

function rowsOf({ readArchive }: Turn, origin: Origin, matchNo: number): ArchiveRow[] {
  const own = readArchive({ matchNo, most: MOST_ROWS + 1 });
  if (matchNo === origin.matchNo) return own;
  const before = readArchive({ matchNo: origin.matchNo, most: MOST_ROWS + 1 });
  return [...before.filter(({ round }) => round < (own[0]?.round ?? 0)), ...own];
}

function replayOf({ env }: Turn, room: Room, result: ResultView, rows: ArchiveRow[]): Replay {
  const openings = rows.flatMap(({ opening }): MatchState[] => (opening ? [JSON.parse(opening)] : []));
  const [start] = openings;
  if (!start) throw new Error('The archive has lost the start of the match');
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
  return { options: optionsOf(start), rounds, result, endedAt: room.endedAt };
}

function fileOf(value: Replay): string {
  const json = JSON.stringify({ redoubt: 'replay', format: REPLAY_FORMAT, value });
  return btoa(strFromU8(gzipSync(strToU8(json), { mtime: 0 }), true));
}
