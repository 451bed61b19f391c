import { canPay } from '../../battle/deployment.ts';
import { STUNNED } from '../../battle/flags.ts';
import { NOBODY } from '../../battle/hooks.ts';
import { allyOf, playerOf } from '../../battle/scope.ts';
import { repeat } from '../../battle/timers.ts';
import { text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import {
  bindSteps,
  defineEffect,
  describeSteps,
  duringEachStay,
  hear,
  paragraph,
  sentence,
  type Condition,
  type Step,
} from '../parts.ts';

const SHOPPING_SECONDS = 0.5;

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
