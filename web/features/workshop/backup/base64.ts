import * as z from 'zod';

/** Few enough for the arguments of one call, and a multiple of 3, so that the pieces join with no padding. */
const PIECE_BYTES = 3 * 4096;

export function toBase64(buffer: ArrayBuffer): string {
  const bytes = new Uint8Array(buffer);
  const pieces: string[] = [];
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    pieces.push(btoa(String.fromCharCode(...bytes.subarray(at, at + PIECE_BYTES))));
  return pieces.join('');
}

export function fromBase64(written: string): Blob | null {
  try {
    return new Blob([z.util.base64ToUint8Array(written)]);
  } catch {
    return null;
  }
}
