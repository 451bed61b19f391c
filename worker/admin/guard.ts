// Stands before every route of the host's API.
import type { Context, MiddlewareHandler } from 'hono';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { readVariables, settingsSchema } from '#protocol/variables.ts';
import { limiterKeyOf } from '../addresses.ts';
import type { AppEnv } from '../env.ts';
import { httpError } from '../errors.ts';

const WINDOW_SECONDS = 60;

export const adminKeyOf = (c: Context<AppEnv>): string | undefined =>
  readVariables(settingsSchema, c.env).ADMIN_KEY;

/** Digests have one length, which the comparison needs, and so the key's length does not show either. */
const isSame = (a: string, b: string): boolean =>
  crypto.subtle.timingSafeEqual(sha256(utf8ToBytes(a)), sha256(utf8ToBytes(b)));

/** A header holds only Latin-1, so the page sends the key percent-encoded. */
function hasKey(c: Context<AppEnv>, key: string): boolean {
  const sent = c.req.header('Authorization') ?? '';
  return [key, encodeURIComponent(key)].some((form) => isSame(sent, `Bearer ${form}`));
}

/**
 * Requests with the right key count too: if they passed at the limit, guessing could go on.
 * The second count is of all addresses, since a caller of a home server can claim any.
 */
async function isWithinLimits(c: Context<AppEnv>): Promise<boolean> {
  if (!(await c.env.ADMIN_LIMITER.limit({ key: limiterKeyOf(c) })).success) return false;
  return (await c.env.ADMIN_TOTAL_LIMITER.limit({ key: 'all' })).success;
}

export const requireAdminKey: MiddlewareHandler<AppEnv> = async (c, next) => {
  const key = adminKeyOf(c);
  if (key === undefined) return c.notFound();
  if (!(await isWithinLimits(c))) {
    c.header('Retry-After', String(WINDOW_SECONDS));
    return httpError(
      c,
      429,
      'RATE',
      "There have been too many requests to the host's API. Try again in a minute.",
    );
  }
  if (hasKey(c, key)) return next();
  c.header('WWW-Authenticate', 'Bearer');
  return httpError(c, 401, 'BAD_KEY', 'Send the server\'s ADMIN_KEY as "Authorization: Bearer KEY".');
};
