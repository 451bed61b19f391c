// Takes back the leases that the directory has refused.
import { minus, type LeaseAnswer } from '#protocol/budget.ts';
import type { BudgetLimit } from '#protocol/index.ts';
import { noteChange } from '../lobby/closing.ts';
import { CALL_OFF_WITHIN } from '../runtime/durations.ts';
import { broadcast, log, type EventContext } from '../runtime/event-context.ts';
import type { Room } from '../state.ts';
import { metersOf } from './books.ts';
import { limitDenial } from './halts.ts';

export function followLeaseAnswer(ctx: EventContext, { verdicts, standings }: LeaseAnswer): void {
  const { books, room, now } = ctx;
  const meters = metersOf(ctx.peers);
  for (const meter of meters) meter.standing = standings[meter.address] ?? meter.standing;

  books.news.dueAt = Math.min(books.news.dueAt, now);

  const answered = books.asks.filter(({ id }) => id in verdicts);
  // The directory is back, so an ask that it has left this long was lost.
  books.asks = books.asks.filter(({ id, at }) => !(id in verdicts) && now - at < CALL_OFF_WITHIN);
  for (const { id, token, address, kind, cost } of answered) {
    const limit = verdicts[id];
    if (!limit) continue;
    const leases = room?.leases;
    if (leases?.left[token]) {
      leases.left[token] = minus(leases.left[token], cost);
      leases.lapsing = [...new Set([...leases.lapsing, token])];
    }
    // Less than a whole share may still be had.
    if (kind === 'renewal') continue;
    for (const meter of meters.filter((each) => each.address === address))
      meter.standing &&= { ...meter.standing, [kind]: limit };
  }

  const ofMatch = answered.filter(({ kind }) => kind === 'newMatch');
  const [first] = ofMatch;
  // A later match has replaced the last one's result, and has waited for news instead.
  if (first?.matchNo !== 1 || room?.play?.match.matchNo !== 1 || now - first.at >= CALL_OFF_WITHIN) return;
  const limit = verdicts[first.id];
  if (limit && ofMatch.every(({ id }) => verdicts[id])) callOff(ctx, room, limit);
}

/** The budget ran low after the lobby last heard of it. A match that has only just begun is not worth halting later. */
function callOff(ctx: EventContext, room: Room, limit: BudgetLimit): void {
  room.play = null;
  // The claim stands, so the next start in this room is the same attempt.
  delete room.daily?.attempt;
  for (const seat of room.seats) seat.ready = false;
  noteChange(ctx, room);
  broadcast(ctx, { t: 'error', ...limitDenial(ctx, limit) });
  log(ctx, room, 'match.calledOff', { matchNo: room.matchNo, limit });
}
