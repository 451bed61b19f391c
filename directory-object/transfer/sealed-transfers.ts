// What waits for a one-time code. It is sealed, and the directory never learns the code that opens it.
import type { Cost } from '#protocol/budget.ts';
import type { BudgetLimit } from '#protocol/constants.ts';
import { TRANSFER } from '#protocol/transfer.ts';
import { spendAtOnce } from '../budget/leases.ts';
import { hashOfAddress, openLedger } from '../budget/ledger.ts';
import type { DirectoryContext } from '../context.ts';
import { Pages, pagesTable } from '../pages.ts';

export const TRANSFER_TABLE = pagesTable('transfer_pages');

/** The row, its deletion the alarm for that, and setting the alarm back. */
const COST: Cost = { rows: 4, requests: 3 };

export interface SealedTransfer {
  id: string;
  sealed: string;
}

interface WaitingTransfer extends SealedTransfer {
  address: string;
  expiresAt: number;
}

const transfersOf = ({ sql }: DirectoryContext): Pages<WaitingTransfer> => new Pages(sql, 'transfer_pages');

/** `address` and `site` say who has too many codes waiting. */
export type TransferRefusal = 'address' | 'site' | BudgetLimit;

export function keepTransfer(
  ctx: DirectoryContext,
  { id, sealed }: SealedTransfer,
  subscriber: string,
): TransferRefusal | null {
  const { now, env } = ctx;
  const address = hashOfAddress(openLedger(ctx), subscriber);
  const transfers = transfersOf(ctx);
  const waiting = transfers.all().filter(({ expiresAt }) => expiresAt > now);
  const own = waiting.filter((row) => row.address === address);
  if (env.settings.ADDRESS_LIMIT === 'on' && own.length >= TRANSFER.perAddress) return 'address';
  if (waiting.length >= TRANSFER.inAll) return 'site';
  const limit = spendAtOnce(ctx, address, COST);
  if (limit) return limit;
  transfers.set(id, { id, sealed, address, expiresAt: now + TRANSFER.lifeMs });
  return null;
}

/** Null unless it waits, and from then on. */
export function takeTransfer(ctx: DirectoryContext, id: string): string | null {
  const transfers = transfersOf(ctx);
  const transfer = transfers.get(id);
  transfers.delete(id);
  return transfer && transfer.expiresAt > ctx.now ? transfer.sealed : null;
}

/** Gives the time at which the next one expires, or null if none waits. */
export function dropExpiredTransfers(ctx: DirectoryContext): number | null {
  const transfers = transfersOf(ctx);
  for (const { id, expiresAt } of transfers.all()) if (expiresAt <= ctx.now) transfers.delete(id);
  const expiries = transfers.all().map(({ expiresAt }) => expiresAt);
  return expiries.length > 0 ? Math.min(...expiries) : null;
}
