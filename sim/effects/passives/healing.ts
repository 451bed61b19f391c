// Changes to the healing that the holder does.
import { applyBuff, findBuff } from '../../battle/units/buffs.ts';
import { SHIELDED } from '../../battle/units/flags.ts';
import { heal } from '../../battle/combat/healing.ts';
import type { Signals } from '../../battle/tick/hooks.ts';
import { unitOf } from '../../battle/tick/scope.ts';
import { hpRatio } from '../../battle/units/unit.ts';
import { text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { onHook } from '../listeners.ts';
import { hookEffect, wordedEffect } from '../parts.ts';

export function lifesteal(percent: number): BattleEffect {
  return hookEffect(text('battle.vitals.siphons', { percent }), 'source', 'damaged', ({ amount }, scope) =>
    heal(scope.unit, unitOf(scope), (amount * percent) / 100),
  );
}

/** The holder's heals are stronger on the badly hurt. */
export function healsWounded(factor: number, belowPercent: number): BattleEffect {
  return hookEffect(
    text('battle.vitals.healsWounded', { factor, belowPercent }),
    'source',
    'heal',
    (signal) => {
      if (hpRatio(signal.target) < belowPercent / 100) signal.amount *= factor;
    },
  );
}

/** What the holder heals beyond full HP adds to a barrier, of at most `capPercent` of the patient's max HP. */
export function overheals(capPercent: number): BattleEffect {
  return wordedEffect(text('battle.vitals.overheals', { capPercent }), (scope) => {
    const key = {};
    const store = ({ target, amount }: Signals['heal']): void => {
      const spare = target.hp + amount - target.maxHp;
      if (spare <= 0) return;
      const held = findBuff(target, key)?.shieldLeft ?? 0;
      const total = Math.min(spare + held, (target.maxHp * capPercent) / 100);
      applyBuff(target, { key, flags: SHIELDED, shield: { amount: total }, dispel: 'any' });
      scope.field.meter?.add(scope.unit, 'shielded', total - held);
    };
    // Last, so that it sees the heal at its final size.
    onHook(scope, 'source', 'heal', store, -1);
  });
}
