import type { OperatorDef } from '#sim/content.ts';
import {
  allyBelow,
  atk,
  attackHit,
  buff,
  defineSkill,
  enemiesInside,
  every,
  gainDp,
  inflict,
  kill,
  mend,
  mine,
  on,
  roomForMine,
  self,
  skillCoins,
  strike,
  to,
  weakestAllyInRange,
} from '#sim/effects/index.ts';
import { gainFundsNextRound, onSold } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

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
          effects: [skillCoins(2, allyBelow(70), to(weakestAllyInRange, mend(atk(by(40, 48)))))],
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
