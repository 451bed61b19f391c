import type { OperatorDef } from '#sim/content.ts';
import {
  adaptiveDamage,
  attackHit,
  baseStatsTimes,
  cast,
  defineSkill,
  fadingBarrier,
  inflict,
  kill,
  leap,
  on,
  passiveWhile,
  self,
  sp,
  standsAlone,
  summonNearby,
  target,
  to,
} from '#sim/effects/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as summon from '../../summons/index.ts';
import { operator } from '../define.ts';

export const specialists: OperatorDef[] = [
  operator({
    id: 'nightjar',
    tier: 6,
    branch: branch.assassin,
    bonds: ['rekindle'],
    stats: { hp: 1750, atk: 590, def: 280 },
    modules: [module.whetstone, module.bowChaser],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'swoop',
          sp: [8, by(18, 17)],
          seconds: 7,
          trigger: { on: 'anywhere' },
          mods: { atkPct: by(120, 145) },
          effects: [leap(6), on(attackHit, to(target, inflict('silence', 3)))],
        }),
        defineSkill('onDeploy', {
          id: 'moth-hunt',
          seconds: 20,
          mods: { atkPct: by(90, 110), aspd: 40 },
          effects: [on(cast, to(self, fadingBarrier(by(140, 180), 10)))],
        }),
        defineSkill('instant', {
          id: 'second-shadow',
          sp: [10, by(22, 20)],
          effects: [on(cast, summonNearby(summon.reflection(by)))],
        }),
      ],
      talents: [
        passiveWhile({ dealt: by(1.2, 1.32) }, standsAlone),
        on(kill, to(self, inflict('invulnerable', by(1, 2)), sp(2))),
      ],
      trait: [baseStatsTimes(by(1.25, 1.5)), adaptiveDamage],
    }),
  }),
];
