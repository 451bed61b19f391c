// What waits for a one-time code. It is sealed, and the directory never learns the code that opens it.
import type { Cost } from '#protocol/budget.ts';
import type { BudgetLimit } from '#protocol/constants.ts';
import { TRANSFER } from '#protocol/transfer.ts';
import { spendAtOnce } from '../budget/leases.ts';
import { hashOfAddress, openLedger } from '../budget/ledger.ts';
import type { DirectoryContext } from '../context.ts';

export const TRANSFER_TABLE =
  'CREATE TABLE IF NOT EXISTS transfers (id TEXT PRIMARY KEY, sealed TEXT, address TEXT, expiresAt INTEGER) WITHOUT ROWID';

/** The row, its deletion the alarm for that, and setting the alarm back. */
const COST: Cost = { rows: 4, requests: 3 };

export interface SealedTransfer {
  id: string;
  sealed: string;
}

/** `address` and `site` say who has too many codes waiting. */
export type TransferRefusal = 'address' | 'site' | BudgetLimit;

export function keepTransfer(
  ctx: DirectoryContext,
  { id, sealed }: SealedTransfer,
  subscriber: string,
): TransferRefusal | null {
  const { sql, now, env } = ctx;
  const address = hashOfAddress(openLedger(ctx), subscriber);
  const waiting = sql<{ address: string }>('SELECT address FROM transfers WHERE expiresAt > ?', now);
  const own = waiting.filter((row) => row.address === address);
  if (env.settings.ADDRESS_LIMIT === 'on' && own.length >= TRANSFER.perAddress) return 'address';
  if (waiting.length >= TRANSFER.inAll) return 'site';
  const limit = spendAtOnce(ctx, address, COST);
  if (limit) return limit;
  sql('INSERT INTO transfers VALUES (?, ?, ?, ?)', id, sealed, address, now + TRANSFER.lifeMs);
  return null;
}

/** Null unless it waits, and from then on. */
export function takeTransfer({ sql, now }: DirectoryContext, id: string): string | null {
  const [row] = sql<{ sealed: string; expiresAt: number }>(
    'DELETE FROM transfers WHERE id = ? RETURNING sealed, expiresAt',
    id,
  );
  return row && row.expiresAt > now ? row.sealed : null;
}

/** Gives the time at which the next one expires, or null if none waits. */
export function dropExpiredTransfers({ sql, now }: DirectoryContext): number | null {
  sql('DELETE FROM transfers WHERE expiresAt <= ?', now);
  return sql<{ next: number | null }>('SELECT min(expiresAt) AS next FROM transfers')[0]?.next ?? null;
}
