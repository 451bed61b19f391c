import { applyBuff, removeKey, type BuffDef } from '#sim/battle/units/buffs.ts';
import { NO_HEAL } from '#sim/battle/units/flags.ts';
import type { Signals } from '#sim/battle/tick/hooks.ts';
import { allyOf } from '#sim/battle/tick/scope.ts';
import { TICKS_PER_SECOND } from '#sim/battle/spec.ts';
import { ticksFor } from '#sim/battle/tick/time.ts';
import { defineEffect, onHook, saveAt, SAVER_ORDER, type BattleEffect } from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';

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
      onHook(scope, 'target', 'fatal', spill, SAVER_ORDER.kit);
      onHook(scope, 'target', 'damaged', () => (hurtAt = field.tick));
      onHook(scope, 'target', 'death', () => {
        owe(0);
        recovering = false;
      });
      onHook(scope, 'field', 'tick', () => {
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
