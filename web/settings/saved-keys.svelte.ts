import type { Bindings } from '#web/input/hotkeys.ts';
import { toasts } from '#web/state/toasts.svelte.ts';
import { stored } from '#web/storage/stored.ts';
import { activeProfile, keyProfilesSchema, STANDARD_PROFILES, type KeyProfiles } from './key-profiles.ts';

const record = stored<KeyProfiles>({
  area: () => localStorage,
  name: 'keys',
  format: 1,
  schema: keyProfilesSchema,
  onProblem: (problem) => toasts.show('warn', problem),
});

let current = $state.raw(record.read() ?? STANDARD_PROFILES);

export const savedProfiles = (): KeyProfiles => current;
export const boundKeys = (): Bindings => activeProfile(current).keys;

export function saveProfiles(profiles: KeyProfiles): void {
  current = profiles;
  record.write(profiles);
}

// Another tab may change them, and the next edit here must not undo that.
addEventListener('storage', () => (current = record.read() ?? STANDARD_PROFILES));
