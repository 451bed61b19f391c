// Triggers that only enemies have.
import type { Hit } from '../../battle/combat/hit.ts';
import { NOBODY } from '../../battle/tick/hooks.ts';
import { enemyOf } from '../../battle/tick/scope.ts';
import { repeat, schedule } from '../../battle/tick/timers.ts';
import { hpRatio } from '../../battle/units/unit.ts';
import { text } from '../../text.ts';
import { onHook } from '../listeners.ts';
import type { Trigger } from '../parts.ts';
import { attackHit, hurt } from '../triggers/holder.ts';

const POOL_WATCH_PERIOD = 0.5;

/** Fires once: when its HP is first under a share or, if that comes sooner, after `orAfter` seconds. */
export function hpFallsBelow(percent: number, orAfter = Infinity): Trigger {
  return {
    text: text(orAfter === Infinity ? 'enemy.trigger.fallsBelow' : 'enemy.trigger.fallsBelowOrAfter', {
      percent,
      seconds: orAfter,
    }),
    bind(scope, fire) {
      const enemy = enemyOf(scope);
      let fired = false;
      const fireOnce = (): void => {
        if (fired || !enemy.alive || enemy.hp <= 0) return;
        fired = true;
        fire(NOBODY);
      };
      const check = (): void => {
        if (hpRatio(enemy) < percent / 100) fireOnce();
      };
      onHook(scope, 'target', 'damaged', check);
      // The pool also falls to damage on another field, and to the leader's parts.
      if (enemy.pooled) repeat(scope.field, POOL_WATCH_PERIOD, () => enemy.alive && !fired, check);
      if (orAfter !== Infinity) schedule(scope.field, orAfter, fireOnce);
    },
  };
}

function counted(trigger: Trigger<Hit>, wording: string): (hits: number) => Trigger<Hit> {
  return (hits) => ({
    text: text(`enemy.trigger.${wording}`, { hits }),
    bind(scope, fire) {
      let seen = 0;
      trigger.bind(scope, (hit) => ++seen % hits === 0 && fire(hit));
    },
  });
}

export const everyNthHit = counted(attackHit, 'everyNthHit');
export const everyNthHitTaken = counted(hurt, 'everyNthWound');
