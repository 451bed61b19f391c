// Where a room keeps its share of the day's budget, at no cost in rows: leases ride along in the snapshot,
// what was spent since the last write is on the sockets, and open asks are in memory.
import {
  budgetDayOf,
  minus,
  ofEach,
  plus,
  without,
  type Admission,
  type Cost,
  type LeaseAsk,
  type LeaseNotice,
  type Standing,
} from '#protocol/budget.ts';
import type { BudgetLimit } from '#protocol/index.ts';
import { LEASE_PATIENCE } from '../runtime/durations.ts';
import type { EventContext, Peer } from '../runtime/event-context.ts';

/** On a socket. A server with no budget has none. */
export interface Meter {
  address: string;
  day: number;
  /** Null while the directory has never answered. */
  standing: Standing | null;
  checkedAt: number;
  /** Its credit, less what it has spent, since the last snapshot took both over. */
  balance: Cost;
  /** That of the member whose lease it draws on. */
  token: string | null;
  /** Only `paid` credit is given back. `unpaid` is what the day's ledger may not hold: yesterday's, or assumed. */
  credit: 'paid' | 'used' | 'unpaid';
  /** The messages that it has sent with no lease to cover them. */
  overdrawn: number;
  /** The wait in which it last changed the room, which is null in the lobby, and when. */
  lastMove: { step: number | null; at: number } | null;
  /** Why it may only look on. `RATE`: more has been asked for, and the answer is on its way. */
  halt: BudgetLimit | 'RATE' | null;
}

/** In the snapshot. It names no address. */
export interface Leases {
  day: number;
  /** The match that they were sized for. */
  matchNo: number | null;
  /** By member's token. What has been asked for counts as granted, so only a refusal costs a write. */
  left: Record<string, Cost>;
  /** By token, of the seats that have asked for their share of the match today: the directory's name for it. */
  reserves: Record<string, string>;
  /** The tokens that were last refused, or have only what was carried over. They carry nothing into the next day. */
  lapsing: string[];
}

interface OpenAsk extends LeaseAsk {
  token: string;
  at: number;
  matchNo: number | null;
}

/** In memory. */
export interface Books {
  asks: OpenAsk[];
  lastAskId: number;
  /** What no socket has been charged yet. */
  unpaid: Cost;
  /** Until when each token, or address of a stranger, may send nothing that no lease covers. */
  barredUntil: Map<string, number>;
  /** For a start: when the directory was asked for news, and when the wait for that is over. */
  news: { askedAt: number; dueAt: number };
}

export const emptyBooks = (): Books => ({
  asks: [],
  lastAskId: 0,
  unpaid: ofEach(0),
  barredUntil: new Map(),
  news: { askedAt: 0, dueAt: 0 },
});

export function newMeter({ address, credit, standing }: Admission, now: number): Meter {
  return {
    ...{ address, standing, day: budgetDayOf(now), checkedAt: now },
    // The calls to the directory and to the room.
    balance: { rows: credit, requests: credit - 2 },
    ...{ token: null, credit: standing ? 'paid' : 'unpaid', overdrawn: 0, lastMove: null, halt: null },
  };
}

export const metersOf = (peers: readonly Pick<Peer, 'attachment'>[]): Meter[] =>
  peers.flatMap(({ attachment }) => attachment.meter ?? []);

export function available({ room }: EventContext, { token, balance }: Meter): Cost {
  return plus(balance, (token !== null && room?.leases?.left[token]) || ofEach(0));
}

export const topUpKindOf = ({ room }: EventContext, { token }: Meter): 'running' | 'topUp' =>
  room?.play && room.seats.some((seat) => seat.token === token) ? 'running' : 'topUp';

/** Why its lease would not be filled up. */
export const topUpLimit = (ctx: EventContext, meter: Meter): BudgetLimit | null =>
  meter.standing?.[topUpKindOf(ctx, meter)] ?? null;

/** The asks that may yet be refused. A directory that has let one go unanswered is not waited for. */
export function awaitedAsks({ books, now }: EventContext, token: string | null): OpenAsk[] {
  const isSilent = books.asks.some(({ at }) => now - at >= LEASE_PATIENCE);
  return isSilent ? [] : books.asks.filter((ask) => ask.token === token);
}

export const withoutAwaited = (ctx: EventContext, token: string | null, amount: Cost): Cost =>
  awaitedAsks(ctx, token).reduce((rest, { cost }) => minus(rest, cost), amount);

/** The event's one notice, whose answer renews the standing of every socket. */
export function leaseNotice(ctx: EventContext): LeaseNotice {
  const begun = ctx.notices.find((notice) => notice.t === 'lease');
  if (begun) return begun;
  const meters = metersOf(ctx.peers);
  for (const meter of meters) meter.checkedAt = ctx.now;
  const addresses = [...new Set(meters.map(({ address }) => address))];
  const notice: LeaseNotice = { t: 'lease', asks: [], settled: [], addresses };
  ctx.notices.push(notice);
  return notice;
}

export function moveLease({ room, peers, books }: EventContext, token: string, newToken: string): void {
  const leases = room?.leases;
  if (!leases?.left[token]) return;
  leases.left = { ...without(leases.left, token), [newToken]: leases.left[token] };
  const reserve = leases.reserves[token];
  if (reserve) leases.reserves = { ...without(leases.reserves, token), [newToken]: reserve };
  leases.lapsing = leases.lapsing.map((each) => (each === token ? newToken : each));
  for (const holder of [...metersOf(peers), ...books.asks])
    if (holder.token === token) holder.token = newToken;
}
