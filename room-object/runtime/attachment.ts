import type { Admission } from '#protocol/budget.ts';
import type { QuickChoice } from '#protocol/directory.ts';
import type { PatchedView } from '#protocol/index.ts';
import type { PendingStart } from '../daily/state.ts';
import type { Meter } from '../budget/books.ts';
import type { HeldStart } from '../budget/starts.ts';
import { fullBuckets, type RateBuckets } from './rate.ts';

export interface Session {
  playerId: string;
  token: string;
  name: string;
  /** Of `hello.playerKey`, if one was sent. No client is sent it. */
  keyHash?: string;
}

/** What is the person's own of a member, and goes with them from place to place. */
export function sessionOf({ playerId, token, name, keyHash }: Session): Session {
  return { playerId, token, name, ...(keyHash && { keyHash }) };
}

/** Whom a viewer last chose to follow, and when. */
export interface Watch {
  playerId: string;
  matchNo: number;
  scene: string;
}

/** Of a battle, on the room's clock. Null if the battle was said to have ended. */
export type ToldClock = { startAt: number; speed: number } | null;

/** Raise it with every change to the shape of `Attachment`. */
const ATTACHMENT_FORMAT = 6;

export const buildOf = (rules: string): string => `${ATTACHMENT_FORMAT} ${rules}`;

/** What the Worker has settled for a socket. */
export interface SocketTerms {
  admission?: Admission;
  /** It got past its address's limit by this pass, and may hold that seat alone. */
  onlyPass?: string;
}

/** What a socket carries through hibernation. */
export interface Attachment {
  /** That of the server which accepted it. */
  build: string;
  code: string;
  /** The Worker chose the code, so this socket may create the room. */
  minted: boolean;
  /** Quick play chose the code and no room has it yet, so this socket's `room.join` opens such a lobby. */
  mayOpen?: QuickChoice;
  /** From then on an event repeats the room's report. Kept on the sockets, it survives sleep at no cost. */
  reportAgainAt?: number;
  onlyPass?: string;
  meter?: Meter;
  openedAt: number;
  lastMessageAt: number;
  buckets: RateBuckets;
  /** Null until `hello`. */
  session: Session | null;
  rules: string | null;
  claimAt: number | null;
  /** On the room's clock: its `hello` or its last `b.progress`. */
  reportedAt: number;
  emotedAt: number;
  /** When each allowance of talk will be whole again. */
  talkFullAt: { lines: number; pings: number };
  watch: Watch | null;
  /** The last `m.watch` that it was sent, and a key for the last `m.field` or `b.start`. */
  shown: { following: string | null; field: string | null };
  /** What its last `b.overview` said. Null unless its `hello` asked for them. */
  overview: { ids: string; clocks: ToldClock[]; paused: boolean } | null;
  /** When the boards were last looked at for `m.boards`, and a key for each that it holds. */
  boards?: { moment: string; digests: string[] };
  /** A digest of each view that it holds. Only if its `hello` asked for patches. */
  held?: Partial<Record<PatchedView, string>>;
  /** Its results that came after the room's own and agreed, and are not yet in the match's totals. */
  lateChecks?: number;
  pendingStart?: PendingStart;
  heldStart?: HeldStart;
}

export const NOTHING_SHOWN: Attachment['shown'] = { following: null, field: null };

export function newAttachment(build: string, code: string, minted: boolean, now: number): Attachment {
  return {
    build,
    code,
    minted,
    openedAt: now,
    lastMessageAt: now,
    buckets: fullBuckets(),
    session: null,
    rules: null,
    claimAt: null,
    reportedAt: 0,
    emotedAt: 0,
    talkFullAt: { lines: 0, pings: 0 },
    watch: null,
    shown: NOTHING_SHOWN,
    overview: null,
  };
}
