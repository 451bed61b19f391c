import { applyBuff, removeKey, type BuffDef } from '../../battle/buffs.ts';
import { NO_HEAL } from '../../battle/flags.ts';
import type { Signals } from '../../battle/hooks.ts';
import { allyOf } from '../../battle/scope.ts';
import { TICKS_PER_SECOND } from '../../battle/spec.ts';
import { ticksFor } from '../../battle/time.ts';
import { text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { defineEffect, hear } from '../parts.ts';
import { saveAt, SAVER_ORDER } from '../passives/survival.ts';

/** `percent` is the size of the pool and `regenPct` the regeneration per second, both of max HP. */
export function negativeHp(rule: { percent: number; calmSeconds: number; regenPct: number }): BattleEffect {
  const inDebt: BuffDef = { key: {}, mode: 'keep', flags: NO_HEAL };
  const calmTicks = ticksFor(rule.calmSeconds);
  return defineEffect({
    describe: () => text('battle.save.negativeHp', rule),
    install(scope) {
      const { field } = scope;
      const ally = allyOf(scope);
      const size = (): number => (ally.maxHp * rule.percent) / 100;
      let debt = 0;
      let hurtAt = 0;
      let recovering = false;
      const owe = (amount: number): void => {
        debt = amount;
        ally.readouts.neg = Math.min(1, debt / size());
        if (debt > 0) applyBuff(ally, inDebt);
        else removeKey(ally, inDebt.key);
      };
      const spill = (fatal: Signals['fatal']): void => {
        // The point of HP that it keeps is owed too.
        const owed = debt + fatal.excess + 1;
        if (owed >= size()) return;
        saveAt(fatal, 1);
        owe(owed);
        recovering = true;
      };
      hear(scope, 'target', 'fatal', spill, SAVER_ORDER.kit);
      hear(scope, 'target', 'damaged', () => (hurtAt = field.tick));
      hear(scope, 'target', 'death', () => {
        owe(0);
        recovering = false;
      });
      hear(scope, 'field', 'tick', () => {
        if (!recovering || field.tick - hurtAt < calmTicks) return;
        const regained = (ally.maxHp * rule.regenPct) / 100 / TICKS_PER_SECOND;
        const repaid = Math.min(debt, regained);
        if (repaid > 0) owe(debt - repaid);
        ally.hp = Math.min(ally.maxHp, ally.hp + (regained - repaid));
        recovering = debt > 0 || ally.hp < ally.maxHp;
      });
    },
  });
}
