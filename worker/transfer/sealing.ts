// A transfer is stored under one hash of its code and encrypted with another, so storage alone reveals nothing.
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { SealedTransfer } from '#directory/transfer/sealed-transfers.ts';
import { hashOfKey } from '#protocol/key-hash.ts';
import type { Transfer } from '#protocol/transfer.ts';

/** Each key seals one message, so the nonce may be fixed. */
const CIPHER = { name: 'AES-GCM', iv: new Uint8Array(12) };

export const idOfCode = (code: string): string => hashOfKey(`transfer id ${code}`);

function keyOfCode(code: string, use: 'encrypt' | 'decrypt'): Promise<CryptoKey> {
  return crypto.subtle.importKey('raw', hexToBytes(hashOfKey(`transfer key ${code}`)), CIPHER.name, false, [
    use,
  ]);
}

export async function seal(code: string, transfer: Transfer): Promise<SealedTransfer> {
  const key = await keyOfCode(code, 'encrypt');
  const sealed = await crypto.subtle.encrypt(CIPHER, key, utf8ToBytes(JSON.stringify(transfer)));
  return { id: idOfCode(code), sealed: bytesToHex(new Uint8Array(sealed)) };
}

export async function unseal(code: string, sealed: string): Promise<Transfer> {
  const plain = await crypto.subtle.decrypt(CIPHER, await keyOfCode(code, 'decrypt'), hexToBytes(sealed));
  return JSON.parse(new TextDecoder().decode(plain));
}
