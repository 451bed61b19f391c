import { fullBuckets, type RateBuckets } from './rate.ts';

export interface Session {
  playerId: string;
  token: string;
  name: string;
}

/** What a socket carries through hibernation. */
export interface Attachment {
  code: string;
  /** The Worker chose the code, so this socket may create the room. */
  minted: boolean;
  openedAt: number;
  lastMessageAt: number;
  buckets: RateBuckets;
  /** Null until `hello`. */
  session: Session | null;
  rules: string | null;
  claimAt: number | null;
  /** On the room's clock: its `hello` or its last `b.progress`. */
  reportedAt: number;
}

export function newAttachment(code: string, minted: boolean, now: number): Attachment {
  return {
    code,
    minted,
    openedAt: now,
    lastMessageAt: now,
    buckets: fullBuckets(),
    session: null,
    rules: null,
    claimAt: null,
    reportedAt: 0,
  };
}
