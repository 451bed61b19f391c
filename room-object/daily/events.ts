// What happens to a daily room without a player's request: the directory answers, or time passes.
import { endOf } from '#protocol/daily-board.ts';
import type { DailyAnswer } from '#protocol/daily-notices.ts';
import { closeRoom, renewExpiry } from '../lobby/closing.ts';
import { isOpen } from '../lobby/membership.ts';
import type { Deadline } from '../runtime/deadlines.ts';
import { openPeers, type EventContext } from '../runtime/event-context.ts';
import type { Room } from '../state.ts';
import { sendRelease } from './claims.ts';
import { markRepeaters, turnDay } from './lobby.ts';
import { sendScore } from './score.ts';
import { giveUpStart, startAttempt } from './start.ts';

export function applyDailyAnswer(ctx: EventContext, { attempt, scoreTaken, released }: DailyAnswer): void {
  const { room } = ctx;
  if (!room?.daily) return;
  const { daily } = room;
  const isPosted = daily.post && daily.post.notice.attemptId === scoreTaken;
  const isReleased = daily.claim && released?.attemptId === daily.attemptId && released.tryNo === daily.tries;
  if (isPosted) delete daily.post;
  if (isReleased) delete daily.claim;
  if (isPosted || isReleased) {
    // Its last player has left, and it was kept for this answer.
    if (room.seats.length === 0) return closeRoom(ctx, room, 'empty');
    renewExpiry(ctx, room);
  }
  if (attempt?.attemptId !== daily.attemptId || daily.attempt) return;
  markRepeaters(room, daily, attempt);
  startAttempt(ctx, room, daily, attempt);
}

/** In real time. */
export function dailyDeadlines(ctx: EventContext, room: Room): Deadline[] {
  const { daily } = room;
  if (!daily) return [];
  const { post, claim } = daily;
  const deadlines = openPeers(ctx).flatMap((peer): Deadline[] => {
    const { pendingStart } = peer.attachment;
    return pendingStart ? [{ at: pendingStart.giveUpAt, run: () => giveUpStart(peer) }] : [];
  });
  if (claim) deadlines.push({ at: claim.releaseAt, run: () => sendRelease(ctx, daily) });
  if (post) deadlines.push({ at: post.retryAt, run: () => sendScore(ctx, daily, post.notice, post.tries) });
  if (!room.play && isOpen(room))
    deadlines.push({ at: endOf(daily.date), run: () => turnDay(ctx, room, daily) });
  return deadlines;
}
