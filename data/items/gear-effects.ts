// The effects that only one piece of gear has.
import { loseHp } from '#sim/battle/combat/damage.ts';
import type { Hit } from '#sim/battle/combat/hit.ts';
import { bondsOf } from '#sim/battle/tick/layers.ts';
import { allyOf, playerOf, unitOf, type Scope } from '#sim/battle/tick/scope.ts';
import { gainSp, magazineOf } from '#sim/battle/units/skills.ts';
import { STATUSES } from '#sim/battle/units/status-table.ts';
import { secondsOf } from '#sim/battle/tick/time.ts';
import { hpRatio, type Ally } from '#sim/battle/units/unit.ts';
import {
  action,
  ammoAction,
  condition,
  hookEffect,
  onHook,
  operatorInFront,
  sentence,
  step,
  ticksDeployed,
  wordedEffect,
  type Action,
  type BattleEffect,
  type Step,
} from '#sim/effects/index.ts';
import type { PrepEffect } from '#sim/effects/prep/index.ts';
import { text } from '#sim/text.ts';

/** A percentage of the rounds that the skill starts with, rounded down. */
export const refill = (percent: number): Action =>
  ammoAction('refill', { percent }, (ally) => Math.floor((magazineOf(ally) * percent) / 100));

export const onLastRound = condition('lastRound', (scope) => allyOf(scope).skill?.ammoLeft === 1);

/** One whose turn in the opening deployment is still to come counts too. */
const isFielded = ({ alive, arrivals }: Ally): boolean => alive || arrivals === 0;

export const nobodyInFront = condition(
  'nobodyInFront',
  (scope, signal) =>
    !operatorInFront
      .bind(scope)(signal)
      .some((ally) => ally.isAlly && isFielded(ally)),
);

/** For the holder. It can knock it out. */
export const drainHp = (amount: number): Action =>
  action('drainHp', { amount }, (_, unit) => loseHp(null, unit, amount));

/** Other fielded operators that share a bond with the holder. */
function bondmatesOf(scope: Scope): Ally[] {
  const own = bondsOf(allyOf(scope));
  return playerOf(scope).operators.filter(
    (other) => other !== unitOf(scope) && isFielded(other) && bondsOf(other).some((id) => own.includes(id)),
  );
}

export function spPerBondmate(amount: number): Step {
  return step(text('battle.gear.spPerKin', { amount }), (scope) =>
    gainSp(allyOf(scope), amount * (1 + bondmatesOf(scope).length)),
  );
}

export function resistsUnblockedAttackers(factor: number): BattleEffect {
  return wordedEffect(text('battle.gear.shutters', { factor }), (scope) => {
    const ally = allyOf(scope);
    const isHeld = ({ source }: Hit): boolean => source?.isAlly === false && source.blocker === ally;
    onHook(scope, 'target', 'hit', (hit) => {
      if (hit.source && ally.blocking.length > 0 && !isHeld(hit)) hit.factor *= factor;
    });
  });
}

export function controlImmuneAbove(percent: number): BattleEffect {
  return hookEffect(text('battle.gear.unshaken', { percent }), 'target', 'beforeStatus', (signal) => {
    if (STATUSES[signal.status].control && hpRatio(signal.target) > percent / 100) signal.cancelled = true;
  });
}

/** A damage factor that holds for a while after each deployment, and then falls in steps to 1. */
export function fadingDamageBonus(fury: {
  factor: number;
  seconds: number;
  drop: number;
  step: number;
}): BattleEffect {
  const { factor, seconds, drop, step } = fury;
  return hookEffect(sentence(text('battle.gear.freshFury', fury)), 'source', 'hit', (hit, scope) => {
    const steps = Math.floor(Math.max(0, secondsOf(ticksDeployed(scope)) - seconds) / step);
    hit.factor *= Math.max(1, factor - steps * drop);
  });
}

/** The wording of the `wildcard` flag, which `bondsWith` reads. */
export const joinsOtherItemsBond: PrepEffect = {
  phase: 'prep',
  describe: () => text('prep.carrier.wildcard'),
};
