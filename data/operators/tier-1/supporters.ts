import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  aura,
  cast,
  defineSkill,
  enemiesInRange,
  inflict,
  on,
  otherAlliesInRange,
  strike,
  to,
} from '#sim/effects/index.ts';
import { gainFreeRefreshes, onGain } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

export const supporters: OperatorDef[] = [
  operator({
    id: 'fife',
    tier: 1,
    branch: branch.bard,
    bonds: ['shanty'],
    stats: { hp: 950, atk: 330, def: 90 },
    modules: [module.soundingBoard],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'quickstep',
          sp: [12, by(32, 29)],
          seconds: 18,
          trigger: { on: 'full' },
          effects: [aura(otherAlliesInRange, { aspd: by(25, 32) })],
        }),
        defineSkill('instant', {
          id: 'shrill-note',
          sp: [6, by(18, 17)],
          effects: [
            on(cast, to(enemiesInRange(), strike(atk(by(130, 155)), 'arts'), inflict('silence', by(4, 5)))),
          ],
        }),
      ],
      talents: [aura(otherAlliesInRange, { res: by(6, 10) })],
      trait: [onGain(gainFreeRefreshes(by(1, 2)))],
    }),
  }),
];
