// Gains of SP, ammo, DP and bond layers.
import { addDp } from '../../battle/units/deployment.ts';
import { addLayers, bondsOf, topBond } from '../../battle/tick/layers.ts';
import { allyOf, playerOf, type Scope } from '../../battle/tick/scope.ts';
import { addAmmo, gainSp } from '../../battle/units/skills.ts';
import type { Ally } from '../../battle/units/unit.ts';
import { nameOf, text } from '../../text.ts';
import { bounded } from '../clauses.ts';
import { describedAction, step, type Action, type Params, type Step } from '../parts.ts';
import { describeGift } from './buffs.ts';

export function sp(amount: number): Action {
  return describedAction(
    (target, isSelf) => describeGift(text('battle.gift.sp', { amount }), target, isSelf),
    (_, target) => target.isAlly && gainSp(target, amount),
  );
}

export function ammoAction(wording: string, params: Params, rounds: (ally: Ally) => number): Action {
  return {
    describe: (target, isSelf) => text(`battle.do.${wording}${isSelf ? 'Self' : ''}`, { target, ...params }),
    bind: () => (target) => target.isAlly && addAmmo(target, rounds(target)),
  };
}

export const reload = (rounds: number): Action => ammoAction('reload', { count: rounds }, () => rounds);

export function gainDp(amount: number): Step {
  return step(text('battle.do.gain', { what: text('battle.gift.dp', { amount }) }), (scope) =>
    addDp(scope.field, playerOf(scope), amount),
  );
}

/** `own`: the holder's bonds. `top`: the active bond with most layers. */
export type BondChoice = readonly string[] | 'own' | 'top';

/** `cap` is for each holder and bond in one battle. */
export function gainLayers(bonds: BondChoice, count: number, cap = Infinity): Step {
  const named =
    typeof bonds === 'string' ? text(`battle.bonds.${bonds}`) : bonds.map((id) => nameOf('bond', id));
  const choose = (scope: Scope): readonly string[] => {
    if (bonds !== 'top') return bonds === 'own' ? bondsOf(allyOf(scope)) : bonds;
    const top = topBond(scope.field, playerOf(scope));
    return top ? [top.bondId] : [];
  };
  return {
    role: 'step',
    gainsLayers: true,
    describe() {
      const gain = text('battle.step.add', { what: text('battle.step.layers', { count, bonds: named }) });
      return [cap === Infinity ? gain : bounded(gain, text('battle.step.capped', { cap }))];
    },
    bind(scope) {
      const given = new Map<string, number>();
      return () => {
        for (const bondId of choose(scope)) {
          const before = given.get(bondId) ?? 0;
          const amount = Math.min(count, cap - before);
          if (amount > 0 && addLayers(scope.field, scope.unit, playerOf(scope), bondId, amount)) {
            given.set(bondId, before + amount);
          }
        }
      };
    },
  };
}
