import type { Context } from 'hono';
import type { HostOrder } from '#protocol/admin-orders.ts';
import type { AppEnv } from '../env.ts';

/** Each is woken, so they are not all called at once. */
const AT_ONCE = 20;

/** Returns how many rooms took the order. One that fails holds up no other. */
export async function orderRooms(
  c: Context<AppEnv>,
  codes: readonly string[],
  order: HostOrder,
): Promise<number> {
  let taken = 0;
  for (let start = 0; start < codes.length; start += AT_ONCE) {
    const calls = codes.slice(start, start + AT_ONCE).map((code) => c.env.ROOM.getByName(code).order(order));
    for (const call of await Promise.allSettled(calls)) {
      if (call.status === 'fulfilled') taken += Number(call.value);
      else console.error(JSON.stringify({ event: 'order.failed', error: String(call.reason) }));
    }
  }
  return taken;
}
