// A rule is `on(trigger, ...conditions, ...steps)`, and its commonest step is `to(selector, ...actions)`.
import type { Signal } from '../battle/tick/hooks.ts';
import { schedule } from '../battle/tick/timers.ts';
import type { Unit } from '../battle/units/unit.ts';
import { text, type Text } from '../text.ts';
import { shareVerbs } from './clauses.ts';
import type { BattleEffect, Reading } from './effect.ts';
import {
  bindAll,
  bindSteps,
  defineEffect,
  type Action,
  type Condition,
  type Naming,
  type Selector,
  type Step,
  type Trigger,
} from './parts.ts';
import { describeRule, readingFor } from './rule-text.ts';
import { describeSteps, notesOf } from './sentences.ts';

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
    describe(known) {
      const reading = readingFor(tests, known);
      const [clauses, notes] = [describeSteps(steps, reading), notesOf(steps, reading)];
      return describeRule({ clauses, when: trigger.text, conditions: tests, notes }, reading);
    },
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

const describeActions = (who: Naming, actions: readonly Action[], reading: Reading): Text[] =>
  actions.map((action, index) =>
    action.describe(index === 0 ? who.name : who.again, who.isSelf === true, reading),
  );

/** Does each action to each of the selected units. */
export function to<S extends Signal>(who: Selector<S>, ...actions: Action[]): Step<S> {
  return {
    role: 'step',
    parts: actions,
    describe: (reading) => describeActions(who, actions, reading),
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
  const name = text(who.isOne ? 'battle.who.theMarked' : 'battle.who.eachMarked');
  const marks: Naming = who.isSelf ? who : { name, again: text('battle.who.it') };
  const delayed = (key: string, reading: Reading): Text[] => [
    text(key, { seconds, actions: shareVerbs(describeActions(marks, actions, reading)) }),
  ];
  return {
    role: 'step',
    parts: actions,
    describe: (reading) =>
      who.isSelf ? delayed('battle.step.later', reading) : [text('battle.step.lockOn', { who: who.name })],
    notes: (reading) => (who.isSelf ? [] : delayed('battle.step.afterLock', reading)),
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
