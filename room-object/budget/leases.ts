// Each member spends from a lease of their own, so nobody else at their address can take from it. A lease is
// asked for before it is needed, and the room goes on without the answer.
import {
  budgetDayOf,
  combine,
  LEASES,
  minus,
  ofEach,
  plus,
  shortHashOf,
  without,
  type Cost,
  type LeaseAsk,
} from '#protocol/budget.ts';
import { CLOSE_CODES } from '#protocol/index.ts';
import type { LostSocket } from '../lobby/presence.ts';
import {
  dismiss,
  memberOf,
  membersOf,
  openPeers,
  seatOf,
  type EventContext,
} from '../runtime/event-context.ts';
import type { Room } from '../state.ts';
import {
  available,
  awaitedAsks,
  leaseNotice,
  metersOf,
  topUpKindOf,
  topUpLimit,
  withoutAwaited,
  type Leases,
  type Meter,
} from './books.ts';
import { reviewDebt } from './debts.ts';
import { RESERVE, reviewHalts } from './halts.ts';

const NOTHING = ofEach(0);
/** Of yesterday's lease: enough to play on until today's is granted. */
const CARRIED_OVER = { lobby: ofEach(RESERVE + 6), play: ofEach(RESERVE + 40) };
/** The snapshot, the alarm and the report of a player who goes offline. */
const DROP: Cost = { rows: 4, requests: 1 };
const DIRECTORY_CALL: Cost = { rows: 0, requests: 1 };
const MOST_OPEN_ASKS = 32;

const atMost = (amount: Cost, most: Cost): Cost => combine(amount, most, Math.min);
const atLeast = (amount: Cost, least: Cost): Cost => combine(amount, least, Math.max);
const carriedOver = (amount: Cost, most: Cost): Cost => atLeast(atMost(amount, most), NOTHING);
const matchNoOf = (room: Room): number | null => room.play?.match.matchNo ?? null;

function settle(ctx: EventContext, meter: Meter | undefined, cost: Cost, reserve?: string): void {
  leaseNotice(ctx).settled.push({ address: meter?.address ?? null, cost, ...(reserve && { reserve }) });
}

/** Begins each event. A room that no member attends keeps its old leases, since changing them would be a write. */
export function renewDay(ctx: EventContext, parted?: LostSocket): void {
  const day = budgetDayOf(ctx.now);
  const meters = metersOf(parted ? [parted, ...ctx.peers] : ctx.peers);
  for (const meter of meters.filter((each) => each.day !== day)) {
    // A member's is carried over in the lease.
    const carries = meter.token === null && meter.credit !== 'unpaid' && meter.day === day - 1;
    meter.balance = carries ? carriedOver(meter.balance, CARRIED_OVER.lobby) : NOTHING;
    meter.day = day;
    meter.credit = 'unpaid';
    meter.overdrawn = 0;
    meter.standing &&= { newMatch: null, topUp: null, running: null };
  }
  const leases = ctx.room?.leases;
  if (leases && meters.some(({ token }) => token !== null)) renewLeases(ctx, leases, ctx.room);
}

/** What is carried over is in nobody's share, so it is small, lasts one day and is less than a refund leaves. */
function renewLeases({ books, now }: EventContext, leases: Leases, room: Room | null): void {
  const day = budgetDayOf(now);
  if (leases.day === day) return;
  const most = leases.day === day - 1 ? CARRIED_OVER[room?.play ? 'play' : 'lobby'] : NOTHING;
  for (const [token, left] of Object.entries(leases.left))
    leases.left[token] = leases.lapsing.includes(token) ? NOTHING : carriedOver(left, most);
  Object.assign(leases, { day, reserves: {}, lapsing: Object.keys(leases.left) });
  books.asks = [];
}

/** Ends each event, ahead of the review of presence. `before` is all that is left of a room that has closed. */
export function reviewLeases(ctx: EventContext, before: Room | null, parted?: LostSocket): void {
  const leaving = [...(parted ? [parted] : []), ...ctx.peers.filter(({ closing }) => closing)];
  const sockets = [...leaving, ...openPeers(ctx)];
  const room = ctx.room ?? before;
  const day = budgetDayOf(ctx.now);
  if (room && openPeers(ctx).some((peer) => peer.attachment.meter && memberOf(ctx.room, peer))) {
    room.leases ??= { day, matchNo: matchNoOf(room), left: {}, reserves: {}, lapsing: [] };
    renewLeases(ctx, room.leases, room);
  }

  if (room?.leases?.day === day) {
    const { leases } = room;
    endFormerLeases(ctx, leases, metersOf(sockets));
    for (const socket of sockets) {
      const { meter, session } = socket.attachment;
      if (meter && (leaving.includes(socket) || session?.token !== meter.token)) letGo(ctx, leases, meter);
    }
    if (ctx.room) followMembers(ctx, ctx.room, leases);
  }
  for (const meter of metersOf(leaving)) returnCredit(ctx, meter);
  reviewHalts(ctx);
  if (ctx.sender) reviewDebt(ctx, ctx.sender);
}

