import type { OperatorDef } from '#sim/content.ts';
import {
  aura,
  barricade,
  blockedEnemies,
  blocks,
  buff,
  cast,
  def,
  defineSkill,
  enemiesWithin,
  every,
  inflict,
  on,
  operatorsOfProfession,
  self,
  strike,
  target,
  to,
} from '#sim/effects/index.ts';
import { addLayers, atPrepEnd, frontBonds, ownBonds } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import { operator } from '../define.ts';

export const defenders: OperatorDef[] = [
  operator({
    id: 'portcullis',
    tier: 6,
    branch: branch.wall,
    bonds: ['muster', 'seawall'],
    stats: { hp: 2750, atk: 520, def: 560 },
    standIn: 'relief-shield',
    modules: [module.broadBeam, module.copperSheathing],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'none-shall-enter',
          sp: [15, by(38, 35)],
          seconds: 22,
          trigger: { on: 'hurt' },
          mods: { defPct: by(80, 100), block: 3 },
          attack: { targets: 'blocked' },
          effects: [on(blocks, to(target, inflict('stun', 1.5)))],
        }),
        defineSkill('instant', {
          id: 'drop-the-gate',
          sp: [12, by(26, 24)],
          trigger: { on: 'areaTarget', area: range.around },
          effects: [
            on(
              cast,
              to(enemiesWithin(1.5), strike(def(by(220, 265)), 'physical')),
              barricade({ seconds: by(5, 6) }),
            ),
          ],
        }),
        defineSkill('duration', {
          id: 'iron-teeth',
          sp: [12, by(34, 31)],
          seconds: 20,
          trigger: { on: 'hurt' },
          mods: { defPct: by(40, 50), res: 30, taunt: 1 },
          effects: [on(every(1), to(blockedEnemies, strike(def(by(45, 55)), 'true')))],
        }),
      ],
      talents: [
        on(blocks, to(self, buff({ defPct: by(6, 10) }, { seconds: 15, stacks: 4 }))),
        aura(operatorsOfProfession('defender'), { hpPct: by(12, 20) }),
      ],
      trait: [
        atPrepEnd([
          addLayers({ to: ownBonds, amount: by(4, 8) }),
          addLayers({ to: frontBonds, amount: by(4, 8) }),
        ]),
      ],
    }),
  }),
];
