// A rule is `on(trigger, ...conditions, ...steps)`, and its commonest step is `to(selector, ...actions)`.
import type { Signal } from '../battle/tick/hooks.ts';
import { schedule } from '../battle/tick/timers.ts';
import type { Unit } from '../battle/units/unit.ts';
import { text } from '../text.ts';
import { describeAll, type BattleEffect } from './effect.ts';
import {
  bindAll,
  bindSteps,
  defineEffect,
  type Action,
  type Condition,
  type Selector,
  type Step,
  type Trigger,
} from './parts.ts';
import { describeSteps, paragraph, sentence } from './sentences.ts';

/** When the trigger fires and every condition and limit allows, runs the steps in order. */
export function on<S extends Signal>(
  trigger: Trigger<S>,
  ...parts: (Condition<NoInfer<S>> | Step<NoInfer<S>>)[]
): BattleEffect {
  const tests = parts.filter((part) => part.role !== 'step');
  const conditions = tests.filter(({ role }) => role === 'condition');
  const limits = tests.filter(({ role }) => role === 'limit');
  const steps = parts.filter((part) => part.role === 'step');
  return defineEffect({
    parts: steps,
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
  });
}

/** It stops once the unit has come onto the field anew, as a revived operator has. */
function actOn(
  unit: Unit,
  arrivals: number,
  runs: readonly ReturnType<Action['bind']>[],
  signal: Signal,
): void {
  for (const run of runs) if (unit.arrivals === arrivals) run(unit, signal);
}

/** Does each action to each of the selected units. */
export function to<S extends Signal>(who: Selector<S>, ...actions: Action[]): Step<S> {
  return {
    role: 'step',
    parts: actions,
    describe: (reading) =>
      actions.map((action, index) =>
        action.describe(index === 0 ? who.name : who.again, who.isSelf === true, reading),
      ),
    bind(scope) {
      const pick = who.bind(scope);
      const runs = actions.map((action) => action.bind(scope));
      return (signal) => {
        for (const target of pick(signal)) actOn(target, target.arrivals, runs, signal);
      };
    },
  };
}

/** Picks its units now, and acts on them after `seconds`, even if the holder has left. */
export function lockOn<S extends Signal>(who: Selector<S>, seconds: number, ...actions: Action[]): Step<S> {
  return {
    role: 'step',
    parts: actions,
    describe(reading) {
      const marked = who.isOne || who.isSelf ? who.again : text('battle.who.eachMarked');
      return [
        text(who.isSelf ? 'battle.step.later' : 'battle.step.lockOn', {
          who: who.name,
          seconds,
          actions: actions.map((each) => each.describe(marked, who.isSelf === true, reading)),
        }),
      ];
    },
    bind(scope) {
      const pick = who.bind(scope);
      const runs = actions.map((each) => each.bind(scope));
      return (signal) => {
        const marked = pick(signal).map((unit) => ({ unit, arrivals: unit.arrivals }));
        schedule(scope.field, seconds, () => {
          for (const { unit, arrivals } of marked)
            actOn(unit, who.isSelf ? unit.arrivals : arrivals, runs, signal);
        });
      };
    },
  };
}
