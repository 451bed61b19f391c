import type { OperatorDef } from '#sim/content.ts';
import { defineSkill, passive } from '#sim/effects/index.ts';
import { gainFundsNextRound, onSold } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

export const snipers: OperatorDef[] = [
  operator({
    id: 'petrel',
    tier: 2,
    branch: branch.heavy,
    bonds: ['foundry', 'spyglass'],
    stats: { hp: 1450, atk: 590, def: 150 },
    modules: [module.prizeList],
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'full-draw',
          sp: [0, by(7, 6)],
          charges: by(2, 3),
          attack: { atkPct: by(170, 200) },
        }),
        defineSkill('duration', {
          id: 'storm-flight',
          sp: [15, by(40, 37)],
          seconds: 15,
          attack: { hits: 2, atkPct: by(90, 105) },
        }),
      ],
      talents: [passive({ ignoreDef: by(80, 140) })],
      trait: [onSold(gainFundsNextRound(by(1, 2)))],
    }),
  }),
];
