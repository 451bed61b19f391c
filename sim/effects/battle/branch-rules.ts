// Ways of fighting that need code of their own.
import { applyBuff, findBuff, removeKey, type BuffDef } from '../../battle/buffs.ts';
import { lengthOf } from '../../battle/cells.ts';
import { loseHp } from '../../battle/damage.ts';
import { withdraw } from '../../battle/departures.ts';
import { addDp, canPay } from '../../battle/deployment.ts';
import { DISARMED, INVULNERABLE, SP_LOCKED } from '../../battle/flags.ts';
import { heal } from '../../battle/healing.ts';
import { emit, type Signals } from '../../battle/hooks.ts';
import type { Modifiers } from '../../battle/modifiers.ts';
import { allyOf, playerOf } from '../../battle/scope.ts';
import { endSkill } from '../../battle/skills.ts';
import { alliesIn, pickInjured } from '../../battle/targeting.ts';
import { repeat, schedule } from '../../battle/timers.ts';
import { showForm } from '../../battle/unit.ts';
import { text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { condition } from '../conditions/holder.ts';
import { defineEffect, duringEachStay, hear } from '../parts.ts';
import { saveAt, SAVER_ORDER } from '../passives/survival.ts';
import { fromHook } from '../triggers/holder.ts';
import { describeModifiers } from '../values.ts';

/** Its attacks heal the weakest ally in range by a share of their damage. */
export function healsByDamage(percent: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.branch.healsByDamage', { percent }),
    install(scope) {
      const medic = allyOf(scope);
      hear(scope, 'source', 'damaged', ({ strike, amount }) => {
        if (!strike) return;
        for (const ally of pickInjured(medic, alliesIn(medic.rangeCells), 1))
          heal(medic, ally, (amount * percent) / 100);
      });
    },
  });
}

export function paysUpkeep(dp: number, seconds: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.branch.upkeep', { dp, seconds }),
    install(scope) {
      const { field } = scope;
      const merchant = allyOf(scope);
      const pay = (): void => {
        const bill = { source: merchant, target: null, amount: dp };
        if (!emit(field, 'merchantPay', bill)) return;
        if (canPay(playerOf(scope), bill.amount)) addDp(field, playerOf(scope), -bill.amount);
        else withdraw(merchant, 'retreat');
      };
      duringEachStay(scope, (holds) => repeat(field, seconds, holds, pay));
    },
  });
}

const DOLL_SWITCH_SECONDS = 1;
const DOUBLE = 'double';

export const doubleArrives = fromHook('doubleArrives', 'source', 'dollSwap', ({ toDouble }) => toDouble);
export const asDouble = condition('asDouble', (scope) => findBuff(allyOf(scope), DOUBLE) !== undefined);

/** A lethal hit swaps in a double that blocks nothing. The double's fall is a knock-out. */
export function hasDouble(seconds: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.branch.double', { seconds }),
    install(scope) {
      const doll = allyOf(scope);
      const look = (doll.role.kind === 'operator' && doll.role.def.double) || 'double';
      const swap = (toDouble: boolean): void => {
        doll.hp = doll.maxHp;
        applyBuff(doll, { key: 'dollSwitch', flags: INVULNERABLE | DISARMED }, DOLL_SWITCH_SECONDS);
        showForm(doll, toDouble ? look : null);
        emit(scope.field, 'dollSwap', { source: doll, target: null, toDouble });
      };
      const double: BuffDef = {
        key: DOUBLE,
        flags: SP_LOCKED,
        mods: { blockTimes: 0 },
        onEnd: () => (doll.alive ? swap(false) : showForm(doll, null)),
      };
      const save = (fatal: Signals['fatal']): void => {
        if (findBuff(doll, double.key)) return;
        saveAt(fatal, doll.maxHp);
        if (doll.skill) endSkill(doll, doll.skill);
        applyBuff(doll, double, DOLL_SWITCH_SECONDS + seconds);
        swap(true);
      };
      hear(scope, 'target', 'fatal', save, SAVER_ORDER.kit);
    },
  });
}

/** It cannot attack again until its throw has flown out and back, at these tiles per second. */
export function mustCatch(outSpeed: number, backSpeed: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.branch.catch'),
    install(scope) {
      const thrower = allyOf(scope);
      hear(scope, 'source', 'attack', ({ target, strike }) => {
        const distance = lengthOf(target.x - thrower.x, target.y - thrower.y);
        applyBuff(thrower, { key: strike, flags: DISARMED });
        schedule(scope.field, distance / outSpeed + distance / backSpeed, () => {
          if (!findBuff(thrower, strike)) return;
          removeKey(thrower, strike);
          emit(scope.field, 'boomerangCaught', { source: thrower, target: null });
        });
      });
    },
  });
}

/** Modifiers that hold while the holder's skill runs, whichever skill that is. */
export function inSkillOnly(mods: Modifiers): BattleEffect {
  return defineEffect({
    describe: (reading) => text('battle.branch.inSkill', { mods: describeModifiers(mods, reading) }),
    install(scope) {
      const ally = allyOf(scope);
      hear(scope, 'source', 'skillStart', () => applyBuff(ally, { key: mods, mods }));
      hear(scope, 'source', 'skillEnd', () => removeKey(ally, mods));
    },
  });
}

/** ATK grows each second that its skill is off, and is spent when the skill ends. */
export function swellsWhileIdle(percent: number, cap: number): BattleEffect {
  const swell: BuffDef = { key: {}, mode: 'stack', maxStacks: cap / percent, mods: { atkPct: percent } };
  return defineEffect({
    describe: () => text('battle.branch.swells', { percent, cap }),
    install(scope) {
      const ally = allyOf(scope);
      const grow = (): unknown => ally.skill?.active || applyBuff(ally, swell);
      duringEachStay(scope, (holds) => repeat(scope.field, 1, holds, grow));
      // Last, so that what the skill does as it ends still has the ATK.
      hear(scope, 'source', 'skillEnd', () => removeKey(ally, swell.key), -1);
    },
  });
}

export function fraysBy(percent: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.branch.frays', { percent }),
    install(scope) {
      const ally = allyOf(scope);
      const burn = (): unknown =>
        ally.hp > 1 && loseHp(null, ally, Math.min(ally.hp - 1, (ally.maxHp * percent) / 100));
      duringEachStay(scope, (holds) => repeat(scope.field, 1, holds, burn));
    },
  });
}
