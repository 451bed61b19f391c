import { SILENCED } from '../../battle/flags.ts';
import type { Signal } from '../../battle/hooks.ts';
import { allyOf, bondOf, enemyOf, unitOf, type Scope } from '../../battle/scope.ts';
import type { AllyRole } from '../../battle/unit.ts';
import { nameOf, text, type TextParam } from '../../text.ts';
import type { Condition } from '../parts.ts';
import { describeValue, readValue, type Value } from '../values.ts';

export type Params = Record<string, TextParam>;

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

function operatorOf(scope: Scope): Extract<AllyRole, { kind: 'operator' }> | null {
  const { role } = allyOf(scope);
  return role.kind === 'operator' ? role : null;
}

export function chance(percent: Value): Condition {
  return {
    role: 'condition',
    describe: (reading) => text('battle.if.chance', { percent: describeValue(percent, reading) }),
    bind: (scope) => () => scope.field.random.draw() < readValue(percent, scope) / 100,
  };
}

export const isElite = condition('elite', (scope) => operatorOf(scope)?.spec.golden === true);
export const isNormal = condition('normal', (scope) => operatorOf(scope)?.spec.golden === false);
export const isMelee = condition('melee', (scope) => operatorOf(scope)?.def.branch.position === 'melee');
export const carriesAnItem = condition(
  'carriesAnItem',
  (scope) => (operatorOf(scope)?.spec.items.length ?? 0) > 0,
);
export const isBlocked = condition('blocked', (scope) => enemyOf(scope).blocker !== null);
export const unlessSilenced = condition('notSilenced', (scope) => !(unitOf(scope).flags & SILENCED));

export function carries(itemId: string): Condition {
  const holds = (scope: Scope): boolean =>
    operatorOf(scope)?.spec.items.some(({ id }) => id === itemId) === true;
  return condition('carries', holds, { item: nameOf('item', itemId) });
}

export function fromLayers(layers: number): Condition {
  return condition('fromLayers', (scope) => bondOf(scope).layers >= layers, { layers });
}
