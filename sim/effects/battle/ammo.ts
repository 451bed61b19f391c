// The rounds of a running ammo skill.
import { allyOf } from '../../battle/scope.ts';
import { addAmmo, magazineOf } from '../../battle/skills.ts';
import { action } from './actions.ts';
import { condition } from './conditions.ts';
import type { Action } from './parts.ts';

export const onLastRound = condition('lastRound', (scope) => allyOf(scope).skill?.ammoLeft === 1);

export function reload(rounds: number): Action {
  return action(
    'reload',
    () => ({ count: rounds }),
    (_, target) => target.isAlly && addAmmo(target, rounds),
  );
}

/** A percentage of the rounds that the skill starts with, rounded down. */
export function refill(percent: number): Action {
  return action(
    'refill',
    () => ({ percent }),
    (_, target) => target.isAlly && addAmmo(target, Math.floor((magazineOf(target) * percent) / 100)),
  );
}
