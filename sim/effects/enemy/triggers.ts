import type { Hit } from '../../battle/hit.ts';
import { NOBODY } from '../../battle/hooks.ts';
import { enemyOf } from '../../battle/scope.ts';
import { repeat, schedule } from '../../battle/timers.ts';
import { hpRatio } from '../../battle/unit.ts';
import type { EnemyDef } from '../../content.ts';
import { nameOf, text } from '../../text.ts';
import { duringEachStay, hear, type Condition, type Trigger } from '../parts.ts';
import { enemiesAround } from '../selectors/enemies.ts';
import { attackHit, hurt } from '../triggers/holder.ts';
import { describeTiles } from '../values.ts';

const POOL_WATCH_PERIOD = 0.5;

/** Fires once: when its HP is first under a share or, if that comes sooner, after `orAfter` seconds. */
export function fallsBelow(percent: number, orAfter = Infinity): Trigger {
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
      hear(scope, 'target', 'damaged', check);
      // The pool also falls to damage on another field, and to the leader's parts.
      if (enemy.pooled) repeat(scope.field, POOL_WATCH_PERIOD, () => enemy.alive && !fired, check);
      if (orAfter !== Infinity) schedule(scope.field, orAfter, fireOnce);
    },
  };
}

export const byArts: Condition<Hit> = {
  role: 'condition',
  describe: () => text('enemy.if.byArts'),
  bind:
    () =>
    ({ type }) =>
      type === 'arts',
};

export function nearPartner(partner: EnemyDef, radius: number): Condition {
  return {
    role: 'condition',
    describe: () =>
      text('enemy.if.nearPartner', { name: nameOf('enemy', partner.id), radius: describeTiles(radius) }),
    bind: (scope) => () =>
      enemiesAround(scope, enemyOf(scope), radius).some(({ defId }) => defId === partner.id),
  };
}

/** Once, this long after it came onto the field. */
export function afterLiving(seconds: number): Trigger {
  return {
    text: text('enemy.trigger.afterLiving', { seconds }),
    bind: (scope, fire) =>
      duringEachStay(scope, (holds) => schedule(scope.field, seconds, () => holds() && fire(NOBODY))),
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
export const everyNthWound = counted(hurt, 'everyNthWound');
