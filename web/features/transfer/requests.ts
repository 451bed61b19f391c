// Asks the server for a one-time code, and redeems one.
import type * as z from 'zod';
import { httpError } from '#protocol/http.ts';
import { transfer, transferOffer, type Transfer, type TransferOffer } from '#protocol/transfer.ts';

/** Each has a text under `ui.transfer.problem`. */
export type Problem = 'malformed' | 'unknown' | 'busy' | 'budget' | 'failed' | 'unreachable';
export type Outcome<Value> = { value: Value } | { problem: Problem };

const PROBLEMS: Record<string, Problem> = {
  NOT_FOUND: 'unknown',
  RATE: 'busy',
  BUDGET: 'budget',
  ALLOWANCE: 'budget',
  QUOTA: 'budget',
};
const PATIENCE_MS = 20_000;

async function post<Value>(path: string, body: object, schema: z.ZodType<Value>): Promise<Outcome<Value>> {
  try {
    const answer = await fetch(path, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const json: unknown = await answer.json();
    if (answer.ok) return { value: schema.parse(json) };
    return { problem: PROBLEMS[httpError.parse(json).error] ?? 'failed' };
  } catch {
    return { problem: 'unreachable' };
  }
}

export const requestCode = (carried: Transfer): Promise<Outcome<TransferOffer>> =>
  post('/api/transfer', carried, transferOffer);

export const redeemCode = (code: string): Promise<Outcome<Transfer>> =>
  post('/api/transfer/redeem', { code }, transfer);

/** In fours, as it is read aloud. */
export const grouped = (code: string): string => code.replace(/.{4}(?=.)/g, '$&-');
