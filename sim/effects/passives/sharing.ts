// Giving an effect to other units.
import { applyBuff, findBuff } from '../../battle/units/buffs.ts';
import { playerOf, type Scope } from '../../battle/tick/scope.ts';
import type { Ally } from '../../battle/units/unit.ts';
import { containsKey, text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { onHook } from '../listeners.ts';
import { defineEffect, type Selector } from '../parts.ts';
import { bondMembers } from '../selectors/allies.ts';

/** Turns an operator's effect into a player's, by giving a copy to each of some operators. */
export function forEachOperator(
  wording: string,
  choose: (scope: Scope) => readonly Ally[],
): (effect: BattleEffect) => BattleEffect {
  return (effect) =>
    defineEffect({
      parts: [effect],
      describe(reading) {
        const words = effect.describe({ ...reading, holder: wording });
        if (containsKey(words, 'battle.holder.')) return words;
        return text('battle.rule.heldBy', { effect: words, subject: text(`battle.holder.${wording}.any`) });
      },
      install(scope) {
        for (const unit of choose(scope)) effect.install({ ...scope, unit });
      },
    });
}

export const forMembers = forEachOperator('member', bondMembers);
export const forAll = forEachOperator('operator', (scope) => playerOf(scope).operators);

/** Gives a trait away as the battle starts. No unit takes two that have the same `name`. */
export function lendsTrait(name: string, who: Selector, trait: BattleEffect): BattleEffect {
  const key = `lent:${name}`;
  return defineEffect({
    parts: [trait],
    describe: (reading) => text('battle.trait.lends', { who: who.name, trait: trait.describe(reading) }),
    install(scope) {
      const pick = who.bind(scope);
      onHook(scope, 'field', 'battleStart', (signal) => {
        for (const unit of pick(signal)) {
          if (findBuff(unit, key)) continue;
          applyBuff(unit, { key, persistent: true });
          trait.install({ ...scope, unit });
        }
      });
    },
  });
}
