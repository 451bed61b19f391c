// The stage in the editor, with the steps that undo and redo lead to.
import type { NamedStage } from '#protocol/stage.ts';
import { customStageId } from '#sim/custom-stage.ts';

export const MOST_STEPS = 200;

export interface History {
  past: readonly NamedStage[];
  /** Its name may still be blank. */
  present: NamedStage;
  /** The next first. */
  future: readonly NamedStage[];
}

export const sameStage = (a: NamedStage, b: NamedStage): boolean =>
  a.name === b.name && customStageId(a) === customStageId(b);

/** A change that `joins` the last one is undone with it. One that changes nothing gives the same history. */
export function changed(history: History, next: NamedStage, joins = false): History {
  const { past, present } = history;
  if (sameStage(present, next)) return history;
  return { past: joins ? past : [...past, present].slice(-MOST_STEPS), present: next, future: [] };
}

export function undone(history: History): History {
  const { past, present, future } = history;
  const last = past.at(-1);
  return last ? { past: past.slice(0, -1), present: last, future: [present, ...future] } : history;
}

export function redone(history: History): History {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.present], present: next, future } : history;
}
