// The routes that give a one-time code for a player's key and seat, and redeem it on another device.
import { Hono, type Context } from 'hono';
import type { TransferRefusal } from '#directory/transfer/sealed-transfers.ts';
import { LIMIT_MESSAGES, resetTimeOf } from '#protocol/budget.ts';
import { mintCode } from '#protocol/room-code.ts';
import { redeemRequest, transfer, TRANSFER, type TransferOffer } from '#protocol/transfer.ts';
import { within } from '#room/directory/patience.ts';
import { callerOf } from '../addresses.ts';
import { DIRECTORY_PATIENCE_MS, directoryDown, directoryOf } from '../directory.ts';
import type { AppEnv } from '../env.ts';
import { httpError, refuseUntil } from '../errors.ts';
import { bodyOfAtMost, readBody } from '../json-body.ts';
import { idOfCode, seal, unseal } from './sealing.ts';

const TOO_MANY = {
  address: `This address has ${TRANSFER.perAddress} codes waiting. Use one, or wait until one expires.`,
  site: `The server has ${TRANSFER.inAll} codes waiting. Try again in a few minutes.`,
};

function refuseCode(c: Context<AppEnv>, refusal: TransferRefusal): Response {
  return refusal === 'address' || refusal === 'site'
    ? refuseUntil(c, 'RATE', TOO_MANY[refusal], Date.now() + TRANSFER.lifeMs)
    : refuseUntil(c, refusal, LIMIT_MESSAGES[refusal], resetTimeOf(Date.now()));
}

export const transferRoutes = new Hono<AppEnv>();

const smallBody = bodyOfAtMost(TRANSFER.bodyBytes);

transferRoutes.post('/api/transfer', smallBody, async (c) => {
  const body = await readBody(c, transfer, 'playerKey');
  if (body instanceof Response) return body;
  const code = mintCode((length) => crypto.getRandomValues(new Uint8Array(length)), TRANSFER.codeLength);
  const sealed = await seal(code, body);
  const subscriber = callerOf(c);
  try {
    const kept = directoryOf(c).keepTransfer(sealed, subscriber);
    const refusal = await within<TransferRefusal | null>(DIRECTORY_PATIENCE_MS, kept);
    if (refusal) return refuseCode(c, refusal);
    return c.json({ code, expiresInMs: TRANSFER.lifeMs } satisfies TransferOffer);
  } catch (error) {
    return directoryDown(c, error);
  }
});

// The code is in the body, since addresses are logged.
transferRoutes.post('/api/transfer/redeem', smallBody, async (c) => {
  const body = await readBody(c, redeemRequest, 'code');
  if (body instanceof Response) return body;
  try {
    const sealed = await within(DIRECTORY_PATIENCE_MS, directoryOf(c).takeTransfer(idOfCode(body.code)));
    if (sealed) return c.json(await unseal(body.code, sealed));
    return httpError(c, 404, 'NOT_FOUND', 'This code is mistyped, has been used or has expired.');
  } catch (error) {
    return directoryDown(c, error);
  }
});
