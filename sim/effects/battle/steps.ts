import { addDp } from '../../battle/deployment.ts';
import type { MarkLook } from '../../battle/frames.ts';
import { NOBODY, type Signal } from '../../battle/hooks.ts';
import { addLayers, bondsOf, topBond } from '../../battle/layers.ts';
import { placeMark, type Mark } from '../../battle/marks.ts';
import { allyOf, enemyOf, playerOf, type Scope } from '../../battle/scope.ts';
import { spawnOffspring } from '../../battle/spawns.ts';
import { findSummonTile, summon } from '../../battle/summons.ts';
import type { EnemyDef, SummonDef } from '../../content.ts';
import { nameOf, text } from '../../text.ts';
import { reachOf, type Action, type Selector, type Step } from './parts.ts';
import { alliesAround, enemiesAround, selector } from './selectors.ts';
import type { Pulse } from './triggers.ts';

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

export function callIn(def: SummonDef, { seconds, limit }: { seconds: number; limit: number }): Step {
  const { hp, atk, block } = def.stats;
  return {
    role: 'step',
    describe: () => [
      text('battle.step.summon', {
        name: nameOf('summon', def.id),
        hp,
        atk,
        def: def.stats.def,
        block,
        seconds,
        limit,
      }),
    ],
    bind: (scope) => () => {
      const owner = allyOf(scope);
      const cell = findSummonTile(owner);
      if (cell) summon(scope.field, { def, player: playerOf(scope), owner, cell, seconds, limit });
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

interface ZonePulse extends Pulse {
  mark: Mark;
}

export interface ZoneOptions {
  look: MarkLook;
  radius: number;
  seconds: number;
  period?: number;
}

export const enemiesInside = selector<ZonePulse>('enemiesInside', (scope, { mark }) =>
  enemiesAround(scope, mark, mark.radius),
);
export const alliesInside = selector<ZonePulse>('alliesInside', (scope, { mark }) =>
  alliesAround(scope, mark, mark.radius),
);

/** Leaves a lasting area under each of the selected units. */
export function zone<S extends Signal>(
  under: Selector<S>,
  options: ZoneOptions,
  ...steps: Step<ZonePulse>[]
): Step<S> {
  const { look, radius, seconds, period = 1 } = options;
  return {
    role: 'step',
    ...reachOf(steps),
    describe: (reading) => [
      text('battle.step.zone', {
        ...{ look: text(`battle.zone.${look}`), under: under.name, radius, seconds, period },
        steps: steps.flatMap((step) => step.describe(reading)),
      }),
    ],
    bind(scope) {
      const pick = under.bind(scope);
      const runs = steps.map((step) => step.bind(scope));
      const pulse = (mark: Mark): void => {
        for (const run of runs) run({ ...NOBODY, periodic: true, mark });
      };
      return (signal) => {
        for (const { x, y } of pick(signal))
          placeMark(scope.field, { look, x, y, radius, seconds, period }, pulse);
      };
    },
  };
}
