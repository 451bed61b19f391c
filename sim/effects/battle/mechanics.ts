// Resources other than HP and SP: rounds, coins and a negative-HP pool.
import { changeAttack, type AttackDef } from '../../battle/attack-def.ts';
import { applyBuff, removeKey, type BuffDef } from '../../battle/buffs.ts';
import { canPay } from '../../battle/deployment.ts';
import { NO_HEAL, STUNNED } from '../../battle/flags.ts';
import { NOBODY, type Signals } from '../../battle/hooks.ts';
import { allyOf, playerOf } from '../../battle/scope.ts';
import { addAmmo, magazineOf, setAttack } from '../../battle/skills.ts';
import { TICKS_PER_SECOND } from '../../battle/spec.ts';
import { alliesIn, needsHeal } from '../../battle/targeting.ts';
import { ticksFor } from '../../battle/time.ts';
import { repeat } from '../../battle/timers.ts';
import { hpRatio } from '../../battle/unit.ts';
import { text } from '../../text.ts';
import { describeAttackChange } from '../cards.ts';
import type { BattleEffect } from '../effect.ts';
import { action } from './actions.ts';
import { condition } from './conditions.ts';
import {
  bindSteps,
  defineEffect,
  describeSteps,
  duringEachStay,
  hear,
  paragraph,
  sentence,
} from './parts.ts';
import type { Action, Condition, Step } from './parts.ts';
import { saveAt, SAVER_ORDER } from './savers.ts';

const SHOPPING_SECONDS = 0.5;

export function reload(rounds: number): Action {
  return action(
    'reload',
    () => ({ count: rounds }),
    (_, target) => target.isAlly && addAmmo(target, rounds),
  );
}

/** A percentage of the rounds that the skill starts with, rounded down. */
export function refill(percent: number): Action {
  return action(
    'refill',
    () => ({ percent }),
    (_, target) => target.isAlly && addAmmo(target, Math.floor((magazineOf(target) * percent) / 100)),
  );
}

export function changesAttack(changes: Partial<AttackDef>): BattleEffect {
  return defineEffect({
    describe: () => describeAttackChange(changes),
    install(scope) {
      const ally = allyOf(scope);
      if (ally.kit.attack) setAttack(ally, changeAttack(ally.kit.attack, changes));
    },
  });
}

export function allyBelow(percent: number): Condition {
  return condition(
    'allyBelow',
    (scope) => {
      const healer = allyOf(scope);
      return alliesIn(healer.rangeCells).some(
        (ally) => needsHeal(healer, ally) && hpRatio(ally) < percent / 100,
      );
    },
    { percent },
  );
}

/** For a merchant's skill: a coin as it starts and for each payment, spent on the steps whenever `wanted` holds. */
export function skillCoins(cap: number, wanted: Condition, ...steps: Step[]): BattleEffect {
  return defineEffect(
    {
      describe: (reading) =>
        paragraph([
          text('battle.coins.earn', { cap }),
          sentence(
            wanted.describe(reading),
            text('battle.coins.spend', { steps: describeSteps(steps, reading) }),
          ),
        ]),
      install(scope) {
        const merchant = allyOf(scope);
        const isWanted = wanted.bind(scope);
        const buy = bindSteps(scope, steps);
        let coins = 0;
        const hold = (count: number): void => {
          coins = Math.min(cap, count);
          merchant.readouts.coins = [coins, cap];
        };
        const shop = (): void => {
          if (coins === 0 || merchant.flags & STUNNED || !isWanted(NOBODY)) return;
          hold(coins - 1);
          buy(NOBODY);
        };
        duringEachStay(scope, (holds) => {
          hold(1);
          repeat(scope.field, SHOPPING_SECONDS, holds, shop);
        });
        // Last, when the bill is settled.
        hear(
          scope,
          'source',
          'merchantPay',
          ({ amount }) => canPay(playerOf(scope), amount) && hold(coins + 1),
          -1,
        );
      },
    },
    steps,
  );
}

/** `percent` is the size of the pool and `regenPct` the regeneration per second, both of max HP. */
export function negativeHp(rule: { percent: number; calmSeconds: number; regenPct: number }): BattleEffect {
  const inDebt: BuffDef = { key: {}, mode: 'keep', flags: NO_HEAL };
  const calmTicks = ticksFor(rule.calmSeconds);
  return defineEffect({
    describe: () => text('battle.save.negativeHp', rule),
    install(scope) {
      const { field } = scope;
      const ally = allyOf(scope);
      const size = (): number => (ally.maxHp * rule.percent) / 100;
      let debt = 0;
      let hurtAt = 0;
      let recovering = false;
      const owe = (amount: number): void => {
        debt = amount;
        ally.readouts.neg = Math.min(1, debt / size());
        if (debt > 0) applyBuff(ally, inDebt);
        else removeKey(ally, inDebt.key);
      };
      const spill = (fatal: Signals['fatal']): void => {
        // The point of HP that it keeps is owed too.
        const owed = debt + fatal.excess + 1;
        if (owed >= size()) return;
        saveAt(fatal, 1);
        owe(owed);
        recovering = true;
      };
      hear(scope, 'target', 'fatal', spill, SAVER_ORDER.kit);
      hear(scope, 'target', 'damaged', () => (hurtAt = field.tick));
      hear(scope, 'target', 'death', () => {
        owe(0);
        recovering = false;
      });
      hear(scope, 'field', 'tick', () => {
        if (!recovering || field.tick - hurtAt < calmTicks) return;
        const regained = (ally.maxHp * rule.regenPct) / 100 / TICKS_PER_SECOND;
        const repaid = Math.min(debt, regained);
        if (repaid > 0) owe(debt - repaid);
        ally.hp = Math.min(ally.maxHp, ally.hp + (regained - repaid));
        recovering = debt > 0 || ally.hp < ally.maxHp;
      });
    },
  });
}
