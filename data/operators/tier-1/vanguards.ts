import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  aura,
  buff,
  cast,
  defineSkill,
  deployed,
  enemiesWithin,
  every,
  gainDp,
  gainLayers,
  inflict,
  kill,
  on,
  otherAlliesWithin,
  passive,
  self,
  sp,
  strike,
  to,
} from '#sim/effects/index.ts';
import { addLayers, onGain, ownBonds } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import { operator } from '../define.ts';

export const vanguards: OperatorDef[] = [
  operator({
    id: 'pennant',
    tier: 1,
    branch: branch.skirmisher,
    bonds: ['pyre', 'buoy'],
    stats: { hp: 1420, atk: 520, def: 290 },
    modules: [module.fairWeight],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'colours-up',
          sp: [23, by(40, 37)],
          trigger: { on: 'areaTarget', area: range.around },
          effects: [
            on(cast, gainDp(by(10, 11))),
            on(cast, to(enemiesWithin(1.5), strike(atk(by(120, 135)), 'arts', 2), inflict('stun', 2))),
          ],
        }),
        defineSkill('duration', {
          id: 'hold-the-beach',
          sp: [10, by(30, 28)],
          seconds: 16,
          trigger: { on: 'hurt' },
          mods: { defPct: by(60, 75), block: 1 },
          effects: [on(every(2), gainDp(1)), aura(otherAlliesWithin(1.5), { atkPct: by(15, 20) })],
        }),
      ],
      talents: [passive({ defPct: by(8, 14) })],
      trait: [on(deployed, gainLayers(['pyre'], by(1, 2)))],
    }),
  }),
  operator({
    id: 'reveille',
    tier: 1,
    branch: branch.charger,
    bonds: ['muster'],
    stats: { hp: 1350, atk: 520, def: 270 },
    modules: [module.prizePurse],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'rise-and-shine',
          sp: [5, by(37, 34)],
          seconds: 28,
          mods: { atkPct: by(45, 60) },
          effects: [on(kill, to(otherAlliesWithin(1.5), sp(2)))],
        }),
        defineSkill('instant', {
          id: 'all-hands',
          sp: [9, by(36, 33)],
          trigger: { on: 'full' },
          effects: [on(cast, gainDp(by(9, 11)))],
        }),
      ],
      talents: [on(deployed, to(self, buff({ aspd: by(25, 42) }, { seconds: 30 })))],
      trait: [onGain(addLayers({ to: ownBonds, amount: by(2, 4), unconditional: true }))],
    }),
  }),
];
