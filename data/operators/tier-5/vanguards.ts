import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  attackHit,
  blast,
  buff,
  cast,
  deals,
  defineSkill,
  deployPlacedSummon,
  enemiesWithin,
  enemyDiesInRange,
  gainDp,
  inflict,
  lockOn,
  on,
  self,
  sp,
  target,
  targetHas,
  to,
} from '#sim/effects/index.ts';
import { grantItem, onGain } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as summon from '../../summons/index.ts';
import { operator } from '../define.ts';

export const vanguards: OperatorDef[] = [
  operator({
    id: 'wrecker',
    tier: 5,
    branch: branch.scout,
    bonds: ['fogbank', 'flotsam'],
    stats: { hp: 1520, atk: 650, def: 230 },
    modules: [module.prizeList, module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'plunder',
          sp: [10, by(27, 25)],
          seconds: 12,
          mods: { atkPct: by(40, 55) },
          effects: [
            on(cast, to(self, inflict('stealth', 12))),
            on(
              attackHit,
              gainDp(1),
              to(target, buff({ aspd: -5 }, { seconds: 12, stacks: 10 })),
              to(self, buff({ aspd: 5 }, { seconds: 12, stacks: 10 })),
            ),
          ],
        }),
        defineSkill('instant', {
          id: 'false-light',
          sp: [0, by(28, 26)],
          trigger: { on: 'full' },
          effects: [on(cast, deployPlacedSummon(summon.stormLantern(by)))],
        }),
        defineSkill('instant', {
          id: 'onto-the-rocks',
          sp: [10, by(24, 22)],
          effects: [
            on(
              cast,
              to(enemiesWithin(2.5), inflict('lure', 3)),
              lockOn(self, 3, blast(atk(by(300, 360)), 'physical', 1.5)),
            ),
          ],
        }),
      ],
      talents: [
        deals(by(1.2, 1.35), targetHas('lure', 'fear', 'slow')),
        on(enemyDiesInRange, gainDp(1), to(self, sp(by(1, 2)))),
      ],
      trait: [onGain(grantItem('false-colours', by(1, 2)))],
    }),
  }),
];
