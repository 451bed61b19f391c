import { LIMITS } from './protocol/constants.ts';

/** A burst of refused messages is forgiven, and a flood that goes on is not. */
const REFUSALS = { burst: 200, perSecond: 10 };

/** How many more messages a socket may send, and how many more may be refused before it is closed. */
export interface RateBuckets {
  messages: number;
  refusals: number;
}

export type Admission = 'admitted' | 'refused' | 'flooding';

export const fullBuckets = (): RateBuckets => ({
  messages: LIMITS.messagesPerSecond,
  refusals: REFUSALS.burst,
});

export function admit(buckets: RateBuckets, sinceLastMs: number): Admission {
  const seconds = Math.max(0, sinceLastMs) / 1000;
  const { messagesPerSecond } = LIMITS;
  buckets.messages = Math.min(messagesPerSecond, buckets.messages + seconds * messagesPerSecond);
  buckets.refusals = Math.min(REFUSALS.burst, buckets.refusals + seconds * REFUSALS.perSecond);
  if (buckets.messages >= 1) {
    buckets.messages -= 1;
    return 'admitted';
  }
  if (buckets.refusals < 1) return 'flooding';
  buckets.refusals -= 1;
  return 'refused';
}