/** Of those who are no longer in the room. A small rest is not worth a row, and lets the socket enter again. */
function endFormerLeases(ctx: EventContext, leases: Leases, meters: Meter[]): void {
  const tokens = membersOf(ctx.room).map(({ token }) => token);
  for (const [token, left] of Object.entries(leases.left)) {
    if (tokens.includes(token)) continue;
    const reserve = leases.reserves[token];
    leases.left = without(leases.left, token);
    leases.reserves = without(leases.reserves, token);
    leases.lapsing = leases.lapsing.filter((each) => each !== token);
    const meter = meters.find((each) => each.token === token);
    const rest = withoutAwaited(ctx, token, plus(left, meter?.balance ?? NOTHING));
    // Messages that no lease covered stay out of the ledger, or one address could fill it.
    rest.requests = Math.max(0, rest.requests);
    const kept = atLeast(atMost(rest, ofEach(LEASES.enter)), NOTHING);
    if (rest.rows < 0 || rest.rows > LEASES.lobby.full) settle(ctx, meter, minus(kept, rest), reserve);
    if (!meter) continue;
    Object.assign(meter, { token: null, balance: kept });
    // It lost its place as one who is offline, who is told nothing. Its next hello finds out.
    const peer = openPeers(ctx).find(({ attachment }) => attachment.meter === meter);
    if (peer && meter.halt && peer !== ctx.sender)
      dismiss(peer, CLOSE_CODES.goingAway, 'The place was given up');
  }
}

/** The socket closes, or has said hello as somebody else. The lease stays with the member. */
function letGo(ctx: EventContext, leases: Leases, meter: Meter): void {
  const { token, balance, halt } = meter;
  if (token === null) return;
  meter.token = null;
  const [heir] = metersOf(openPeers(ctx).filter(({ attachment }) => attachment.session?.token === token));
  if (heir) heir.balance = plus(heir.balance, balance);
  // A halted member is offline already, so nothing is written.
  else if (halt) return;
  else {
    leases.left[token] = minus(plus(leases.left[token] ?? NOTHING, balance), DROP);
    ctx.prepaid = plus(ctx.prepaid, DROP);
  }
  meter.balance = NOTHING;
}

function followMembers(ctx: EventContext, room: Room, leases: Leases): void {
  const peers = openPeers(ctx).filter((peer) => memberOf(room, peer));
  for (const { attachment } of peers) {
    const { meter, session } = attachment;
    if (!meter || !session) continue;
    const { token } = session;
    // Or many sockets could heap theirs on one lease, and have that given back.
    if (meter.token === null && meter.credit === 'unpaid' && leases.left[token])
      meter.balance = atMost(meter.balance, NOTHING);
    Object.assign(meter, { token, credit: 'used' });
    leases.left[token] ??= NOTHING;
  }

  const players = metersOf(peers.filter((peer) => seatOf(room, peer)));
  if (leases.matchNo !== matchNoOf(room)) {
    leases.matchNo = matchNoOf(room);
    if (!room.play) returnMatchLeases(ctx, leases);
    leases.reserves = {};
    if (room.play) for (const meter of players) askShare(ctx, room, leases, meter, 'newMatch');
  }
  for (const meter of metersOf(peers)) {
    if (topUpLimit(ctx, meter) || awaitedAsks(ctx, meter.token).length > 0) continue;
    const kind = topUpKindOf(ctx, meter);
    const { low, full } = kind === 'running' ? LEASES.play : LEASES.lobby;
    if (kind === 'running') askShare(ctx, room, leases, meter, 'renewal');
    const { rows, requests } = available(ctx, meter);
    if (Math.min(rows, requests) < low) ask(ctx, leases, meter, kind, full);
  }
}

/** Once a day for each seat: as the match starts, or when its player is first seen in it. */
function askShare(
  ctx: EventContext,
  room: Room,
  leases: Leases,
  meter: Meter,
  kind: 'newMatch' | 'renewal',
): void {
  const { token } = meter;
  if (token === null || leases.reserves[token]) return;
  leases.reserves[token] = shortHashOf(`reserve ${leases.matchNo} ${token}`);
  ask(ctx, leases, meter, kind, matchShareOf(room));
}

function matchShareOf({ seats, play }: Room): number {
  const { base, human, bot } = LEASES.match;
  const bots = play?.match.players.filter(({ isBot }) => isBot).length ?? 0;
  return human + Math.ceil((base + bots * bot) / seats.length);
}

/** Fills the lease up to `full`. */
function ask(ctx: EventContext, leases: Leases, meter: Meter, kind: LeaseAsk['kind'], full: number): void {
  const { books, now } = ctx;
  const { token, address } = meter;
  if (token === null) return;
  const cost = combine(minus(ofEach(full), available(ctx, meter)), NOTHING, (gap) =>
    Math.max(0, Math.ceil(gap)),
  );
  const asked = { id: ++books.lastAskId, address, cost, kind, reserve: leases.reserves[token] };
  leases.lapsing = leases.lapsing.filter((each) => each !== token);
  leases.left[token] = plus(leases.left[token] ?? NOTHING, cost);
  books.asks = [...books.asks, { ...asked, token, at: now, matchNo: leases.matchNo }].slice(-MOST_OPEN_ASKS);
  leaseNotice(ctx).asks.push(asked);
}

function returnMatchLeases(ctx: EventContext, leases: Leases): void {
  for (const [token, left] of Object.entries(leases.left)) {
    const meter = metersOf(ctx.peers).find((each) => each.token === token);
    const rest = withoutAwaited(ctx, token, plus(left, meter?.balance ?? NOTHING));
    if (rest.rows <= LEASES.lobby.full) continue;
    const excess = atLeast(minus(rest, ofEach(LEASES.enter)), NOTHING);
    leases.left[token] = minus(left, excess);
    settle(ctx, meter, minus(NOTHING, excess), leases.reserves[token]);
  }
}

/** Of a socket that never got in, as after a mistyped code. It pays for the call that says so. */
function returnCredit(ctx: EventContext, meter: Meter): void {
  if (meter.credit !== 'paid' || meter.balance.rows <= RESERVE) return;
  settle(ctx, meter, minus(DIRECTORY_CALL, meter.balance));
  ctx.prepaid = plus(ctx.prepaid, DIRECTORY_CALL);
}
