// Triggers on what happens to other units.
import { standsIn } from '../../battle/hit-box.ts';
import { allyOf } from '../../battle/scope.ts';
import type { StatusName } from '../../battle/status-table.ts';
import type { Ally, Unit } from '../../battle/unit.ts';
import { nameOf, text } from '../../text.ts';
import { onHook } from '../listeners.ts';
import type { Trigger } from '../parts.ts';
import { triggerWhileDeployed } from './holder.ts';

/** Its own tile counts even once it has fallen, and so does every tile of a huge enemy. */
export const isInRange = ({ rangeCells }: Ally, unit: Unit): boolean =>
  rangeCells.includes(unit.cell) || (!unit.isAlly && standsIn(rangeCells, unit));

export const enemyDiesInRange = triggerWhileDeployed(
  'enemyFallsInRange',
  'field',
  'death',
  ({ target, reason }, holder) => reason === 'killed' && !target.isAlly && isInRange(holder, target),
);

export const operatorKnockedOut = triggerWhileDeployed(
  'operatorFalls',
  'field',
  'death',
  ({ target, reason }, holder) =>
    reason === 'killed' &&
    target.isAlly &&
    target.role.kind === 'operator' &&
    target.player === holder.player,
);

export const burstInRange = triggerWhileDeployed(
  'burstInRange',
  'field',
  'elementBurst',
  ({ target }, holder) => !target.isAlly && isInRange(holder, target),
);

/** An enemy in the holder's range gains a status that it lacked. */
export function statusBeginsInRange(status: StatusName): Trigger {
  return {
    text: text('battle.trigger.statusBegins', { status: nameOf('status', status) }),
    bind(scope, fire) {
      const ally = allyOf(scope);
      onHook(scope, 'field', 'statusApplied', (signal) => {
        const { target, entered } = signal;
        if (signal.status !== status || !entered || target.isAlly) return;
        if (ally.alive && standsIn(ally.rangeCells, target)) fire(signal);
      });
    },
  };
}
