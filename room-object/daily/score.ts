// Scores an attempt as it ends, and posts the score until the directory has it.
import { DAILY_LIMITS, endOf } from '#protocol/daily-board.ts';
import type { ScoreNotice } from '#protocol/daily-notices.ts';
import { scorePartsOf, totalOf } from '#sim/daily/index.ts';
import type { MatchBattle, ResultView } from '#sim/match/index.ts';
import { replayForDirectory } from '../match/replays.ts';
import type { EventContext } from '../runtime/event-context.ts';
import type { Play, Room } from '../state.ts';
import { retryWait } from './claims.ts';
import { nextAttempt } from './lobby.ts';
import type { Daily } from './state.ts';

/** The result, with its score if the match was an attempt. */
export function withDailyScore(ctx: EventContext, { daily, matchNo }: Room, result: ResultView): ResultView {
  if (!daily?.attempt) return result;
  const { date, attemptId, attempt } = daily;
  const battlesOf = (round: number): MatchBattle[] =>
    JSON.parse(ctx.readArchive({ matchNo, from: round, most: 1 })[0]?.battles ?? '[]');
  const leaderBattles = result.leaders.flatMap((_, index) => battlesOf(result.lastRound + index));
  const parts = scorePartsOf(result, leaderBattles);
  // From midnight on anyone can know the seed.
  const unranked = attempt.unranked ?? (ctx.now >= endOf(date) ? 'late' : undefined);
  return {
    ...result,
    daily: { date, entryId: attemptId, score: totalOf(parts), parts, ...(unranked && { unranked }) },
  };
}

/** Once the room holds the match's result. */
export function endAttempt(ctx: EventContext, room: Room, { match }: Play): void {
  const { daily, lastResult, mode } = room;
  if (!daily?.attempt || !lastResult?.daily) return;
  const { date, attemptId, attempt } = daily;
  const { score, unranked } = lastResult.daily;
  delete daily.attempt;
  nextAttempt(ctx, daily);
  for (const seat of room.seats) seat.hasPlayedDaily = true;
  if (unranked) return;

  const { players } = attempt;
  const file = replayForDirectory(ctx, room);
  const notice: ScoreNotice = {
    t: 'daily.score',
    ...{ date, attemptId, mode, players, score },
    rules: match.rules,
    bots: match.players.length - players.length,
    endedAt: ctx.now,
    replay: file && file.length <= DAILY_LIMITS.replayLength ? file : null,
  };
  sendScore(ctx, daily, notice, 0);
}

export function sendScore(ctx: EventContext, daily: Daily, notice: ScoreNotice, triesBefore: number): void {
  daily.post = { notice, tries: triesBefore + 1, retryAt: ctx.now + retryWait(triesBefore) };
  ctx.notices.push(notice);
}
