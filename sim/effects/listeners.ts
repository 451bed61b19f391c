// How an effect attaches itself to a running battle.
import { listen, type HookName, type Signal, type Signals } from '../battle/tick/hooks.ts';
import { repeat } from '../battle/tick/timers.ts';
import { allyOf, unitOf, type Scope } from '../battle/tick/scope.ts';

/** Whether a listener hears what the holder does, what happens to it, or the whole field. */
export type HookRole = 'source' | 'target' | 'field';

export function onHook<Name extends HookName>(
  scope: Scope,
  role: HookRole,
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

/** Calls `start` whenever the holder's time begins: its cast, arrival, loan or battle. `holds` tells if it lasts. */
export function whenActivated(scope: Scope, start: (holds: () => boolean) => void): void {
  const { unit } = scope;
  const skill = scope.inSkill && allyOf(scope).skill;
  if (!unit) return onHook(scope, 'field', 'battleStart', () => start(() => true));
  if (skill) {
    return onHook(scope, 'source', 'skillStart', () => {
      const { casts } = skill;
      start(() => skill.active && skill.casts === casts);
    });
  }
  const { isLent } = scope;
  const begin = (): void => {
    const { arrivals } = unit;
    start(() => unit.alive && unit.arrivals === arrivals && (isLent?.() ?? true));
  };
  onHook(scope, 'target', unit.isAlly ? 'deploy' : 'enemySpawn', begin);
  if (isLent && unit.alive) begin();
}

export function repeatWhileActive(scope: Scope, seconds: number, run: () => void): void {
  whenActivated(scope, (holds) => repeat(scope.field, seconds, holds, run));
}
