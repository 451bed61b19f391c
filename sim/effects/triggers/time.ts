// Triggers on the passing of time.
import { repeatFor } from '../../battle/units/enemy-skills.ts';
import { NOBODY, type Signal } from '../../battle/tick/hooks.ts';
import { schedule } from '../../battle/tick/timers.ts';
import { text } from '../../text.ts';
import { whenActivated } from '../listeners.ts';
import type { Trigger } from '../parts.ts';

/** The signal of something that repeats, whose damage counts as damage over time. */
export interface Pulse extends Signal {
  periodic: true;
}

const PULSE: Pulse = { ...NOBODY, periodic: true };

export function every(seconds: number): Trigger<Pulse> {
  return {
    text: text('battle.trigger.every', { count: seconds }),
    bind: (scope, fire) =>
      whenActivated(scope, (holds) => repeatFor(scope, seconds, holds, () => fire(PULSE))),
  };
}

/** Once, this long after it came onto the field. */
export function afterSeconds(seconds: number): Trigger {
  return {
    text: text('enemy.trigger.afterLiving', { seconds }),
    bind: (scope, fire) =>
      whenActivated(scope, (holds) => schedule(scope.field, seconds, () => holds() && fire(NOBODY))),
  };
}
