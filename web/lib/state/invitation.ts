// Room codes and links, as people pass them around.
import { parseRoomCode } from '#protocol/constants.ts';

const PARAMETER = 'room';
const IN_LINK = new RegExp(`[?&]${PARAMETER}=([a-z0-9]*)`, 'i');

export const invitationLink = (origin: string, code: string): string => `${origin}/?${PARAMETER}=${code}`;

/** Reads a code in any case, with spaces, dashes or quotes, or out of a pasted link. */
export function readRoomCode(input: string): string | null {
  // A phone's East Asian keyboard types full-width letters.
  const plain = input.normalize('NFKC');
  return parseRoomCode((IN_LINK.exec(plain)?.[1] ?? plain).replace(/[\s\p{P}\p{Cf}]/gu, ''));
}

/** What the page's own address invites to: a code, one that no room can have, or nothing. */
export function invitationIn(search: string): { code: string | null } | null {
  const typed = new URLSearchParams(search).get(PARAMETER);
  return typed === null ? null : { code: readRoomCode(typed) };
}

/** A link to such a host opens nothing on a friend's device. */
export const isLoopback = (hostname: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
