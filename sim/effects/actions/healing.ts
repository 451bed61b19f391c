// Actions that restore a unit.
import { deploy } from '../../battle/units/deployment.ts';
import { lowerGauges } from '../../battle/combat/elements.ts';
import { heal } from '../../battle/combat/healing.ts';
import { ticksFor } from '../../battle/tick/time.ts';
import { text } from '../../text.ts';
import { action, describedAction, type Action } from '../parts.ts';
import { describeValue, readValue, type Value } from '../values.ts';

export function restoreHp(amount: Value): Action {
  return describedAction(
    (target, isSelf, reading) =>
      text(isSelf ? 'battle.do.mendSelf' : 'battle.do.mend', {
        target,
        amount: describeValue(amount, reading),
      }),
    (scope, target) => heal(scope.unit, target, readValue(amount, scope)),
  );
}

export function reduceBuildUp(amount: Value): Action {
  return action(
    'soothe',
    (reading) => ({ amount: describeValue(amount, reading) }),
    (scope, target) => lowerGauges(target, readValue(amount, scope)),
  );
}

/** A free redeployment where the operator lies. */
export const revive = action('revive', {}, (_, target) => target.isAlly && !target.alive && deploy(target));

/** For an operator that lies knocked out. */
export function hastenReturn(seconds: number): Action {
  return action(
    'hastenReturn',
    { seconds },
    (_, unit) => unit.isAlly && (unit.returnsAt -= ticksFor(seconds)),
  );
}
