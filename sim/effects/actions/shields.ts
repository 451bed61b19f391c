// Actions that absorb damage or negate hits.
import { applyBuff, removeBuff, type BuffDef } from '../../battle/units/buffs.ts';
import { SHIELDED } from '../../battle/units/flags.ts';
import { text } from '../../text.ts';
import { action, type Action } from '../parts.ts';
import { describeValue, readValue, type Value } from '../values.ts';
import { describeDuration, givingAction } from './buffs.ts';

export function barrier(amount: Value, seconds = Infinity): Action {
  const key = {};
  return givingAction(
    (reading) =>
      describeDuration(
        text('battle.gift.barrier', { amount: describeValue(amount, reading) }),
        seconds,
        reading,
      ),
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
  return givingAction(
    () => text('battle.gift.ward', { count }),
    (_, target) => target.alive && applyBuff(target, def),
  );
}

/** A ward that comes with all its charges at once. */
export function fullWard(hits: number): Action {
  const charge = ward(hits);
  return {
    describe: (target, isSelf) =>
      text(isSelf ? 'battle.do.gain' : 'battle.do.give', {
        target,
        what: text('enemy.wardOf', { count: hits }),
      }),
    bind(scope) {
      const add = charge.bind(scope);
      return (target, signal) => {
        for (let given = 0; given < hits; given++) add(target, signal);
      };
    },
  };
}
