// Who may spend what of the day's budget. Everything is charged before it is spent, as a lease.
import {
  addressOf,
  FREE_PLAN,
  LEASES,
  ofEach,
  plus,
  resetTimeOf,
  type Admission,
  type BudgetReport,
  type Cost,
  type LeaseAnswer,
  type LeaseNotice,
  type SocketPurpose,
  type Standing,
} from '#protocol/budget.ts';
import { LIMITS, type BudgetLimit } from '#protocol/constants.ts';
import type { DirectoryContext } from '../context.ts';
import {
  charge,
  endReserve,
  hashOfAddress,
  noteReserve,
  openLedger,
  salted,
  spentBy,
  writeLedger,
  type Ledger,
} from './ledger.ts';

/** The parts of the budget up to which each kind of lease is granted: to all together, and to one address.
 * What an address's part lacks of 15% is for the rooms that it has left over from the day before. */
const CEILINGS = {
  newMatch: { site: 0.8, address: 0.099 },
  visit: { site: 0.85, address: 0.099 },
  topUp: { site: 0.95, address: 0.099 },
  // Above the others by the largest match, so that nothing but running matches can halt one.
  running: { site: 0.95, address: 0.122 },
};

const LARGEST_MATCH = ofEach(LEASES.match.base + LIMITS.seats * LEASES.match.human);
/** The room writes its snapshot as it asks, and again as it is refused. */
const REFUSED_ASK: Cost = { rows: 3, requests: 0 };

const budgetOf = ({ env }: DirectoryContext): number =>
  env.settings.DAILY_BUDGET === 'off' ? Infinity : env.settings.DAILY_BUDGET;

const exceeds = ({ rows, requests }: Cost, ceiling: number): boolean => Math.max(rows, requests) > ceiling;

function limitOn(
  ctx: DirectoryContext,
  ledger: Ledger,
  address: string,
  kind: keyof typeof CEILINGS,
  cost: Cost,
): BudgetLimit | null {
  const budget = budgetOf(ctx);
  if (exceeds(plus(ledger.total, cost), CEILINGS[kind].site * budget)) return 'BUDGET';
  // A share of a smaller budget would not hold one match.
  const allowance = CEILINGS[kind].address * Math.max(budget, FREE_PLAN);
  return exceeds(plus(spentBy(ledger, address), cost), allowance) ? 'ALLOWANCE' : null;
}

const standingOf = (ctx: DirectoryContext, ledger: Ledger, address: string): Standing => ({
  newMatch: limitOn(ctx, ledger, address, 'newMatch', LARGEST_MATCH),
  topUp: limitOn(ctx, ledger, address, 'topUp', ofEach(LEASES.lobby.full)),
  running: limitOn(ctx, ledger, address, 'running', ofEach(LEASES.play.full)),
});

/** A refusal writes nothing, and nor does a resume. */
export function admitSocket(ctx: DirectoryContext, subscriber: string, purpose: SocketPurpose): Admission {
  const ledger = openLedger(ctx);
  const address = hashOfAddress(ledger, subscriber);
  const standing = standingOf(ctx, ledger, address);
  const unpaid = { address: addressOf(subscriber), credit: 0, standing };
  if (purpose === 'resume') return unpaid;
  const credit = LEASES[purpose];
  const limit =
    purpose === 'create' ? standing.newMatch : limitOn(ctx, ledger, address, 'visit', ofEach(credit));
  if (limit) return unpaid;
  charge(ledger, address, ofEach(credit));
  writeLedger(ctx, ledger, address);
  return { ...unpaid, credit };
}

/** For a small thing outside any room. A refusal charges nothing. */
export function spendAtOnce(ctx: DirectoryContext, address: string, cost: Cost): BudgetLimit | null {
  const ledger = openLedger(ctx);
  const limit = limitOn(ctx, ledger, address, 'visit', cost);
  if (limit) return limit;
  charge(ledger, address, cost);
  writeLedger(ctx, ledger, address);
  return null;
}

export function answerLeases(ctx: DirectoryContext, notice: LeaseNotice): LeaseAnswer {
  const ledger = openLedger(ctx);
  const asks = notice.asks.map((ask) => ({ ...ask, address: salted(ledger, ask.address) }));
  const settled = notice.settled.map(({ address, cost, reserve }) => ({
    address: (reserve && endReserve(ledger, reserve)) ?? (address && salted(ledger, address)),
    cost,
  }));
  for (const { address, cost } of settled) charge(ledger, address, cost);

  // The seats of a new match get their leases together or not at all, but for an address that is over its share.
  const ofMatch = asks.filter(({ kind }) => kind === 'newMatch');
  const sumOf = (some: typeof asks): Cost => some.map(({ cost }) => cost).reduce(plus, ofEach(0));
  const isFull = exceeds(plus(ledger.total, sumOf(ofMatch)), CEILINGS.newMatch.site * budgetOf(ctx));
  const verdicts: LeaseAnswer['verdicts'] = {};
  for (const { id, address } of ofMatch) {
    const cost = sumOf(ofMatch.filter((ask) => ask.address === address));
    verdicts[id] = isFull ? 'BUDGET' : limitOn(ctx, ledger, address, 'newMatch', cost);
  }
  for (const { id, address, kind, cost, reserve } of asks) {
    if (kind !== 'newMatch')
      verdicts[id] = limitOn(ctx, ledger, address, kind === 'renewal' ? 'running' : kind, cost);
    charge(ledger, address, verdicts[id] ? REFUSED_ASK : cost);
    if (reserve && !verdicts[id]) noteReserve(ledger, reserve, address);
  }

  const [payer] = [...asks, ...settled];
  if (payer) writeLedger(ctx, ledger, payer.address);
  const standings = notice.addresses.map(
    (address) => [address, standingOf(ctx, ledger, salted(ledger, address))] as const,
  );
  return { verdicts, standings: Object.fromEntries(standings) };
}

/** Why the address may start no match, if so. */
export function newMatchLimit(ctx: DirectoryContext, subscriber: string): BudgetLimit | null {
  if (ctx.env.settings.DAILY_BUDGET === 'off') return null;
  const ledger = openLedger(ctx);
  return standingOf(ctx, ledger, hashOfAddress(ledger, subscriber)).newMatch;
}

/** For rows of the directory's own. `newMatchLimit` has let the caller pass, so they fit. */
export function chargeCaller(ctx: DirectoryContext, subscriber: string, rows: number): void {
  if (ctx.env.settings.DAILY_BUDGET === 'off') return;
  spendAtOnce(ctx, hashOfAddress(openLedger(ctx), subscriber), { rows, requests: 1 });
}

/** Null on a server with no budget. */
export function budgetReport(ctx: DirectoryContext): BudgetReport | null {
  const limit = ctx.env.settings.DAILY_BUDGET;
  if (limit === 'off') return null;
  const { total } = openLedger(ctx);
  return {
    rows: { spent: Math.ceil(total.rows), limit },
    requests: { spent: Math.ceil(total.requests), limit },
    resetsAt: resetTimeOf(ctx.now),
    refusesNewMatches: exceeds(plus(total, LARGEST_MATCH), CEILINGS.newMatch.site * limit),
  };
}
