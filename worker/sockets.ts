import type { Context } from 'hono';
import type { QuickChoice } from '#protocol/directory.ts';
import { typedRoomCode } from '#protocol/index.ts';
import { mintCode } from '#protocol/room-code.ts';
import { readVariables, settingsSchema } from '#protocol/variables.ts';
import { within } from '#room/directory/patience.ts';
import { CODE_TAKEN, socketRequest, VACANT_PATIENCE_MS } from '#room/room-object.ts';
import { admissionOf } from './admission.ts';
import { directoryOf } from './directory.ts';
import type { AppEnv } from './env.ts';
import { httpError, isUpgrade, refuse } from './errors.ts';
import { mayBeStored } from './room-files.ts';
import { openVacantSocket } from './vacant-socket.ts';

/** There are 2^30 codes, so even a second try is rare. */
const MINT_TRIES = 5;

async function openFreeRoom(c: Context<AppEnv>): Promise<Response> {
  const admission = await admissionOf(c, 'create');
  for (let tries = 0; tries < MINT_TRIES; tries++) {
    const code = mintCode((length) => crypto.getRandomValues(new Uint8Array(length)));
    const response = await c.env.ROOM.getByName(code).fetch(socketRequest(code, true, { admission }));
    if (response.status !== CODE_TAKEN) return response;
  }
  throw new Error(`No free room code in ${MINT_TRIES} tries`);
}

/** Quick play has given out the code, and its first joiner will open the room. */
async function isQuickLobby(c: Context<AppEnv>, code: string): Promise<boolean> {
  const asked = within<QuickChoice | null>(VACANT_PATIENCE_MS, directoryOf(c).foundVacant(code));
  return (await asked.catch(() => null)) !== null;
}

export async function openSocket(c: Context<AppEnv>): Promise<Response> {
  if (!isUpgrade(c)) return httpError(c, 426, 'UPGRADE_REQUIRED', '/ws takes only WebSocket connections.');
  const typed = c.req.query('room');
  if (typed === undefined) return openFreeRoom(c);

  // A mistyped code is routed like any other, and `room.join` then says that no room has it.
  const code = typedRoomCode.safeParse(typed).data;
  if (!code) return refuse(c, 404, 'ROOM_NOT_FOUND', 'A room code is 6 letters and digits.');
  if (!(await mayBeStored(c, code)) && !(await isQuickLobby(c, code))) {
    return openVacantSocket(code, readVariables(settingsSchema, c.env));
  }
  const admission = await admissionOf(c, c.req.query('pass') === undefined ? 'enter' : 'resume');
  return c.env.ROOM.getByName(code).fetch(
    socketRequest(code, false, { admission, onlyPass: c.get('onlyPass') }),
  );
}
