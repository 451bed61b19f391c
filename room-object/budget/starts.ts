// A match replaces the last one's result, replay and practice origin, so it cannot be called off as a room's
// first can. Its start waits for news of the budget instead.
import { deny, type Denial } from '../runtime/denial.ts';
import { LEASE_PATIENCE, START_NEWS_FRESH } from '../runtime/durations.ts';
import { openPeers, type EventContext, type Peer } from '../runtime/event-context.ts';
import type { Inbound } from '../runtime/inbound.ts';
import { leaseNotice, metersOf } from './books.ts';
import { isStart } from './halts.ts';

/** A request that is served again once the news has come, or at `until`. */
export interface HeldStart {
  inbound: Inbound;
  until: number;
}

/** Asks for the news if need be. The wait ends at `books.news.dueAt`. */
export function awaitsNews(ctx: EventContext): boolean {
  const { room, books, now } = ctx;
  if (!room?.matchNo || !metersOf(ctx.peers).some(({ standing }) => standing)) return false;
  if (now - books.news.askedAt >= START_NEWS_FRESH) {
    books.news = { askedAt: now, dueAt: now + LEASE_PATIENCE };
    leaseNotice(ctx);
  }
  return now < books.news.dueAt;
}

/** Null if the request may be handled now. */
export function holdStart(ctx: EventContext, { attachment }: Peer, inbound: Inbound): Denial | 'held' | null {
  if (!('request' in inbound) || !isStart(ctx, inbound.request)) return null;
  if (attachment.heldStart) return deny('ALREADY', 'The match is already starting.');
  if (attachment.session?.playerId !== ctx.room?.hostId || !awaitsNews(ctx)) return null;
  attachment.heldStart = { inbound, until: ctx.books.news.dueAt };
  return 'held';
}

export const nextReleaseAt = (ctx: EventContext): number =>
  Math.min(...openPeers(ctx).map(({ attachment }) => attachment.heldStart?.until ?? Infinity));
