import { canPay } from '#sim/battle/units/deployment.ts';
import { STUNNED } from '#sim/battle/units/flags.ts';
import { NOBODY } from '#sim/battle/tick/hooks.ts';
import { allyOf, playerOf } from '#sim/battle/tick/scope.ts';
import { alliesIn, needsHeal } from '#sim/battle/combat/targeting.ts';
import { repeat } from '#sim/battle/tick/timers.ts';
import { hpRatio } from '#sim/battle/units/unit.ts';
import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  attackHit,
  bindSteps,
  buff,
  condition,
  defineEffect,
  defineSkill,
  describeRule,
  describeSteps,
  enemiesInside,
  every,
  gainDp,
  inflict,
  kill,
  mine,
  notesOf,
  on,
  onHook,
  paragraph,
  restoreHp,
  self,
  strike,
  to,
  trapTiles,
  weakestAllyInRange,
  whenActivated,
  type BattleEffect,
  type Condition,
  type Step,
} from '#sim/effects/index.ts';
import { gainFundsNextRound, onSold } from '#sim/effects/prep/index.ts';
import { text } from '#sim/text.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

const SHOPPING_SECONDS = 0.5;

/** For a merchant's skill: a coin as it starts and for each payment, spent on the steps whenever `wanted` holds. */
function skillCoins(cap: number, wanted: Condition, ...steps: Step[]): BattleEffect {
  return defineEffect({
    parts: steps,
    describe: (reading) =>
      paragraph([
        text('battle.coins.earn', { cap }),
        describeRule(
          {
            clauses: describeSteps(steps, reading),
            conditions: [wanted, { role: 'limit', describe: () => text('battle.coins.spend') }],
            notes: notesOf(steps, reading),
          },
          reading,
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
      whenActivated(scope, (holds) => {
        hold(1);
        repeat(scope.field, SHOPPING_SECONDS, holds, shop);
      });
      // Last, when the bill is settled.
      onHook(
        scope,
        'source',
        'merchantPay',
        ({ amount }) => canPay(playerOf(scope), amount) && hold(coins + 1),
        -1,
      );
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

export const roomForMine = condition('roomForMine', (scope) => trapTiles(allyOf(scope)).length > 0);

export const specialists: OperatorDef[] = [
  operator({
    id: 'purser',
    tier: 3,
    branch: branch.merchant,
    bonds: ['flotsam', 'charter', 'shanty'],
    stats: { hp: 1900, atk: 680, def: 330 },
    modules: [module.openAccount, module.whetstone],
    kit: (by) => ({
      skills: [
        defineSkill('passive', {
          id: 'sick-list',
          effects: [skillCoins(2, allyBelow(70), to(weakestAllyInRange, restoreHp(atk(by(40, 48)))))],
        }),
        defineSkill('passive', {
          id: 'hidden-charges',
          effects: [
            skillCoins(
              by(3, 4),
              roomForMine,
              mine(
                { limit: by(3, 4), radius: 1 },
                to(enemiesInside, strike(atk(by(155, 170)), 'physical'), inflict('slow', 2)),
              ),
            ),
          ],
        }),
        defineSkill('duration', {
          id: 'dead-mens-wages',
          sp: [8, by(26, 24)],
          seconds: 16,
          mods: { atkPct: by(60, 75) },
          effects: [on(attackHit, gainDp(1))],
        }),
      ],
      talents: [
        on(every(3), to(self, buff({ atkPct: by(3, 5) }, { stacks: 8 }))),
        on(kill, gainDp(by(2, 3))),
      ],
      trait: [onSold(gainFundsNextRound(by(2, 4)))],
    }),
  }),
];
