// A match's result and replay wait for each of its players, even one who has since lost their seat.
import type { ResultView } from '#sim/match/index.ts';
import type { Session } from '../runtime/attachment.ts';
import { deny, type Denial } from '../runtime/denial.ts';
import { ABSENCE_MS, type ServerMessage } from '#protocol/index.ts';
import { DAY_OPEN, isWithheld, lastReplayIfWhole, mayHaveReplay } from './replays.ts';
import type { Room, WaitingResult } from '../state.ts';
import { MAX_VALUE_LENGTH } from '../storage/tables.ts';
import { forPeople } from '../runtime/durations.ts';
import { membersOf, peerOf, type Peer, type EventContext } from '../runtime/event-context.ts';

/** Bounds the snapshot, and what one `hello` can bring. */
const MOST_WAITING = 50;

/** In real time. */
export const keptUntil = ({ env }: EventContext, { endedAt }: WaitingResult): number =>
  endedAt + forPeople(env.settings, ABSENCE_MS.result);

/** For all who are seated as the match ends, or whom the host has unseated: a socket that looks open may be dead. */
export function addWaitingResult(ctx: EventContext, room: Room): void {
  const players = room.seats.map(({ playerId, token, name }) => {
    return { playerId, token, name, getsReplay: mayHaveReplay(room, playerId) };
  });
  for (const { playerId, token, name, lostSeat } of room.spectators) {
    if (lostSeat) players.push({ playerId, token, name, getsReplay: !room.lastResult?.practice });
  }
  const waiting = { matchNo: room.matchNo, endedAt: ctx.now, players };
  room.waitingResults = [...room.waitingResults, waiting].slice(-MOST_WAITING);
}

/** As the match ends. The result does not list them, so they get the replay unasked. Then they are plain spectators. */
export function releaseUnseated(ctx: EventContext, room: Room): void {
  for (const spectator of room.spectators) {
    const peer = spectator.lostSeat && peerOf(ctx, spectator.playerId);
    if (peer) sendMissedReplay(ctx, room, peer, spectator.playerId);
    delete spectator.lostSeat;
    delete spectator.refused;
  }
}

/** The player has done something that shows them to be past the result screen. */
export function markResultsSeen(ctx: EventContext, room: Room, playerId: string): void {
  forget(ctx, room, (player) => player.playerId === playerId);
}

function forget(
  ctx: EventContext,
  room: Room,
  hasSeen: (player: Session, waiting: WaitingResult) => boolean,
): void {
  room.waitingResults = room.waitingResults
    .map((waiting) => ({
      ...waiting,
      players: waiting.players.filter((player) => !hasSeen(player, waiting)),
    }))
    .filter((waiting) => waiting.players.length > 0 && keptUntil(ctx, waiting) > ctx.now);
}

/** Another match is about to replace the last one's result and archive. */
export function setAsideResult(ctx: EventContext, room: Room): void {
  forget(ctx, room, ({ playerId }, { endedAt }) => {
    const isMember = membersOf(room).some((member) => member.playerId === playerId);
    return isMember && (peerOf(ctx, playerId)?.heardAt ?? -Infinity) >= endedAt;
  });
  const { matchNo, lastResult, waitingResults } = room;
  if (waitingResults.at(-1)?.matchNo !== matchNo) return;
  const file = lastReplayIfWhole(ctx, room);
  const kept = {
    result: JSON.stringify(lastResult),
    replay: file && file.length <= MAX_VALUE_LENGTH ? file : null,
  };
  ctx.archive.push({
    do: 'keep',
    matchNo,
    kept,
    others: waitingResults.slice(0, -1).map((one) => one.matchNo),
  });
}

export function formerPlayer(room: Room | null, token: string | null | undefined): Session | undefined {
  return room?.waitingResults.flatMap(({ players }) => players).find((player) => player.token === token);
}

/** By match, oldest first: its `m.result`, and its `m.replay` if there is one for this player. */
export function missedResults(ctx: EventContext, room: Room, playerId: string): ServerMessage[][] {
  const isSeated = room.seats.some((seat) => seat.playerId === playerId);
  return room.waitingResults.flatMap(({ matchNo, players }): ServerMessage[][] => {
    const player = players.find((one) => one.playerId === playerId);
    const isLast = matchNo === room.matchNo;
    // A resume brings a seat its last result anyway.
    if (!player || (isLast && isSeated)) return [];
    const kept = isLast ? null : ctx.readKeptResult(matchNo);
    const stored: ResultView | null = kept ? JSON.parse(kept.result) : room.lastResult;
    if (!stored || (!isLast && !kept)) throw new Error(`The result of match ${matchNo} was not set aside`);
    const result = {
      ...stored,
      players: stored.players.map((one) => (one.playerId === player.playedAs ? { ...one, playerId } : one)),
    };
    const file = player.getsReplay && (kept ? kept.replay : lastReplayIfWhole(ctx, room));
    return [[{ t: 'm.result', ...result }, ...(file ? [{ t: 'm.replay', matchNo, file } as const] : [])]];
  });
}

/** For a player with no seat: that of the last match that they missed. */
export function sendMissedReplay(ctx: EventContext, room: Room, peer: Peer, playerId: string): Denial | null {
  const [, replay] = missedResults(ctx, room, playerId).at(-1) ?? [];
  if (!replay && isWithheld(ctx, room)) return DAY_OPEN;
  if (!replay) return deny('BAD_TARGET', 'The match has no replay for this player.');
  peer.after.push(replay);
  return null;
}
