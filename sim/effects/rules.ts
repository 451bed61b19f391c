import type { Signal } from '../battle/hooks.ts';
import { membersOf } from '../battle/layers.ts';
import { bondOf, playerOf, type Scope } from '../battle/scope.ts';
import type { Ally } from '../battle/unit.ts';
import { text } from '../text.ts';
import { describeAll, type BattleEffect } from './effect.ts';
import {
  bindAll,
  bindSteps,
  defineEffect,
  describeSteps,
  paragraph,
  sentence,
  type Condition,
  type Step,
  type Trigger,
} from './parts.ts';

/** When the trigger fires and every condition and limit allows, runs the steps in order. */
export function on<S extends Signal>(
  trigger: Trigger<S>,
  ...parts: (Condition<NoInfer<S>> | Step<NoInfer<S>>)[]
): BattleEffect {
  const tests = parts.filter((part) => part.role !== 'step');
  const conditions = tests.filter(({ role }) => role === 'condition');
  const limits = tests.filter(({ role }) => role === 'limit');
  const steps = parts.filter((part) => part.role === 'step');
  return defineEffect(
    {
      describe: (reading) =>
        paragraph([
          sentence(
            trigger.text,
            ...describeAll(conditions, reading),
            describeSteps(steps, reading),
            ...describeAll(limits, reading),
          ),
          ...steps.flatMap(({ notes = [] }) => notes),
        ]),
      install(scope) {
        const allows = bindAll(scope, [...conditions, ...limits]);
        const run = bindSteps(scope, steps);
        trigger.bind(scope, (signal) => {
          if (allows(signal)) run(signal);
        });
      },
    },
    steps,
  );
}

/** Turns an operator's effect into a player's, by giving a copy to each of some operators. */
function forEach(
  wording: string,
  choose: (scope: Scope) => readonly Ally[],
): (effect: BattleEffect) => BattleEffect {
  return (effect) =>
    defineEffect(
      {
        describe: (reading) => text(`battle.each.${wording}`, { effect: effect.describe(reading) }),
        install(scope) {
          for (const unit of choose(scope)) effect.install({ ...scope, unit });
        },
      },
      [effect],
    );
}

const bondMembers = (scope: Scope): Ally[] => membersOf(scope.field, playerOf(scope), bondOf(scope).bondId);
const isRanged = ({ role }: Ally): boolean =>
  role.kind === 'operator' && role.def.branch.position === 'ranged';

export const forMembers = forEach('member', bondMembers);
export const forAll = forEach('operator', (scope) => playerOf(scope).operators);

export const forRangedOthers = forEach('rangedOther', (scope) =>
  playerOf(scope).operators.filter((ally) => isRanged(ally) && !bondMembers(scope).includes(ally)),
);

/** The effect is held only by a player with exactly `count` active bonds, or with that many `orMore`. */
export function withActiveBonds(count: number, effect: BattleEffect, { orMore = false } = {}): BattleEffect {
  const wording = orMore ? 'battle.each.fromBonds' : 'battle.each.exactBonds';
  return defineEffect(
    {
      describe: (reading) => text(wording, { bonds: count, effect: effect.describe(reading) }),
      install(scope) {
        const active = playerOf(scope).spec.bonds.filter((bond) => bond.active).length;
        if (orMore ? active >= count : active === count) effect.install(scope);
      },
    },
    [effect],
  );
}
