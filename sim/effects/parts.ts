// The kinds of part that a battle effect is built from. Each has its behaviour and its wording.
import { NOBODY, type HookName, type Signal, type Signals } from '../battle/tick/hooks.ts';
import type { Scope } from '../battle/tick/scope.ts';
import type { Enemy, Unit } from '../battle/units/unit.ts';
import { text, type Text, type TextParam } from '../text.ts';
import type { BattleEffect, Capabilities, Described, Reading } from './effect.ts';
import { onHook, type HookRole } from './listeners.ts';

export type Params = Record<string, TextParam>;

export interface Trigger<S extends Signal = Signal> {
  /** Null for one that needs no words. */
  text: Text | null;
  bind(scope: Scope, fire: (signal: S) => void): void;
}

export function trigger<Name extends HookName>(
  wording: string | null,
  role: HookRole,
  hook: Name,
  applies: (signal: Signals[Name]) => boolean = () => true,
): Trigger<Signals[Name]> {
  return {
    text: wording ? text(`battle.trigger.${wording}`) : null,
    bind: (scope, fire) => onHook(scope, role, hook, (signal) => applies(signal) && fire(signal)),
  };
}

/**
 * What a condition's wording is: a `circumstance` ("while blocking"), a `rider` ("unless silenced"), a `chance`,
 * a `kind` of operator ("melee"), or a `sentence` of its own.
 */
export type Place = 'circumstance' | 'rider' | 'chance' | 'kind' | 'sentence';

/** A condition, as far as a card needs it. */
export interface Proviso extends Described {
  /** A limit is a condition that counts, so it is tested last. */
  role: 'condition' | 'limit';
  /** Without it, a limit is a rider and any other a circumstance. */
  place?: Place;
  leastLayers?: number;
}

export interface Condition<S extends Signal = Signal> extends Proviso {
  bind: (scope: Scope) => (signal: S) => boolean;
}

export function condition(
  wording: string,
  holds: (scope: Scope, signal: Signal) => boolean,
  params?: Params,
): Condition {
  return {
    role: 'condition',
    describe: () => text(`battle.if.${wording}`, params),
    bind: (scope) => (signal) => holds(scope, signal),
  };
}

export const placedAs = (place: Place, test: Condition): Condition => ({ ...test, place });

/** How a sentence names some units the first time, and after that. */
export interface Naming {
  name: Text;
  again: Text;
  isSelf?: boolean;
  isOne?: boolean;
}

export interface Selector<S extends Signal = Signal> extends Naming {
  bind: (scope: Scope) => (signal: S) => readonly Unit[];
  /** Whether it picks this enemy, for a selector that judges each of the field's enemies on its own. */
  picksEnemy?: (scope: Scope, enemy: Enemy) => boolean;
}

export type PickUnits<S extends Signal> = (scope: Scope, signal: S) => readonly Unit[];

export function selector<S extends Signal = Signal>(
  wording: string,
  pick: PickUnits<S>,
  params: Params = {},
): Selector<S> {
  return {
    name: text(`battle.who.${wording}`, params),
    again: text(params.count === 1 ? 'battle.who.it' : 'battle.who.them'),
    isOne: params.count === 1,
    bind: (scope) => (signal) => pick(scope, signal),
  };
}

/** Something done to one unit. */
export interface Action extends Partial<Capabilities> {
  describe(target: Text, isSelf: boolean, reading: Reading): Text;
  bind(scope: Scope): (target: Unit, signal: Signal) => void;
}

export type RunAction = (scope: Scope, target: Unit, signal: Signal) => void;

export const describedAction = (describe: Action['describe'], run: RunAction): Action => ({
  describe,
  bind: (scope) => (target, signal) => run(scope, target, signal),
});

export function action(
  wording: string,
  params: Params | ((reading: Reading) => Params),
  run: RunAction,
): Action {
  return describedAction(
    (target, _isSelf, reading) =>
      text(`battle.do.${wording}`, { target, ...(typeof params === 'function' ? params(reading) : params) }),
    run,
  );
}

export interface Step<S extends Signal = Signal> extends Partial<Capabilities> {
  role: 'step';
  /** Whole sentences that follow its rule's, such as a summon's card. */
  notes?(reading: Reading): Text[];
  describe(reading: Reading): Text[];
  bind: (scope: Scope) => (signal: S) => void;
}

export function step(wording: Text, run: (scope: Scope, signal: Signal) => void): Step {
  return { role: 'step', describe: () => [wording], bind: (scope) => (signal) => run(scope, signal) };
}

interface EffectOptions extends Pick<BattleEffect, 'describe' | 'install'> {
  /** The steps and effects that it is made of, for what they can bring about. */
  parts?: readonly Partial<Capabilities>[];
}

export function defineEffect({ parts = [], ...effect }: EffectOptions): BattleEffect {
  return { phase: 'battle', ...effect, ...capabilitiesOf(parts) };
}

/** An effect whose card always reads the same, and that is made of no other parts. */
export function wordedEffect(wording: Text, install: BattleEffect['install']): BattleEffect {
  return defineEffect({ describe: () => wording, install });
}

/** An effect that is one listener to one hook. */
export function hookEffect<Name extends HookName>(
  wording: Text,
  role: HookRole,
  hook: Name,
  run: (signal: Signals[Name], scope: Scope) => void,
): BattleEffect {
  return wordedEffect(wording, (scope) => onHook(scope, role, hook, (signal) => run(signal, scope)));
}

export function capabilitiesOf(parts: readonly Partial<Capabilities>[]): Capabilities {
  return {
    gainsLayers: parts.some((part) => part.gainsLayers),
    offspring: parts.flatMap((part) => part.offspring ?? []),
    placeables: parts.flatMap((part) => part.placeables ?? []),
    parts,
  };
}

const always = (): boolean => true;

export function bindAll<S extends Signal>(
  scope: Scope,
  conditions: readonly Condition<S>[],
): (signal: S) => boolean {
  const tests = conditions.map((condition) => condition.bind(scope));
  if (tests.length < 2) return tests[0] ?? always;
  return (signal) => {
    for (const test of tests) if (!test(signal)) return false;
    return true;
  };
}

/** Tests the conditions once, outside any event. */
export const holdsNow = (scope: Scope, ...conditions: Condition[]): boolean =>
  bindAll(scope, conditions)(NOBODY);

export function bindSteps<S extends Signal>(scope: Scope, steps: readonly Step<S>[]): (signal: S) => void {
  const runs = steps.map((step) => step.bind(scope));
  if (runs.length === 1 && runs[0]) return runs[0];
  return (signal) => {
    for (const run of runs) run(signal);
  };
}
