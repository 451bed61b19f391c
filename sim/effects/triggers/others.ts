// Triggers on what happens to other units.
import { standsIn } from '../../battle/combat/hit-box.ts';
import type { Signals } from '../../battle/tick/hooks.ts';
import type { StatusName } from '../../battle/units/status-table.ts';
import type { Ally, Unit } from '../../battle/units/unit.ts';
import { nameOf, text } from '../../text.ts';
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
  const begins = ({ target, entered, status: applied }: Signals['statusApplied'], holder: Ally): boolean =>
    applied === status && entered && !target.isAlly && standsIn(holder.rangeCells, target);
  return {
    ...triggerWhileDeployed('statusBegins', 'field', 'statusApplied', begins),
    text: text('battle.trigger.statusBegins', { status: nameOf('status', status) }),
  };
}
