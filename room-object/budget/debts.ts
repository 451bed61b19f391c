// Cloudflare bills a message even if it is refused, so only closing its socket ends the spending.
import { CLOSE_CODES } from '#protocol/index.ts';
import { deny } from '../runtime/denial.ts';
import { DEBTOR_BARRED } from '../runtime/durations.ts';
import { dismiss, type EventContext, type Peer } from '../runtime/event-context.ts';
import { available, type Meter } from './books.ts';

/** Enough to look on and chat for a while. */
const MOST_OVERDRAWN = 100;

const IN_DEBT = deny(
  'RATE',
  'This socket has sent too many messages with no lease left. Try again in a minute.',
);

/** What a halted member spends is never stored, so the rest of the lease would be there again for each new socket. */
const isCovered = (ctx: EventContext, meter: Meter): boolean =>
  meter.token === null ? available(ctx, meter).requests > 0 : meter.halt === null || meter.halt === 'RATE';

/** After each message. A member is barred by token, so never for what others at the address did. */
export function reviewDebt(ctx: EventContext, sender: Peer): void {
  const { meter } = sender.attachment;
  if (!meter || sender.closing || isCovered(ctx, meter)) return;
  const { barredUntil } = ctx.books;
  for (const [debtor, until] of barredUntil) if (until <= ctx.now) barredUntil.delete(debtor);
  const debtor = meter.token ?? meter.address;
  if (++meter.overdrawn <= MOST_OVERDRAWN && !barredUntil.has(debtor)) return;

  const retryAt = barredUntil.get(debtor) ?? ctx.now + DEBTOR_BARRED;
  barredUntil.set(debtor, retryAt);
  sender.after.push({ t: 'error', ...IN_DEBT, retryAt });
  dismiss(sender, CLOSE_CODES.flooding, 'No lease left');
}
