import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Keys are stored and compared as hashes, so that the time taken says nothing of how near a guess was. */
export const hashOfKey = (key: string): string => bytesToHex(sha256(utf8ToBytes(key)));
