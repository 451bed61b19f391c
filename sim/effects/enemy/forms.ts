// Enemies that turn into another.
import { changeForm } from '../../battle/units/forms.ts';
import { enemyOf } from '../../battle/tick/scope.ts';
import { schedule } from '../../battle/tick/timers.ts';
import type { EnemyDef } from '../../content.ts';
import { nameOf, text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { onHook } from '../listeners.ts';
import { defineEffect } from '../parts.ts';

export interface Rebirth {
  as: EnemyDef;
  /** If it lasts this long in that form, it becomes `then`, or else what it was. */
  seconds?: number;
  then?: EnemyDef;
  times?: number;
}

export function reborn({ as, seconds, then, times = 1 }: Rebirth): BattleEffect {
  return defineEffect({
    parts: [{ offspring: then ? [as.id, then.id] : [as.id] }],
    describe() {
      const name = nameOf('enemy', as.id);
      const first =
        times === Infinity
          ? text('battle.form.always', { name })
          : text('battle.form.reborn', { name, count: times });
      if (seconds === undefined) return first;
      const rest = then
        ? text('battle.form.then', { seconds, name: nameOf('enemy', then.id) })
        : text('battle.form.back', { seconds });
      return text('battle.then', { first, rest });
    },
    install(scope) {
      const enemy = enemyOf(scope);
      const { record, pastForms } = enemy;
      if (enemy.pooled || pastForms.filter((past) => past === record).length >= times) return;
      onHook(scope, 'target', 'kill', (kill) => {
        kill.cancelled = true;
        const next = changeForm(enemy, as);
        if (seconds !== undefined)
          schedule(scope.field, seconds, () => next.alive && changeForm(next, then ?? record));
      });
    },
  });
}
