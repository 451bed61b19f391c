// Triggers on what an operator does, and on what happens near it.
import { distanceSquared } from '../../battle/cells.ts';
import { standsIn } from '../../battle/hit-box.ts';
import type { HookName, Signals } from '../../battle/hooks.ts';
import { allyOf } from '../../battle/scope.ts';
import type { Ally, Unit } from '../../battle/unit.ts';
import { text } from '../../text.ts';
import { hear, type Trigger } from '../parts.ts';

/** Fires only while its holder is on the field. */
function occasion<Name extends HookName>(
  wording: string,
  role: 'source' | 'target' | 'field',
  hook: Name,
  applies: (signal: Signals[Name], holder: Ally) => boolean = () => true,
): Trigger<Signals[Name]> {
  return {
    text: text(`battle.trigger.${wording}`),
    bind(scope, fire) {
      const holder = allyOf(scope);
      hear(scope, role, hook, (signal) => holder.alive && applies(signal, holder) && fire(signal));
    },
  };
}

/** Its own tile counts even once it has fallen, and so does every tile of a huge enemy. */
const covers = ({ rangeCells }: Ally, unit: Unit): boolean =>
  rangeCells.includes(unit.cell) || (!unit.isAlly && standsIn(rangeCells, unit));

export const blocks = occasion('blocks', 'source', 'blocked');
export const dodges = occasion('dodges', 'target', 'dodge');
export const heals = occasion('heals', 'source', 'heal');
export const dealsDamage = occasion('dealsDamage', 'source', 'damaged');

export const ammoSpentNearby = occasion(
  'ammoSpentNearby',
  'field',
  'ammoUsed',
  ({ source }, holder) => source.player === holder.player && distanceSquared(source, holder) <= 1,
);

export const enemyFallsInRange = occasion(
  'enemyFallsInRange',
  'field',
  'death',
  ({ target, reason }, holder) => reason === 'killed' && !target.isAlly && covers(holder, target),
);

export const operatorFalls = occasion(
  'operatorFalls',
  'field',
  'death',
  ({ target, reason }, holder) =>
    reason === 'killed' &&
    target.isAlly &&
    target.role.kind === 'operator' &&
    target.player === holder.player,
);

export const burstInRange = occasion(
  'burstInRange',
  'field',
  'elementBurst',
  ({ target }, holder) => !target.isAlly && covers(holder, target),
);

/** Sleep or Stun begins on an enemy or an operator. */
export const slumberBeginsInRange = occasion(
  'slumberBegins',
  'field',
  'statusApplied',
  ({ target, status, entered }, holder) =>
    entered &&
    (status === 'sleep' || status === 'stun') &&
    (!target.isAlly || target.role.kind === 'operator') &&
    covers(holder, target),
);
