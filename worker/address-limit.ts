// So many requests a minute for each address. A seat has a limit of its own, for coming back when that is spent.
import type { Context, MiddlewareHandler } from 'hono';
import { parseRoomCode, SEAT_PASS } from '#protocol/index.ts';
import { readVariables, settingsSchema } from '#protocol/variables.ts';
import { limiterKeyOf } from './addresses.ts';
import type { AppEnv } from './env.ts';
import { isUpgrade, refuseUntil } from './errors.ts';
import { mayBeStored } from './room-files.ts';

const WINDOW_MS = 60_000;

/** A false pass gets the same refusal whether or not the room exists, so it is no way to try codes. */
async function validPass(c: Context<AppEnv>): Promise<string | null> {
  const code = parseRoomCode(c.req.query('room') ?? '');
  const pass = c.req.query('pass') ?? '';
  if (!isUpgrade(c) || !code || !SEAT_PASS.test(pass)) return null;
  const { success } = await c.env.SEAT_LIMITER.limit({ key: limiterKeyOf(c, pass) });
  return success && (await mayBeStored(c, code)) && (await c.env.ROOM.getByName(code).knowsPass(pass))
    ? pass
    : null;
}

export const limitAddress: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (readVariables(settingsSchema, c.env).ADDRESS_LIMIT === 'off') return next();
  const { success } = await c.env.ADDRESS_LIMITER.limit({ key: limiterKeyOf(c) });
  if (success) return next();
  const pass = await validPass(c);
  if (pass === null) {
    const message = 'This address has made too many requests. Try again in a minute.';
    return refuseUntil(c, 'RATE', message, Date.now() + WINDOW_MS);
  }
  c.set('onlyPass', pass);
  return next();
};
