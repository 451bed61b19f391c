// A claim spends its players' attempt before the match starts. One that starts none is released.
import type { ClaimNotice } from '#protocol/daily-notices.ts';
import { DAILY_RETRY, DAILY_START_WAIT } from '../runtime/durations.ts';
import type { EventContext } from '../runtime/event-context.ts';
import type { Daily } from './state.ts';

export const retryWait = (triesBefore: number): number =>
  Math.min(DAILY_RETRY.first * 2 ** triesBefore, DAILY_RETRY.longest);

function tell(ctx: EventContext, daily: Daily, type: ClaimNotice['t'], keyHashes: string[]): void {
  const { date, attemptId, tries: tryNo, begunBy } = daily;
  ctx.notices.push({ t: type, date, attemptId, tryNo, begunBy, keyHashes });
}

/** It takes the place of any earlier one. It is stored, so that it is released even if its host and its answer are lost. */
export function sendClaim(ctx: EventContext, daily: Daily, keyHashes: string[]): void {
  daily.tries++;
  daily.claim = { releaseAt: ctx.now + DAILY_START_WAIT, releasesSent: 0 };
  tell(ctx, daily, 'daily.claim', keyHashes);
}

/** Whether a match may start from this try. */
export const isClaimOpen = ({ claim, tries }: Daily, tryNo: number | undefined): boolean =>
  claim?.releasesSent === 0 && tryNo === tries;

/** Until the directory acknowledges it. */
export function sendRelease(ctx: EventContext, daily: Daily): void {
  if (!daily.claim) return;
  const { releasesSent } = daily.claim;
  daily.claim = { releaseAt: ctx.now + retryWait(releasesSent), releasesSent: releasesSent + 1 };
  tell(ctx, daily, 'daily.release', []);
}
