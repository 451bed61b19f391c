// Moving a player to another device: what a one-time code carries, and the routes that give and redeem one.
import * as z from 'zod';
import { LIMITS, parseRoomCode, PLAYER_KEY, ROOM_CODE_ALPHABET } from './constants.ts';

export const TRANSFER = {
  /** Of a room code's 32 characters, so 60 bits. */
  codeLength: 12,
  lifeMs: 5 * 60_000,
  /** Codes that may wait at once: from one address, and in all. */
  perAddress: 8,
  inAll: 200,
  bodyBytes: 4096,
} as const;

const CODE = new RegExp(`^[${ROOM_CODE_ALPHABET}]{${TRANSFER.codeLength}}$`);

/** Reads a code in any case or width, with spaces or dashes, or from the end of a pasted link. */
export function parseTransferCode(input: string): string | null {
  const typed = input.normalize('NFKC').split('/').at(-1) ?? '';
  const code = typed.replace(/[\s\p{P}\p{Cf}]/gu, '').toUpperCase();
  return CODE.test(code) ? code : null;
}

/** It only passes through. A room checks a name when it is used. */
const carriedName = z.string().max(LIMITS.name.codeUnits);

/** The body of `POST /api/transfer`, and the answer of `POST /api/transfer/redeem`. */
export const transfer = z.object({
  playerKey: z.string().regex(PLAYER_KEY, 'A player key is 32 lower-case hex digits'),
  nickname: carriedName,
  seat: z
    .object({
      code: z.string().refine((code) => parseRoomCode(code) === code, 'No room can have this code'),
      token: z.string().max(LIMITS.tokenLength),
      name: carriedName,
      role: z.enum(['player', 'spectator']),
    })
    .optional(),
});

/** The answer of `POST /api/transfer`. */
export const transferOffer = z.object({ code: z.string().regex(CODE), expiresInMs: z.number() });

/** The body of `POST /api/transfer/redeem`. */
export const redeemRequest = z.object({
  code: z
    .string()
    .transform(parseTransferCode)
    .pipe(z.string(`A code is ${TRANSFER.codeLength} of the characters ${ROOM_CODE_ALPHABET}`)),
});

export type Transfer = z.infer<typeof transfer>;
export type TransferOffer = z.infer<typeof transferOffer>;
