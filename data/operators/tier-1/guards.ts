import type { OperatorDef } from '#sim/content.ts';
import {
  atMost,
  attackHit,
  buff,
  chance,
  deals,
  defineSkill,
  gainLayers,
  inflict,
  kill,
  maxHp,
  on,
  restoreHp,
  self,
  target,
  to,
} from '#sim/effects/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

export const guards: OperatorDef[] = [
  operator({
    id: 'marlin',
    tier: 1,
    branch: branch.brawler,
    bonds: ['fogbank'],
    stats: { hp: 1900, atk: 470, def: 270 },
    modules: [module.boardingAxe],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'sea-legs',
          sp: [2, by(21, 19)],
          seconds: 8,
          mods: { atkPct: by(45, 55), hitChance: by(0.4, 0.2) },
        }),
        defineSkill('nextAttack', {
          id: 'haymaker',
          sp: [0, 6],
          spFrom: 'attack',
          attack: { atkPct: by(210, 250) },
          effects: [on(attackHit, to(target, inflict('stun', by(1, 1.5))))],
        }),
      ],
      talents: [deals(1.5, chance(by(20, 34)))],
      trait: [on(kill, atMost(1), gainLayers(['fogbank'], by(3, 6)))],
    }),
  }),
  operator({
    id: 'sprat',
    tier: 1,
    branch: branch.reaper,
    bonds: ['leviathan'],
    stats: { hp: 1800, atk: 540, def: 280 },
    modules: [module.guttingHook],
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'gut-and-gill',
          sp: [0, 4],
          spFrom: 'attack',
          attack: { atkPct: by(150, 180) },
          effects: [on(attackHit, to(self, restoreHp(maxHp(by(2, 2.5)))))],
        }),
        defineSkill('duration', {
          id: 'feeding-frenzy',
          sp: [10, by(34, 31)],
          seconds: 14,
          mods: { aspd: by(70, 85), defPct: -30 },
        }),
      ],
      talents: [on(kill, to(self, buff({ hpPct: by(4, 7) }, { stacks: 6 })))],
      trait: [on(kill, atMost(3), gainLayers(['leviathan'], by(2, 4)))],
    }),
  }),
];
