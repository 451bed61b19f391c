import { ROOM_CODE_ALPHABET, ROOM_CODE_LENGTH } from './constants.ts';

/** The alphabet's size divides 256, so every code is as likely as any other. */
export const mintCode = (
  randomBytes: (length: number) => Uint8Array,
  length: number = ROOM_CODE_LENGTH,
): string =>
  Array.from(randomBytes(length), (byte) => ROOM_CODE_ALPHABET.charAt(byte % ROOM_CODE_ALPHABET.length)).join(
    '',
  );
