import { defaultLoadouts, type Loadouts } from '#sim/match/index.ts';
import type { Text } from '#sim/text.ts';
import { SharedRecord } from '#web/lib/storage/shared-record.svelte.ts';
import { LOADOUT_FORMAT, withSkillIds, withSkillIndexes } from './loadout-format.ts';

export const loadoutRecord = new SharedRecord(LOADOUT_FORMAT, { initial: withSkillIds(defaultLoadouts()) });

/** As a room takes them. */
export const savedLoadouts = (): Loadouts => withSkillIndexes(loadoutRecord.value);

/** Replaces them all. Gives the failure, or null. */
export const saveLoadouts = (loadouts: Loadouts): Text | null =>
  loadoutRecord.save(() => withSkillIds(loadouts));
