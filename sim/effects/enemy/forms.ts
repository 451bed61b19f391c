// Enemies that change what they are, or that are part of another.
import { applyBuff, removeKey } from '../../battle/buffs.ts';
import { distanceSquared } from '../../battle/cells.ts';
import { loseHp } from '../../battle/damage.ts';
import { STEALTH } from '../../battle/flags.ts';
import { changeForm } from '../../battle/forms.ts';
import type { Modifiers } from '../../battle/modifiers.ts';
import { enemyOf } from '../../battle/scope.ts';
import { firstBy } from '../../battle/targeting.ts';
import { schedule } from '../../battle/timers.ts';
import { hpRatio, type Enemy } from '../../battle/unit.ts';
import type { EnemyDef } from '../../content.ts';
import { nameOf, text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { defineEffect, hear, type Step } from '../parts.ts';
import { describeModifiers } from '../values.ts';

export interface Rebirth {
  as: EnemyDef;
  /** If it lasts this long in that form, it becomes `then`, or else what it was. */
  seconds?: number;
  then?: EnemyDef;
  times?: number;
}

export function reborn({ as, seconds, then, times = 1 }: Rebirth): BattleEffect {
  return defineEffect(
    {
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
        hear(scope, 'target', 'kill', (kill) => {
          kill.cancelled = true;
          const next = changeForm(enemy, as);
          if (seconds !== undefined)
            schedule(scope.field, seconds, () => next.alive && changeForm(next, then ?? record));
        });
      },
    },
    [{ offspring: then ? [as.id, then.id] : [as.id] }],
  );
}

/** It keeps its share of HP. */
export function becomes(record: EnemyDef): Step {
  return {
    role: 'step',
    offspring: [record.id],
    describe: () => [text('battle.form.becomes', { name: nameOf('enemy', record.id) })],
    bind: (scope) => () => {
      const enemy = enemyOf(scope);
      if (!enemy.alive) return;
      const next = changeForm(enemy, record);
      next.hp = next.maxHp * hpRatio(enemy);
    },
  };
}

export function amphibious(mods: Modifiers, { stealthy = false } = {}): BattleEffect {
  return defineEffect({
    describe: (reading) =>
      text('battle.form.amphibious', {
        gains: [...(stealthy ? [nameOf('status', 'stealth')] : []), ...describeModifiers(mods, reading)],
      }),
    install(scope) {
      const enemy = enemyOf(scope);
      hear(scope, 'target', 'terrainEnter', (entry) => {
        if (entry.terrain !== 'deep') return;
        entry.cancelled = true;
        applyBuff(enemy, { key: mods, mods, flags: stealthy ? STEALTH : 0 });
      });
      hear(scope, 'target', 'terrainLeave', () => removeKey(enemy, mods));
    },
  });
}

/** The nearest leader. */
export function leaderOf(part: Enemy): Enemy | undefined {
  const leaders = part.field.enemies.filter(({ alive, lineage }) => alive && lineage.tag === 'boss');
  return firstBy(leaders, 1, (a, b) => distanceSquared(a, part) - distanceSquared(b, part))[0];
}

export const linkedPart: BattleEffect = defineEffect({
  describe: () => text('battle.form.linked'),
  install: (scope) =>
    hear(scope, 'target', 'hpDamage', (hit) => {
      const leader = leaderOf(enemyOf(scope));
      if (!leader) return;
      hit.cancelled = true;
      const { meter } = scope.field;
      if (meter) meter.passOn(hit, () => loseHp(hit.credit, leader, hit.amount));
      else loseHp(hit.credit, leader, hit.amount);
    }),
});
