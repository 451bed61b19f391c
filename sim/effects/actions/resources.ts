import { addDp } from '../../battle/deployment.ts';
import type { Signal } from '../../battle/hooks.ts';
import { addLayers, bondsOf, topBond } from '../../battle/layers.ts';
import { allyOf, enemyOf, playerOf, type Scope } from '../../battle/scope.ts';
import { spawnOffspring } from '../../battle/spawns.ts';
import type { EnemyDef } from '../../content.ts';
import { nameOf, text } from '../../text.ts';
import type { Action, Selector, Step } from '../parts.ts';

/** Does each action to each of the selected units. */
export function to<S extends Signal>(who: Selector<S>, ...actions: Action[]): Step<S> {
  return {
    role: 'step',
    describe: (reading) =>
      actions.map((action, index) =>
        action.describe(index === 0 ? who.name : who.again, who.isSelf === true, reading),
      ),
    bind(scope) {
      const pick = who.bind(scope);
      const runs = actions.map((action) => action.bind(scope));
      return (signal) => {
        for (const target of pick(signal)) for (const run of runs) run(target, signal);
      };
    },
  };
}

export function gainDp(amount: number): Step {
  return {
    role: 'step',
    describe: () => [text('battle.step.dp', { amount })],
    bind: (scope) => () => addDp(scope.field, playerOf(scope), amount),
  };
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
      const gain = text('battle.step.layers', { count, bonds: named });
      return [cap === Infinity ? gain : text('battle.step.capped', { gain, cap })];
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

export function release(child: EnemyDef, count = 1): Step {
  return {
    role: 'step',
    offspring: [child.id],
    describe: () => [text('battle.step.release', { count, name: nameOf('enemy', child.id) })],
    bind: (scope) => () => {
      for (let made = 0; made < count; made++) spawnOffspring(enemyOf(scope), child);
    },
  };
}
