// Ways of spending, sharing and regaining HP.
import { applyBuff, findBuff, removeBuff, removeKey, type BuffDef } from '../../battle/buffs.ts';
import { loseHp } from '../../battle/damage.ts';
import { SHIELDED } from '../../battle/flags.ts';
import { heal } from '../../battle/healing.ts';
import type { Signals } from '../../battle/hooks.ts';
import { allyOf, unitOf } from '../../battle/scope.ts';
import { alliesIn } from '../../battle/targeting.ts';
import { ticksFor } from '../../battle/time.ts';
import { repeat } from '../../battle/timers.ts';
import { hpRatio } from '../../battle/unit.ts';
import { text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { action } from '../actions/buffs.ts';
import { defineEffect, duringEachStay, hear, type Action, type Step } from '../parts.ts';

/** For the holder. It never takes the last point. */
export function spendHp(percent: number): Action {
  return action(
    'spendHp',
    () => ({ percent }),
    (_, unit) => unit.hp > 1 && loseHp(null, unit, Math.min(unit.hp - 1, (unit.maxHp * percent) / 100)),
  );
}

/** For the holder. It shrinks by an equal share each second. */
export function fadingBarrier(percent: number, seconds: number): Action {
  const key = {};
  return action(
    'fadingBarrier',
    () => ({ percent, seconds }),
    (_, unit) => {
      if (!unit.alive) return;
      const amount = (unit.maxHp * percent) / 100;
      const fade: NonNullable<BuffDef['pulse']>['run'] = (holder, barrier) => {
        barrier.shieldLeft -= amount / seconds;
        if (barrier.shieldLeft <= 0) removeBuff(holder, barrier);
      };
      const pulse = { seconds: 1, run: fade };
      applyBuff(unit, { key, flags: SHIELDED, shield: { amount }, pulse, dispel: 'any' }, seconds);
      unit.field.meter?.add(unit, 'shielded', amount);
    },
  );
}

export function siphons(percent: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.vitals.siphons', { percent }),
    install: (scope) =>
      hear(scope, 'source', 'damaged', ({ amount }) =>
        heal(scope.unit, unitOf(scope), (amount * percent) / 100),
      ),
  });
}

/** The holder's heals are stronger on the badly hurt. */
export function healsWounded(factor: number, belowPercent: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.vitals.healsWounded', { factor, belowPercent }),
    install: (scope) =>
      hear(scope, 'source', 'heal', (signal) => {
        if (hpRatio(signal.target) < belowPercent / 100) signal.amount *= factor;
      }),
  });
}

/** What the holder heals beyond full HP adds to a barrier, of at most `capPercent` of the patient's max HP. */
export function overheals(capPercent: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.vitals.overheals', { capPercent }),
    install(scope) {
      const key = {};
      const store = ({ target, amount }: Signals['heal']): void => {
        const spare = target.hp + amount - target.maxHp;
        if (spare <= 0) return;
        const held = findBuff(target, key)?.shieldLeft ?? 0;
        const total = Math.min(spare + held, (target.maxHp * capPercent) / 100);
        applyBuff(target, { key, flags: SHIELDED, shield: { amount: total }, dispel: 'any' });
        scope.field.meter?.add(scope.unit, 'shielded', total - held);
      };
      // Last, so that it sees the heal at its final size.
      hear(scope, 'source', 'heal', store, -1);
    },
  });
}

/** For a skill. What it puts off is lost in equal parts, one each second, from the skill's end. */
export function defersPain(percent: number, seconds: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.vitals.defersPain', { percent, seconds }),
    install(scope) {
      const ally = allyOf(scope);
      let owed = 0;
      hear(scope, 'target', 'hpDamage', (hit) => {
        const deferred = (hit.amount * percent) / 100;
        owed += deferred;
        hit.amount -= deferred;
      });
      hear(scope, 'source', 'skillEnd', () => {
        const instalment = owed / seconds;
        owed = 0;
        if (instalment === 0 || !ally.alive) return;
        applyBuff(
          ally,
          { key: {}, pulse: { seconds: 1, run: () => loseHp(null, ally, instalment) } },
          seconds,
        );
      });
    },
  });
}

/** A loss each second that grows evenly to its peak, and can knock the holder out. */
export function drainRamps(peakPercent: number, peakSeconds: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.vitals.drainRamps', { peakPercent, peakSeconds }),
    install(scope) {
      const unit = unitOf(scope);
      duringEachStay(scope, (holds) => {
        let elapsed = 0;
        repeat(scope.field, 1, holds, () => {
          elapsed = Math.min(peakSeconds, elapsed + 1);
          loseHp(null, unit, (unit.maxHp * peakPercent * elapsed) / (100 * peakSeconds));
        });
      });
    },
  });
}

/** Their total HP stays the same. It is neither damage nor healing. */
export const evenOutHp: Step = {
  role: 'step',
  describe: () => [text('battle.vitals.evenOut')],
  bind: (scope) => () => {
    const allies = alliesIn(allyOf(scope).rangeCells).filter(({ role }) => role.kind === 'operator');
    const total = (stat: 'hp' | 'maxHp'): number => allies.reduce((sum, ally) => sum + ally[stat], 0);
    const ratio = total('hp') / total('maxHp');
    for (const ally of allies) ally.hp = ally.maxHp * ratio;
  },
};

/** ASPD that grows with the holder's missing HP. It is full at `atPercent` HP. */
export function desperate(aspd: number, atPercent: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.vitals.desperate', { aspd, atPercent }),
    install(scope) {
      const ally = allyOf(scope);
      const key = {};
      // Only as it attacks does ASPD count, since that sets the cooldown.
      hear(scope, 'source', 'attack', () => {
        const missing = Math.min(1, (1 - hpRatio(ally)) / (1 - atPercent / 100));
        if (missing > 0 && ally.alive) applyBuff(ally, { key, mods: { aspd: aspd * missing } });
        else removeKey(ally, key);
      });
    },
  });
}

/** For an operator that lies knocked out. */
export function hastenReturn(seconds: number): Action {
  return action(
    'hastenReturn',
    () => ({ seconds }),
    (_, unit) => unit.isAlly && (unit.returnsAt -= ticksFor(seconds)),
  );
}
