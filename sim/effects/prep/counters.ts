// The counts behind effects that act only so often.
import type { PrepScope } from './prep-effect.ts';

/** `key` names a limit's count in a stored match. It is unique within its record, and never changes. */
export interface Keyed {
  key: string;
}

export const ownLayers = ({ player, source }: PrepScope): number => player.layers[source.id] ?? 0;

export const counterName = ({ source }: PrepScope, key: string): string =>
  `${source.kind}:${source.id}:${key}`;

/** For a count that each operator, or each worn item, keeps for itself. */
export const holdersCounter = (scope: PrepScope, key: string): string =>
  `${counterName(scope, key)}:${scope.itemUid ?? scope.holder?.uid ?? 0}`;

/** Counts one use if the limit allows it. It is counted first, so an action that sets off its own trigger is safe. */
export function claimUse(counters: Record<string, number>, name: string, limit: number): boolean {
  const used = counters[name] ?? 0;
  if (used < limit) counters[name] = used + 1;
  return used < limit;
}
