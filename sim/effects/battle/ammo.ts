// The rounds of a running ammo skill.
import { allyOf } from '../../battle/scope.ts';
import { addAmmo, magazineOf } from '../../battle/skills.ts';
import type { Ally } from '../../battle/unit.ts';
import { text } from '../../text.ts';
import { condition, type Params } from '../conditions/holder.ts';
import type { Action } from '../parts.ts';

export const onLastRound = condition('lastRound', (scope) => allyOf(scope).skill?.ammoLeft === 1);

function supply(wording: string, params: Params, rounds: (ally: Ally) => number): Action {
  return {
    describe: (target, isSelf) => text(`battle.do.${wording}${isSelf ? 'Self' : ''}`, { target, ...params }),
    bind: () => (target) => target.isAlly && addAmmo(target, rounds(target)),
  };
}

export const reload = (rounds: number): Action => supply('reload', { count: rounds }, () => rounds);

/** A percentage of the rounds that the skill starts with, rounded down. */
export const refill = (percent: number): Action =>
  supply('refill', { percent }, (ally) => Math.floor((magazineOf(ally) * percent) / 100));
