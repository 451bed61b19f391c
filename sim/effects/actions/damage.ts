// Damage that is shaped by its target, or that comes late.
import { damageOf, loseHp } from '../../battle/damage.ts';
import type { DamageType } from '../../battle/frames.ts';
import type { Hit } from '../../battle/hit.ts';
import type { Signal } from '../../battle/hooks.ts';
import { schedule } from '../../battle/timers.ts';
import { hpRatio, isCounted } from '../../battle/unit.ts';
import { text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { action, strike } from './buffs.ts';
import { defineEffect, hear, type Action, type Selector, type Step } from '../parts.ts';
import { enemiesAround } from '../selectors/enemies.ts';
import { describeTiles, type Value } from '../values.ts';

/** Strikes all the enemies around a unit, or around where it fell. */
export function blast(amount: Value, type: DamageType, radius: number): Action {
  const blow = strike(amount, type);
  return {
    describe: (target, _isSelf, reading) =>
      blow.describe(
        text('battle.who.enemiesAround', { radius: describeTiles(radius), target }),
        false,
        reading,
      ),
    bind(scope) {
      const run = blow.bind(scope);
      return (centre, signal) => {
        scope.field.visuals?.push(['fx', 'burst', centre.x, centre.y, { radius, type }]);
        for (const enemy of enemiesAround(scope, centre, radius)) run(enemy, signal);
      };
    },
  };
}

/** Picks its units now, and acts on them after `seconds`, even if the holder has left. */
export function lockOn<S extends Signal>(who: Selector<S>, seconds: number, ...actions: Action[]): Step<S> {
  return {
    role: 'step',
    describe(reading) {
      const marked = who.isOne || who.isSelf ? who.again : text('battle.who.eachMarked');
      return [
        text(who.isSelf ? 'battle.step.later' : 'battle.step.lockOn', {
          who: who.name,
          seconds,
          actions: actions.map((each) => each.describe(marked, who.isSelf === true, reading)),
        }),
      ];
    },
    bind(scope) {
      const pick = who.bind(scope);
      const runs = actions.map((each) => each.bind(scope));
      return (signal) => {
        const marked = pick(signal);
        schedule(scope.field, seconds, () => {
          for (const unit of marked) for (const run of runs) run(unit, signal);
        });
      };
    },
  };
}

/** Leaders and their parts are spared. */
export function finishOff(belowPercent: number): Action {
  return action(
    'finishOff',
    () => ({ belowPercent }),
    ({ unit }, target) => {
      if (target.isAlly || target.record.rank === 'leader' || !isCounted(target.lineage.tag)) return;
      if (target.hp > 0 && hpRatio(target) < belowPercent / 100) loseHp(unit, target, target.hp);
    },
  );
}

/** Each physical or arts hit becomes the one of the two that deals more. A tie keeps its type. */
export const adaptiveDamage: BattleEffect = defineEffect({
  describe: () => text('battle.adaptive'),
  install(scope) {
    const adapt = (hit: Hit): void => {
      const { type } = hit;
      if (type !== 'physical' && type !== 'arts') return;
      const asItIs = damageOf(hit);
      hit.type = type === 'arts' ? 'physical' : 'arts';
      if (damageOf(hit) <= asItIs) hit.type = type;
    };
    // Last, so that it weighs the hit as the others left it.
    hear(scope, 'source', 'hit', adapt, -1);
  },
});
