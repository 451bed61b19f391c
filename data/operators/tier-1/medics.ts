import type { OperatorDef } from '#sim/content.ts';
import { defineSkill, passive } from '#sim/effects/index.ts';
import { gainFreeRefreshes, onSold } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

export const medics: OperatorDef[] = [
  operator({
    id: 'wick',
    tier: 1,
    branch: branch.singleMedic,
    bonds: ['fogbank', 'tender'],
    stats: { hp: 1200, atk: 400, def: 110 },
    modules: [module.smellingSalts],
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'trim-the-lamp',
          sp: [0, by(9, 8)],
          charges: 2,
          attack: { atkPct: by(160, 190) },
        }),
        defineSkill('duration', {
          id: 'burn-bright',
          sp: [10, by(35, 32)],
          seconds: 20,
          mods: { atkPct: by(30, 45), reach: 1 },
          attack: { targets: 2 },
        }),
      ],
      talents: [passive({ atkPct: by(7, 12) })],
      trait: [onSold(gainFreeRefreshes(by(1, 2)))],
    }),
  }),
];
