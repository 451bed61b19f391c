// The rules of melee branches that need code of their own.
import { applyBuff, findBuff, removeKey, type BuffDef } from '#sim/battle/units/buffs.ts';
import { withdraw } from '#sim/battle/units/removal.ts';
import { addDp, canPay } from '#sim/battle/units/deployment.ts';
import { DISARMED, INVULNERABLE, SP_LOCKED } from '#sim/battle/units/flags.ts';
import { heal } from '#sim/battle/combat/healing.ts';
import { emit, type Signals } from '#sim/battle/tick/hooks.ts';
import { allyOf, playerOf } from '#sim/battle/tick/scope.ts';
import { endSkill } from '#sim/battle/units/skills.ts';
import { showForm } from '#sim/battle/units/unit.ts';
import {
  condition,
  onHook,
  repeatWhileActive,
  saveAt,
  SAVER_ORDER,
  trigger,
  wordedEffect,
  type BattleEffect,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';

export function healsPerTarget(amount: number): BattleEffect {
  return wordedEffect(text('battle.branch.healsPerTarget', { amount }), (scope) => {
    const ally = allyOf(scope);
    onHook(scope, 'source', 'attack', ({ targets }) =>
      heal(ally, ally, amount * Math.min(targets.length, ally.blockCount)),
    );
  });
}

export function paysUpkeep(dp: number, seconds: number): BattleEffect {
  return wordedEffect(text('battle.branch.upkeep', { dp, seconds }), (scope) => {
    const { field } = scope;
    const merchant = allyOf(scope);
    const pay = (): void => {
      const bill = { source: merchant, target: null, amount: dp };
      if (!emit(field, 'merchantPay', bill)) return;
      if (canPay(playerOf(scope), bill.amount)) addDp(field, playerOf(scope), -bill.amount);
      else withdraw(merchant, 'retreat');
    };
    repeatWhileActive(scope, seconds, pay);
  });
}

export const doubleArrives = trigger('doubleArrives', 'source', 'dollSwap', ({ toDouble }) => toDouble);

const DOUBLE = 'double';

export const asDouble = condition('asDouble', (scope) => findBuff(allyOf(scope), DOUBLE) !== undefined);

const DOLL_SWITCH_SECONDS = 1;

/** A lethal hit swaps in a double that blocks nothing. The double's fall is a knock-out. */
export function hasDouble(seconds: number): BattleEffect {
  return wordedEffect(text('battle.branch.double', { seconds }), (scope) => {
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
    onHook(scope, 'target', 'fatal', save, SAVER_ORDER.kit);
  });
}

/** ATK grows each second that its skill is off, and is spent when the skill ends. */
export function gainsAtkWhileIdle(percent: number, cap: number): BattleEffect {
  const swell: BuffDef = { key: {}, mode: 'stack', maxStacks: cap / percent, mods: { atkPct: percent } };
  return wordedEffect(text('battle.branch.swells', { percent, cap }), (scope) => {
    const ally = allyOf(scope);
    const grow = (): unknown => ally.skill?.active || applyBuff(ally, swell);
    repeatWhileActive(scope, 1, grow);
    // Last, so that what the skill does as it ends still has the ATK.
    onHook(scope, 'source', 'skillEnd', () => removeKey(ally, swell.key), -1);
  });
}
