import { LIMITS } from '#protocol/constants.ts';

/** A burst of refused messages is forgiven, and a flood that goes on is not. */
const REFUSALS = { burst: 200, perSecond: 10 };

/** How many more messages a socket may send, and how many more may be refused before it is closed. */
export interface RateBuckets {
  messages: number;
  /** A heavy request takes one of these as well. */
  heavy: number;
  refusals: number;
}

export type Admission = 'admitted' | 'tooFast' | 'tooHeavy' | 'flooding';

export const fullBuckets = (): RateBuckets => ({
  messages: LIMITS.messagesPerSecond,
  heavy: LIMITS.heavy.burst,
  refusals: REFUSALS.burst,
});

export function admit(buckets: RateBuckets, sinceLastMs: number, isHeavy: boolean): Admission {
  const seconds = Math.max(0, sinceLastMs) / 1000;
  const { messagesPerSecond, heavy } = LIMITS;
  buckets.messages = Math.min(messagesPerSecond, buckets.messages + seconds * messagesPerSecond);
  buckets.heavy = Math.min(heavy.burst, buckets.heavy + seconds * heavy.perSecond);
  buckets.refusals = Math.min(REFUSALS.burst, buckets.refusals + seconds * REFUSALS.perSecond);
  if (buckets.messages >= 1 && (!isHeavy || buckets.heavy >= 1)) {
    buckets.messages -= 1;
    if (isHeavy) buckets.heavy -= 1;
    return 'admitted';
  }
  if (buckets.refusals < 1) return 'flooding';
  buckets.refusals -= 1;
  return buckets.messages < 1 ? 'tooFast' : 'tooHeavy';
}
