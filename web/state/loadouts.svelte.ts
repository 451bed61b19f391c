import { DEFAULT_LIMITS, defineFormat } from '#room/protocol/format.ts';
import { loadouts as schema } from '#room/protocol/loadouts.ts';
import { defaultLoadouts, type Loadouts } from '#sim/match/loadouts.ts';
import { SharedRecord } from '#web/storage/shared-record.svelte.ts';

const record = new SharedRecord<Loadouts>(
  defineFormat({ name: 'loadout', schema, limits: { ...DEFAULT_LIMITS, entries: 256 } }),
  { initial: defaultLoadouts() },
);

export const savedLoadouts = (): Loadouts => record.value;

export function saveLoadouts(loadouts: Loadouts): void {
  record.apply(() => loadouts);
}
