import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  cast,
  defineSkill,
  enemiesInRange,
  inflict,
  on,
  passive,
  strike,
  to,
} from '#sim/effects/index.ts';
import { addLayers, atRoundStart, ownBonds } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

export const supporters: OperatorDef[] = [
  operator({
    id: 'bellwright',
    tier: 2,
    branch: branch.slower,
    bonds: ['foundry', 'almanac'],
    stats: { hp: 1000, atk: 420, def: 85 },
    modules: [module.leadLine],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'curfew-bell',
          sp: [5, by(30, 28)],
          seconds: 14,
          mods: { aspd: by(45, 55) },
          effects: [on(cast, to(enemiesInRange(3), inflict('sleep', by(4, 5))))],
        }),
        defineSkill('instant', {
          id: 'cracked-bell',
          sp: [6, by(16, 15)],
          effects: [
            on(cast, to(enemiesInRange(), strike(atk(by(110, 130)), 'arts'), inflict('tremble', by(3, 4)))),
          ],
        }),
      ],
      talents: [passive({ aspd: by(8, 14) })],
      trait: [atRoundStart(addLayers({ to: ownBonds, amount: by(2, 4) }))],
    }),
  }),
];
