import type { Text } from '#sim/text.ts';
import type { Bindings } from '#web/lib/input/hotkeys.ts';
import { SharedRecord } from '#web/lib/storage/shared-record.svelte.ts';
import { activeProfile, KEYS_FILE, STANDARD_PROFILES, type KeyProfiles } from './key-profiles.ts';

export const keysRecord = new SharedRecord(KEYS_FILE, { initial: STANDARD_PROFILES });

export const savedProfiles = (): KeyProfiles => keysRecord.value;
export const boundKeys = (): Bindings => activeProfile(keysRecord.value).keys;

/** Gives the failure, or null. */
export const changeProfiles = (change: (all: KeyProfiles) => KeyProfiles): Text | null =>
  keysRecord.apply(change);
