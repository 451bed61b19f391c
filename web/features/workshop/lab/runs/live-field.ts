import type { Field } from '#sim/battle/index.ts';
import { EngineRun } from '#sim/replay/index.ts';
import type { Playback } from '#web/features/workshop/playback/playback.svelte.ts';

/** The lab runs today's rules, so it can look inside the battle on show. */
export function liveField({ battle: run, fieldId }: Playback): Field | undefined {
  return run instanceof EngineRun ? run.battle.fields.find(({ id }) => id === fieldId) : undefined;
}
