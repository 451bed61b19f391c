// A round of the present or last match, for a page that was not there to see it. It holds nothing that a
// viewer could not have watched: a battle's own seed tells nothing of the match's.
import type { RoundOutcome } from '#protocol/round-outcome.ts';
import { migrateMatch, type MatchBattle } from '#sim/match/index.ts';
import { standingsOf } from '#sim/replay/records.ts';
import type { Standing } from '#sim/replay/replay.ts';
import { deny, type Denial } from '../runtime/denial.ts';
import type { Room } from '../state.ts';
import type { ArchiveRow } from '../storage/tables.ts';
import { seatOf, type Peer, type EventContext } from '../runtime/event-context.ts';
import { roundOutcome } from './round-outcome.ts';

export function sendHistory(ctx: EventContext, room: Room, peer: Peer, round: number): Denial | null {
  if (!room.play && !room.lastResult) return deny('WRONG_PHASE', 'The room has played no match.');
  const fought = battlesOf(ctx, room, round);
  const battles = fought.flatMap(({ spec, result }) => {
    if (!result) return [];
    const damage = Object.entries(result.perPlayer).map(([id, { damageDealt }]) => [id, damageDealt]);
    return { spec, seconds: result.time, damage: Object.fromEntries(damage) };
  });
  const standings = battles.length > 0 ? standingsAfter(ctx, room, round) : [];
  const outcome = outcomeOf(ctx, room, round, fought);
  const unspent = outcome && seatOf(room, peer)?.unspent?.[round];
  peer.after.push({ t: 'm.history', round, battles, standings, outcome, unspent });
  return null;
}

/** Undefined until the round is settled. */
function outcomeOf(
  ctx: EventContext,
  room: Room,
  round: number,
  battles: MatchBattle[],
): RoundOutcome | undefined {
  const { content } = ctx.env;
  const isOver = battles.length > 0 && battles.every(({ result }) => result !== null);
  const opening = isOver && firstRowOf(ctx, room, round)?.opening;
  return opening
    ? roundOutcome({ match: migrateMatch(JSON.parse(opening), content), content }, battles)
    : undefined;
}

function firstRowOf({ readArchive }: EventContext, { matchNo }: Room, round: number): ArchiveRow | undefined {
  return readArchive({ matchNo, from: round, most: 1 }).find((row) => row.round === round);
}

function battlesOf(ctx: EventContext, room: Room, round: number): MatchBattle[] {
  const match = room.play?.match;
  // A player may not look at a teammate's battle while their own is running.
  if (match?.round === round) return match.phase === 'COMBAT' ? [] : match.battles;
  return JSON.parse(firstRowOf(ctx, room, round)?.battles ?? '[]');
}

function standingsAfter(ctx: EventContext, room: Room, round: number): Standing[] {
  const opening = firstRowOf(ctx, room, round + 1)?.opening;
  const match = opening ? migrateMatch(JSON.parse(opening), ctx.env.content) : room.play?.match;
  return match ? standingsOf({ match, content: ctx.env.content }) : (room.lastStandings ?? []);
}
