import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  atMost,
  attackHit,
  buildUp,
  defineSkill,
  gainLayers,
  inflict,
  on,
  skillStart,
  target,
  to,
} from '#sim/effects/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

export const casters: OperatorDef[] = [
  operator({
    id: 'tinder',
    tier: 2,
    branch: branch.elementalist,
    bonds: ['pyre', 'rekindle'],
    stats: { hp: 1110, atk: 510, def: 100 },
    modules: [module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'wildfire',
          sp: [3, by(17, 15)],
          attack: { atkPct: by(270, 320), splash: { radius: 1.1, share: 1 } },
          effects: [on(attackHit, to(target, inflict('fear', 4), buildUp('burn', atk(by(50, 60)))))],
        }),
        defineSkill('duration', {
          id: 'slow-match',
          sp: [8, by(30, 28)],
          seconds: 18,
          mods: { atkPct: by(25, 35) },
          attack: { targets: 2 },
          effects: [on(attackHit, to(target, buildUp('burn', atk(by(20, 24)))))],
        }),
      ],
      talents: [on(attackHit, to(target, buildUp('burn', atk(by(12, 20)))))],
      trait: [on(skillStart, atMost(1), gainLayers(['pyre'], by(5, 10)))],
    }),
  }),
];
