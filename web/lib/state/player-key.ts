// Who this browser is, from room to room. There are no accounts, and the server keeps only a hash of the key.
import * as z from 'zod';
import { PLAYER_KEY } from '#protocol/constants.ts';
import { defineFormat } from '#protocol/format.ts';
import type { Text } from '#sim/text.ts';
import { stored } from '#web/lib/storage/stored.ts';
import { toasts } from './toasts.svelte.ts';

const SECRET_BYTES = 16;

const format = defineFormat({ name: 'playerKey', schema: z.string().regex(PLAYER_KEY) });

let hasWarned = false;

/** The key is read at every `hello`. */
function onProblem(problem: Text): void {
  if (!hasWarned) toasts.show('warn', problem);
  hasWarned = true;
}

const browserKey = stored({ area: () => localStorage, format, onProblem });

/** A key that local storage refused. Session storage, if it works, carries it over a reload. */
let unsavedKey: string | null = null;
const tabKey = stored({ area: () => sessionStorage, format, onProblem });

/** 128 random bits, in hex. */
export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Null until this browser has needed one. */
export const existingKey = (): string | null => unsavedKey ?? tabKey.read() ?? browserKey.read();

export function adoptKey(key: string): string {
  const failure = browserKey.write(key);
  unsavedKey = failure ? key : null;
  tabKey.write(unsavedKey);
  return key;
}

export const playerKey = (): string => existingKey() ?? adoptKey(newSecret());
