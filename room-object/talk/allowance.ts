// How often a socket may talk. The count is on its attachment, so it outlasts a hibernation and writes no row.
import { TALK_RATES } from '#protocol/constants.ts';
import { deny, type Denial } from '../runtime/denial.ts';
import type { EventContext, Peer } from '../runtime/event-context.ts';

/** Takes one from the allowance, unless it is spent. */
export function spendAllowance(
  { now }: EventContext,
  { attachment }: Peer,
  kind: keyof typeof TALK_RATES,
): Denial | null {
  const { burst, everyMs } = TALK_RATES[kind];
  const fullAt = Math.max(now, attachment.talkFullAt[kind]) + everyMs;
  if (fullAt - now > burst * everyMs) {
    return deny('RATE', `A socket may send ${burst} ${kind} at once, then one every ${everyMs / 1000} s.`);
  }
  attachment.talkFullAt[kind] = fullAt;
  return null;
}
