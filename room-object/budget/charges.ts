// Counts what an event costs, and finds who caused it.
import { combine, minus, ofEach, plus, type Cost } from '#protocol/budget.ts';
import { openPeers, seatOf, type EventContext } from '../runtime/event-context.ts';
import { available, metersOf, type Meter } from './books.ts';

/** As Cloudflare bills them. Rows that will have to be deleted are charged for that as they are made. */
export const ROWS = { tables: 9, snapshot: 1, archive: 2, alarm: 1, notice: 2 } as const;

/** Cloudflare bills 20 messages as one request. */
export const MESSAGE: Cost = { rows: 0, requests: 1 / 20 };
export const ALARM: Cost = { rows: 0, requests: 1 };

/**
 * A request is its sender's. What the room then does by itself in the same wait, such as a bot's answer, is the
 * last mover's. The rest is the match's own, and falls to the player with the most left.
 */
function payerOf(ctx: EventContext): Meter | undefined {
  if (ctx.sender) return ctx.sender.attachment.meter;
  const meters = metersOf(openPeers(ctx).filter((peer) => seatOf(ctx.room, peer))).filter(
    ({ halt }) => !halt,
  );
  const step = ctx.room?.play?.step ?? null;
  const [mover] = meters
    .filter(({ lastMove }) => lastMove?.step === step)
    .sort((a, b) => (b.lastMove?.at ?? 0) - (a.lastMove?.at ?? 0));
  return mover ?? meters.sort((a, b) => available(ctx, b).rows - available(ctx, a).rows)[0];
}

/** For a snapshot that is about to be written anyway: it takes over what the sockets have counted. */
export function carryBalances(ctx: EventContext): void {
  const left = ctx.room?.leases?.left;
  if (!left) return;
  for (const meter of metersOf(openPeers(ctx))) {
    if (meter.token === null) continue;
    left[meter.token] = available(ctx, meter);
    meter.balance = ofEach(0);
  }
  const [richest] = Object.entries(left).sort(([, a], [, b]) => b.rows - a.rows);
  if (!richest || ctx.sender || payerOf(ctx)) return;
  // With nobody here there is no socket to remember this write, so it pays for itself.
  const rows = Math.max(0, ROWS.snapshot + ROWS.alarm - ctx.prepaid.rows);
  left[richest[0]] = minus(richest[1], plus(ctx.books.unpaid, { rows, requests: 0 }));
  ctx.books.unpaid = ofEach(0);
  ctx.prepaid.rows += rows;
}

/** After the commit, which wrote `written` rows. The directory charges for a lease notice's row itself. */
export function chargeEvent(ctx: EventContext, written: number): void {
  const { books, notices } = ctx;
  const told = notices.filter(({ t }) => t !== 'lease').length;
  const spent = { rows: written + told * ROWS.notice, requests: notices.length > 0 ? 1 : 0 };
  const cost = plus(books.unpaid, combine(minus(spent, ctx.prepaid), ofEach(0), Math.max));
  const payer = payerOf(ctx);
  books.unpaid = payer || !ctx.room?.leases ? ofEach(0) : cost;
  if (payer) payer.balance = minus(payer.balance, cost);
}
