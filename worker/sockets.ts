import type { Context } from 'hono';
import { typedRoomCode } from '#protocol/index.ts';
import { mintCode } from '#protocol/room-code.ts';
import { CODE_TAKEN, socketRequest } from '#room/room-object.ts';
import type { AppEnv } from './env.ts';
import { httpError, isUpgrade, refuse } from './errors.ts';

/** There are 2^30 codes, so even a second try is rare. */
const MINT_TRIES = 5;

async function openFreeRoom(c: Context<AppEnv>): Promise<Response> {
  for (let tries = 0; tries < MINT_TRIES; tries++) {
    const code = mintCode((length) => crypto.getRandomValues(new Uint8Array(length)));
    const response = await c.env.ROOM.getByName(code).fetch(socketRequest(code, true));
    if (response.status !== CODE_TAKEN) return response;
  }
  throw new Error(`No free room code in ${MINT_TRIES} tries`);
}

export async function openSocket(c: Context<AppEnv>): Promise<Response> {
  if (!isUpgrade(c)) return httpError(c, 426, 'UPGRADE_REQUIRED', '/ws takes only WebSocket connections.');
  const typed = c.req.query('room');
  if (typed === undefined) return openFreeRoom(c);

  // A mistyped code is routed like any other, and `room.join` then says that no room has it.
  const code = typedRoomCode.safeParse(typed).data;
  if (!code) return refuse(c, 404, 'ROOM_NOT_FOUND', 'A room code is 6 letters and digits.');
  return c.env.ROOM.getByName(code).fetch(socketRequest(code, false));
}
