import * as z from 'zod';
import { PLAYER_KEY } from '#protocol/constants.ts';
import { DEFAULT_LIMITS, defineFormat } from '#protocol/format.ts';
import { localRecord } from '#web/lib/storage/shared-record.svelte.ts';

const KEY_BYTES = 16;

const storedKey = localRecord(
  defineFormat({ name: 'playerKey', schema: z.string().regex(PLAYER_KEY), limits: DEFAULT_LIMITS }),
);

/** Who this browser is, from room to room. There are no accounts, and the server keeps only a hash of it. */
export function playerKey(): string {
  const kept = storedKey.read();
  if (kept) return kept;
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  const key = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  storedKey.write(key);
  return key;
}
