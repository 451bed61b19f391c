// The stages saved in this browser. A room's picker loads this too, so it needs no art and no words.
import * as z from 'zod';
import { namedStage, type NamedStage } from '#room/protocol/stage.ts';
import { localRecord } from './local-record.ts';

export const MOST_SAVED = 50;

const record = localRecord<readonly NamedStage[]>('stage', 1, z.array(namedStage).max(MOST_SAVED));
let stages = $state.raw(record.read() ?? []);

/** Another tab may have changed them, and a change here must not undo that. */
const reread = (): readonly NamedStage[] => (stages = record.read() ?? stages);
addEventListener('storage', reread);

function write(next: readonly NamedStage[]): void {
  stages = next;
  record.write(next);
}

/** The latest first. No two have the same name. */
export const savedStages = (): readonly NamedStage[] => stages;

/** Replaces the stage of the same name. False, with nothing changed, if there is no room for another. */
export function saveStage(stage: NamedStage): boolean {
  const others = reread().filter(({ name }) => name !== stage.name);
  if (others.length >= MOST_SAVED) return false;
  write([stage, ...others]);
  return true;
}

export function deleteStage(name: string): void {
  write(reread().filter((stage) => stage.name !== name));
}
