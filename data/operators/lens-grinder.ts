import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  baseStatsTimes,
  buildUp,
  dealsDamage,
  defineSkill,
  on,
  passive,
  target,
  to,
} from '#sim/effects/index.ts';
import * as branch from '../branches/index.ts';
import * as module from '../modules/index.ts';
import { operator } from './define.ts';

export const lensGrinder: OperatorDef = operator({
  id: 'lens-grinder',
  tier: 1,
  source: 'offShop',
  branch: branch.elementalist,
  bonds: ['prism', 'militia'],
  stats: { hp: 1100, atk: 470, def: 100 },
  modules: [module.glassEdge],
  kit: (by) => ({
    skills: [
      defineSkill('duration', {
        id: 'split-the-beam',
        sp: [10, by(32, 29)],
        seconds: 18,
        mods: { atkPct: by(15, 30) },
        attack: { targets: 3 },
      }),
      defineSkill('nextAttack', {
        id: 'focal-point',
        sp: [0, by(8, 7)],
        attack: { atkPct: by(70, 85), hits: 3 },
      }),
    ],
    talents: [passive({ ignoreRes: by(6, 10) })],
    trait: [
      baseStatsTimes(by(1.2, 1.4)),
      on(
        dealsDamage,
        to(target, buildUp('neural', atk(18)), buildUp('burn', atk(18)), buildUp('decay', atk(18))),
      ),
    ],
  }),
});
