// The day's spending. It is one row, so that a notice costs one row however many addresses it names.
import { bytesToHex } from '@noble/hashes/utils.js';
import {
  addressOf,
  budgetDayOf,
  combine,
  ofEach,
  plus,
  shortHashOf,
  without,
  type Cost,
} from '#protocol/budget.ts';
import type { DirectoryContext } from '../context.ts';

export const BUDGET_TABLES = ['CREATE TABLE IF NOT EXISTS budget (id INTEGER PRIMARY KEY, ledger TEXT)'];

const SALT_BYTES = 16;
/** These keep the row under 100 KB. */
const MOST_ADDRESSES = 1000;
const MOST_RESERVES = 1000;

export interface Ledger {
  day: number;
  /** Outlasts the day, since a one-time code may. */
  salt: string;
  total: Cost;
  addresses: Record<string, Cost>;
  /** The address that paid for each seat's lease, oldest first. A room knows it only while the player is online. */
  reserves: Record<string, string>;
}

function storedLedger({ sql }: DirectoryContext): Ledger | undefined {
  const [row] = sql<{ ledger: string }>('SELECT ledger FROM budget');
  return row && JSON.parse(row.ledger);
}

/** Today's. The first call of a day drops yesterday's addresses from storage. */
export function openLedger(ctx: DirectoryContext): Ledger {
  const stored = storedLedger(ctx);
  const day = budgetDayOf(ctx.now);
  if (stored?.day === day) return stored;
  const salt = stored?.salt ?? bytesToHex(ctx.env.randomBytes(SALT_BYTES));
  const ledger = { day, salt, total: ofEach(0), addresses: {}, reserves: {} };
  writeLedger(ctx, ledger, null);
  return ledger;
}

/** The write is itself a row, which `payer` is charged. */
export function writeLedger({ sql }: DirectoryContext, ledger: Ledger, payer: string | null): void {
  charge(ledger, payer, { rows: 1, requests: 0 });
  sql('INSERT OR REPLACE INTO budget VALUES (1, ?)', JSON.stringify(ledger));
}

/** The ledger's name for the address that a socket carries. */
export const salted = ({ salt }: Ledger, address: string): string => shortHashOf(`${salt} ${address}`);

export const hashOfAddress = (ledger: Ledger, subscriber: string): string =>
  salted(ledger, addressOf(subscriber));

export function noteReserve(ledger: Ledger, reserve: string, address: string): void {
  ledger.reserves[reserve] ??= address;
  const [oldest, ...others] = Object.keys(ledger.reserves);
  if (oldest && others.length >= MOST_RESERVES) ledger.reserves = without(ledger.reserves, oldest);
}

/** Gives the address that paid for it. */
export function endReserve(ledger: Ledger, reserve: string): string | undefined {
  const address = ledger.reserves[reserve];
  ledger.reserves = without(ledger.reserves, reserve);
  return address;
}

export const spentBy = ({ addresses }: Ledger, address: string): Cost => addresses[address] ?? ofEach(0);

const added = (spent: Cost, cost: Cost): Cost => combine(plus(spent, cost), ofEach(0), Math.max);

export function charge(ledger: Ledger, address: string | null, cost: Cost): void {
  ledger.total = added(ledger.total, cost);
  if (address === null) return;
  const spent = ledger.addresses[address] ?? makeRoom(ledger);
  ledger.addresses[address] = added(spent, cost);
}

/** In a full list a newcomer takes over the smallest entry and its count, so being dropped gains nobody anything. */
function makeRoom(ledger: Ledger): Cost {
  const entries = Object.entries(ledger.addresses);
  if (entries.length < MOST_ADDRESSES) return ofEach(0);
  const [address, spent] = entries.reduce((least, entry) => (entry[1].rows < least[1].rows ? entry : least));
  ledger.addresses = without(ledger.addresses, address);
  return spent;
}
