import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Settings } from './variables.ts';

/** Keys are stored and compared as hashes, so that the time taken says nothing of how near a guess was. */
export const hashOfKey = (key: string): string => bytesToHex(sha256(utf8ToBytes(key)));

/** Any key will do on a server that has none. */
export const isCreateKey = ({ CREATE_KEY }: Settings, key = ''): boolean =>
  CREATE_KEY === undefined || hashOfKey(key) === hashOfKey(CREATE_KEY);

/** Shows that a socket is for a seat, and cannot take that seat, so it may stand in an address. */
export const passOf = (token: string): string => hashOfKey(`pass ${token}`).slice(0, 16);
