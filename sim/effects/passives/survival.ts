import { listen, type Signals } from '../../battle/hooks.ts';
import { playerOf, unitOf } from '../../battle/scope.ts';
import { ticksFor } from '../../battle/time.ts';
import { text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { defineEffect, hear } from '../parts.ts';

/** Priorities on `fatal`: the first saver to succeed ends it. */
export const SAVER_ORDER = { undying: 5, kit: 4, undyingItem: 3, item: 2, strategy: 1 } as const;

export function saveAt(fatal: Signals['fatal'], hp: number): void {
  fatal.target.hp = hp;
  fatal.cancelled = true;
}

function limitedSaver(count: number): (fatal: Signals['fatal']) => void {
  let left = count;
  return (fatal) => {
    if (left-- > 0) saveAt(fatal, fatal.target.maxHp);
  };
}

/** For a skill: HP stays at 1 or more while it runs. */
export const undying: BattleEffect = defineEffect({
  describe: () => text('battle.save.undying'),
  install: (scope) => hear(scope, 'target', 'fatal', (fatal) => saveAt(fatal, 1), SAVER_ORDER.undying),
});

/** For an item: the first lethal hit of each deployment starts a time in which HP stays at 1 or more. */
export function lastStand(seconds: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.save.lastStand', { seconds }),
    install(scope) {
      const unit = unitOf(scope);
      let usedOnArrival = 0;
      let endsAt = 0;
      const save = (fatal: Signals['fatal']): void => {
        if (usedOnArrival !== unit.arrivals) endsAt = scope.field.tick + ticksFor(seconds);
        usedOnArrival = unit.arrivals;
        if (scope.field.tick < endsAt) saveAt(fatal, 1);
      };
      hear(scope, 'target', 'fatal', save, SAVER_ORDER.undyingItem);
    },
  });
}

export function savesItself(count: number, from: 'kit' | 'item'): BattleEffect {
  return defineEffect({
    describe: () => text('battle.save.itself', { count }),
    install: (scope) => hear(scope, 'target', 'fatal', limitedSaver(count), SAVER_ORDER[from]),
  });
}

/** For a strategy: all of a player's operators share the saves. */
export function savesOperators(count: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.save.operators', { count }),
    install(scope) {
      const save = limitedSaver(count);
      for (const operator of playerOf(scope).operators) {
        listen(scope.field, operator.asTarget, 'fatal', save, SAVER_ORDER.strategy);
      }
    },
  });
}
