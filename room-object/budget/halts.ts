// What a socket may do once its lease is spent: stay, look on and leave. To the others it is offline.
import { LIMIT_MESSAGES, resetTimeOf } from '#protocol/budget.ts';
import type { BudgetLimit, Request } from '#protocol/index.ts';
import { deny, type Denial } from '../runtime/denial.ts';
import { STANDING_FRESH } from '../runtime/durations.ts';
import { membersOf, openPeers, seatOf, type EventContext, type Peer } from '../runtime/event-context.ts';
import { available, leaseNotice, metersOf, topUpLimit, withoutAwaited, type Meter } from './books.ts';

/** Kept back for what follows the last request: going offline, leaving, and the room's end. */
export const RESERVE = 12;

/** These write nothing, or nothing that `RESERVE` does not cover. */
const ALWAYS_ALLOWED: readonly Request['t'][] = [
  'ka',
  'ping',
  'hello',
  'room.leave',
  'g.leave',
  'room.replay',
  'room.history',
  'room.chat',
  'room.phrase',
  'g.emote',
  'g.ping',
  'g.watch',
  'g.unitStats',
];

export const limitDenial = ({ now }: EventContext, limit: BudgetLimit): Denial => ({
  ...deny(limit, LIMIT_MESSAGES[limit]),
  retryAt: resetTimeOf(now),
});

function haltOf(ctx: EventContext, meter: Meter): Meter['halt'] {
  const { standing, token } = meter;
  const left = available(ctx, meter);
  const { rows, requests } = standing ? withoutAwaited(ctx, token, left) : left;
  if (Math.min(rows, requests) > RESERVE) return null;
  return topUpLimit(ctx, meter) ?? (token === null ? standing?.newMatch : null) ?? 'RATE';
}

export const isStart = ({ room }: EventContext, { t: type }: Request): boolean =>
  !room?.play && (type === 'room.start' || type === 'room.branch');

/** One seat that may play is enough, so that no guest's address can keep a team from starting. */
export function startLimit(ctx: EventContext): BudgetLimit | null {
  const meters = metersOf(openPeers(ctx).filter((peer) => seatOf(ctx.room, peer)));
  const limits = meters.map(({ standing }) => standing?.newMatch ?? null);
  return limits.includes(null) ? null : (limits[0] ?? null);
}

/** Of all hellos, only one that moves a place to another device writes for a member who is halted. */
function moveDenial(ctx: EventContext, meter: Meter, token: string | null | undefined): Denial | null {
  const member = membersOf(ctx.room).find((each) => each.token === token);
  const halt = member && haltOf(ctx, { ...meter, token: member.token });
  return halt ? haltDenial(ctx, halt) : null;
}

function haltDenial(ctx: EventContext, halt: BudgetLimit | 'RATE'): Denial {
  return halt === 'RATE'
    ? deny('RATE', 'This socket has no lease left. Try again in a second, or on a new socket with no pass.')
    : limitDenial(ctx, halt);
}

export function budgetDenial(ctx: EventContext, peer: Peer, request: Request): Denial | null {
  const { meter } = peer.attachment;
  const { t: type } = request;
  if (meter && request.t === 'hello' && request.newToken) return moveDenial(ctx, meter, request.token);
  if (!meter || ALWAYS_ALLOWED.includes(type)) return null;
  const isLobby = !ctx.room?.play;
  const needsNews = meter.token !== null && (isLobby || topUpLimit(ctx, meter));
  if (needsNews && ctx.now - meter.checkedAt >= STANDING_FRESH) leaseNotice(ctx);

  const limit = haltOf(ctx, meter) ?? (isStart(ctx, request) ? startLimit(ctx) : null);
  return limit && haltDenial(ctx, limit);
}

export function reviewHalts(ctx: EventContext): void {
  for (const peer of openPeers(ctx)) {
    const { meter } = peer.attachment;
    if (!meter) continue;
    const halt = meter.token === null ? null : haltOf(ctx, meter);
    if (halt && halt !== 'RATE' && halt !== meter.halt)
      peer.after.push({ t: 'error', ...limitDenial(ctx, halt) });
    meter.halt = halt;
  }
}
