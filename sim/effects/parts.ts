// The kinds of part that a battle effect is built from. Each has its behaviour and its wording.
import { listen, type HookName, type Signal, type Signals } from '../battle/hooks.ts';
import { allyOf, unitOf, type Scope } from '../battle/scope.ts';
import type { Unit } from '../battle/unit.ts';
import { text, type Text } from '../text.ts';
import type { BattleEffect, Described, Reach, Reading } from './effect.ts';

export interface Trigger<S extends Signal = Signal> {
  /** Null for one that needs no words. */
  text: Text | null;
  bind(scope: Scope, fire: (signal: S) => void): void;
}

/** A limit is a condition that counts, so it is tested last and worded last. */
export interface Condition<S extends Signal = Signal> extends Described {
  role: 'condition' | 'limit';
  bind: (scope: Scope) => (signal: S) => boolean;
}

/** How a sentence names some units the first time, and after that. */
export interface Naming {
  name: Text;
  again: Text;
  isSelf?: boolean;
  isOne?: boolean;
}

export interface Selector<S extends Signal = Signal> extends Naming {
  bind: (scope: Scope) => (signal: S) => readonly Unit[];
}

/** Something done to one unit. */
export interface Action {
  describe(target: Text, isSelf: boolean, reading: Reading): Text;
  bind(scope: Scope): (target: Unit, signal: Signal) => void;
}

export interface Step<S extends Signal = Signal> extends Partial<Reach> {
  role: 'step';
  /** Whole sentences that follow its rule's, such as a summon's card. */
  notes?: readonly Text[];
  describe(reading: Reading): Text[];
  bind: (scope: Scope) => (signal: S) => void;
}

/** `parts` are those that it is made of, for what they can bring about. */
export function defineEffect(
  effect: Pick<BattleEffect, 'describe' | 'install'>,
  parts: readonly Partial<Reach>[] = [],
): BattleEffect {
  return { phase: 'battle', ...effect, ...reachOf(parts) };
}

export function reachOf(parts: readonly Partial<Reach>[]): Reach {
  return {
    gainsLayers: parts.some((part) => part.gainsLayers),
    offspring: parts.flatMap((part) => part.offspring ?? []),
    placeables: parts.flatMap((part) => part.placeables ?? []),
  };
}

/** Listens to what the holder does, to what happens to it, or to the whole field. */
export function hear<Name extends HookName>(
  scope: Scope,
  role: 'source' | 'target' | 'field',
  hook: Name,
  run: (signal: Signals[Name]) => void,
  priority = 0,
): void {
  const { field } = scope;
  const table =
    role === 'field' ? field.hooks : role === 'source' ? unitOf(scope).asSource : unitOf(scope).asTarget;
  const skill = scope.inSkill && allyOf(scope).skill;
  if (!skill) return listen(field, table, hook, run, priority);
  const runInSkill = (signal: Signals[Name]): void => {
    const { strike }: Signal = signal;
    // A shot belongs to the skill that fired it, whenever it lands.
    if (strike?.attacker === scope.unit ? strike.fromSkill : skill.active || skill.ending) run(signal);
  };
  listen(field, table, hook, runInSkill, priority);
}

/** Calls `start` whenever the holder's time begins: its cast, its arrival or the battle. `holds` tells if it lasts. */
export function duringEachStay(scope: Scope, start: (holds: () => boolean) => void): void {
  const { unit } = scope;
  const skill = scope.inSkill && allyOf(scope).skill;
  if (!unit) return hear(scope, 'field', 'battleStart', () => start(() => true));
  if (skill) {
    return hear(scope, 'source', 'skillStart', () => {
      const { casts } = skill;
      start(() => skill.active && skill.casts === casts);
    });
  }
  hear(scope, 'target', unit.isAlly ? 'deploy' : 'enemySpawn', () => {
    const { arrivals } = unit;
    start(() => unit.alive && unit.arrivals === arrivals);
  });
}

export function bindAll<S extends Signal>(
  scope: Scope,
  conditions: readonly Condition<S>[],
): (signal: S) => boolean {
  const tests = conditions.map((condition) => condition.bind(scope));
  return (signal) => {
    for (const test of tests) if (!test(signal)) return false;
    return true;
  };
}

/** Clauses with commas between them, and a capital and a full stop around. */
export function sentence(...clauses: (Text | Text[] | null)[]): Text {
  const present = clauses.filter((clause) => clause !== null);
  const joined = present.reduce((first, rest) => text('battle.comma', { first, rest }));
  return text('battle.sentence', { clauses: joined });
}

export function bindSteps<S extends Signal>(scope: Scope, steps: readonly Step<S>[]): (signal: S) => void {
  const runs = steps.map((step) => step.bind(scope));
  return (signal) => {
    for (const run of runs) run(signal);
  };
}

export const describeSteps = (steps: readonly Pick<Step, 'describe'>[], reading: Reading): Text[] =>
  steps.flatMap((step) => step.describe(reading));

/** Sentences one after another. */
export const paragraph = (sentences: readonly Text[]): Text =>
  sentences.reduce((first, rest) => text('battle.then', { first, rest }));
