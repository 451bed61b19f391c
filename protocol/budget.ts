// The day's budget, as the Worker, a room and the directory speak of it. docs/directory.md explains it.
import type { BudgetLimit } from './constants.ts';
import { DAY_MS } from './daily-board.ts';
import { hashOfKey } from './key-hash.ts';

/** Cloudflare's free plan: so many rows written in a day, and as many requests. */
export const FREE_PLAN = 100_000;

/** Days since the epoch. Cloudflare's quotas start again at 00:00 UTC. */
export const budgetDayOf = (now: number): number => Math.floor(now / DAY_MS);
export const resetTimeOf = (now: number): number => (budgetDayOf(now) + 1) * DAY_MS;

export interface Cost {
  rows: number;
  requests: number;
}

export const ofEach = (amount: number): Cost => ({ rows: amount, requests: amount });

export const combine = (a: Cost, b: Cost, pick: (a: number, b: number) => number): Cost => ({
  rows: pick(a.rows, b.rows),
  requests: pick(a.requests, b.requests),
});
export const plus = (a: Cost, b: Cost): Cost => combine(a, b, (x, y) => x + y);
export const minus = (a: Cost, b: Cost): Cost => combine(a, b, (x, y) => x - y);

/** The sizes of leases, in rows and in requests alike. */
export const LEASES = {
  /** What a socket brings with it. */
  create: 100,
  enter: 60,
  /** A lease that falls below `low` is filled up to `full`. */
  lobby: { low: 35, full: 100 },
  play: { low: 100, full: 300 },
  /** A match reserves about twice what `npm run bench -- cost` measures. Its humans share that. */
  match: { base: 300, human: 500, bot: 350 },
} as const;

/** Why an address would be refused, if it would. */
export interface Standing {
  newMatch: BudgetLimit | null;
  topUp: BudgetLimit | null;
  /** More for a seat in a running match. */
  running: BudgetLimit | null;
}

/** What a socket is for. One that resumes a seat finds its lease in the room. */
export type SocketPurpose = 'create' | 'enter' | 'resume';

/** What the Worker hands to a room with a socket. */
export interface Admission {
  /** From `addressOf`. */
  address: string;
  /** The lease that comes with it. */
  credit: number;
  /** Null if the directory did not answer. */
  standing: Standing | null;
}

const HASH_LENGTH = 12;

export const shortHashOf = (text: string): string => hashOfKey(text).slice(0, HASH_LENGTH);

/** What a socket carries. It takes nothing from the directory, so it is the same whether or not that answers. */
export const addressOf = (subscriber: string): string => shortHashOf(`address ${subscriber}`);

/** For when the directory does not answer. */
export const assumedAdmission = (subscriber: string, purpose: SocketPurpose): Admission => ({
  address: addressOf(subscriber),
  credit: purpose === 'create' ? LEASES.create : LEASES.enter,
  standing: null,
});

export interface LeaseAsk {
  id: number;
  address: string;
  cost: Cost;
  /** `renewal` is a seat's share of a match that is already running. */
  kind: keyof Standing | 'renewal';
  /** Names a seat's lease, so that its rest can go back to who paid for it. */
  reserve?: string;
}

export interface LeaseNotice {
  t: 'lease';
  asks: LeaseAsk[];
  /** Spent beyond a lease, or below 0 for what is given back. A player who is offline has no address. */
  settled: { address: string | null; cost: Cost; reserve?: string }[];
  /** Those whose standing the room wants to know. */
  addresses: string[];
}

export interface LeaseAnswer {
  /** By the id of each ask: why it is refused, or null. */
  verdicts: Record<number, BudgetLimit | null>;
  standings: Record<string, Standing>;
}

export interface BudgetReport {
  /** `spent` includes the leases that rooms hold. */
  rows: { spent: number; limit: number };
  requests: { spent: number; limit: number };
  resetsAt: number;
  refusesNewMatches: boolean;
}

export const LIMIT_MESSAGES: Record<BudgetLimit, string> = {
  BUDGET: "The rest of the server's budget for the day is kept for running matches. It renews at 00:00 UTC.",
  ALLOWANCE: "This address has used its share of the server's budget for the day. It renews at 00:00 UTC.",
};

export const without = <Value>(record: Record<string, Value>, key: string): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
