import { applyBuff } from '#sim/battle/units/buffs.ts';
import { allyOf } from '#sim/battle/tick/scope.ts';
import { defineEffect, describeRule, type BattleEffect } from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';

export function atkPerItem({ normal, merged }: { normal: number; merged: number }): BattleEffect {
  return defineEffect({
    describe: (reading) =>
      describeRule({ clauses: [text('battle.bond.atkPerItem', { normal, merged })] }, reading),
    install(scope) {
      const ally = allyOf(scope);
      const items = ally.role.kind === 'operator' ? ally.role.spec.items : [];
      const atkPct = items.reduce((total, { golden }) => total + (golden ? merged : normal), 0);
      applyBuff(ally, { key: {}, mods: { atkPct }, persistent: true });
    },
  });
}
