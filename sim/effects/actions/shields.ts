// Actions that absorb damage or negate hits.
import { applyBuff, removeBuff, type BuffDef } from '../../battle/units/buffs.ts';
import { SHIELDED } from '../../battle/units/flags.ts';
import { text } from '../../text.ts';
import { bounded, during } from '../clauses.ts';
import { action, describedAction, type Action } from '../parts.ts';
import { describeValue, readValue, type Value } from '../values.ts';
import { describeGift } from './buffs.ts';

export function barrier(amount: Value, seconds = Infinity): Action {
  const key = {};
  return describedAction(
    (target, isSelf, reading) => {
      const what = text('battle.gift.barrier', { amount: describeValue(amount, reading) });
      return during(describeGift(what, target, isSelf), seconds);
    },
    (scope, target) => {
      if (!target.alive) return;
      const shield = { amount: readValue(amount, scope) };
      applyBuff(target, { key, dispel: 'any', flags: SHIELDED, shield }, seconds);
      scope.field.meter?.add(scope.unit ?? target, 'shielded', shield.amount);
    },
  );
}

/** For the holder. It shrinks by an equal share each second. */
export function fadingBarrier(percent: number, seconds: number): Action {
  const key = {};
  return action('fadingBarrier', { percent, seconds }, (_, unit) => {
    if (!unit.alive) return;
    const amount = (unit.maxHp * percent) / 100;
    const fade: NonNullable<BuffDef['pulse']>['run'] = (holder, barrier) => {
      barrier.shieldLeft -= amount / seconds;
      if (barrier.shieldLeft <= 0) removeBuff(holder, barrier);
    };
    const pulse = { seconds: 1, run: fade };
    applyBuff(unit, { key, flags: SHIELDED, shield: { amount }, pulse, dispel: 'any' }, seconds);
    unit.field.meter?.add(unit, 'shielded', amount);
  });
}

/** A charge that negates one hit, of which the target holds at most `count`. */
export function ward(count = 1): Action {
  const def: BuffDef = {
    key: {},
    mode: 'stack',
    maxStacks: count,
    dispel: 'any',
    flags: SHIELDED,
    shield: 'hit',
  };
  return describedAction(
    (target, isSelf) => {
      const clause = describeGift(text('battle.gift.ward', { count: 1 }), target, isSelf);
      return count > 1 ? bounded(clause, text('battle.stacking', { stacks: count })) : clause;
    },
    (_, target) => target.alive && applyBuff(target, def),
  );
}

/** A ward that comes with all its charges at once. */
export function fullWard(hits: number): Action {
  const charge = ward(hits);
  return {
    describe: (target, isSelf) => describeGift(text('battle.gift.ward', { count: hits }), target, isSelf),
    bind(scope) {
      const add = charge.bind(scope);
      return (target, signal) => {
        for (let given = 0; given < hits; given++) add(target, signal);
      };
    },
  };
}
