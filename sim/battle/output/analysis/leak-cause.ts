// Why an enemy got through: what last happened between it and a blocker.
import { UNBLOCKABLE } from '../../units/flags.ts';
import { isConcealed } from '../../combat/targeting.ts';
import type { Enemy } from '../../units/unit.ts';

export type Encounter = 'gotFree' | 'pastFallen' | 'pastFull' | 'unblockable';
export type LeakCause = Encounter | 'timeHeld' | 'timeFree' | 'flew' | 'sneaked' | 'unblocked';

/** Null unless it is blocked, or on the tile of an operator that might have blocked it. */
export function encounterOf({ blocker, cell, flags, blockWeight }: Enemy): Encounter | null {
  if (blocker) return 'gotFree';
  const ally = cell.occupant;
  if (ally?.role.kind !== 'operator' || ally.base.block === 0) return null;
  if (flags & UNBLOCKABLE) return 'unblockable';
  if (!ally.alive) return 'pastFallen';
  return ally.blockLoad + blockWeight > ally.blockCount ? 'pastFull' : null;
}

export function causeOf(enemy: Enemy, last: Encounter | undefined, timedOut: boolean): LeakCause {
  if (timedOut) return enemy.blocker ? 'timeHeld' : 'timeFree';
  if (enemy.motion === 'fly') return 'flew';
  return last ?? (isConcealed(enemy) ? 'sneaked' : 'unblocked');
}
