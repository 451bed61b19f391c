import { loadouts as schema } from '#room/protocol/loadouts.ts';
import { defaultLoadouts, type Loadouts } from '#sim/match/loadouts.ts';
import { stored } from '#web/storage/stored.ts';
import { toasts } from './toasts.svelte.ts';

const record = stored<Loadouts>({
  area: () => localStorage,
  name: 'loadout',
  format: 1,
  schema,
  onProblem: (problem) => toasts.show('warn', problem),
});

let current = $state.raw(record.read() ?? defaultLoadouts());

export const savedLoadouts = (): Loadouts => current;

export function saveLoadouts(loadouts: Loadouts): void {
  current = loadouts;
  record.write(loadouts);
}

/** Another tab may have changed them, and the next edit here must not undo that. */
export function reloadLoadouts(): void {
  current = record.read() ?? defaultLoadouts();
}
