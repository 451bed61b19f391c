import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  attackHit,
  aura,
  blockedEnemies,
  buff,
  cast,
  chance,
  deals,
  defineSkill,
  deployed,
  enemiesInRange,
  enemiesWithin,
  every,
  gainLayers,
  inflict,
  knockedOut,
  maxHp,
  on,
  push,
  self,
  skillEnd,
  spendHp,
  strike,
  target,
  targetUnblocked,
  to,
} from '#sim/effects/index.ts';
import * as branch from '../../branches/index.ts';
import { asDouble, doubleArrives } from '../../branches/melee-effects.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

export const specialists: OperatorDef[] = [
  operator({
    id: 'undertow',
    tier: 5,
    branch: branch.ambusher,
    bonds: ['fogbank', 'buoy'],
    stats: { hp: 1650, atk: 780, def: 260 },
    modules: [module.mudCoat, module.bowChaser],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'rip-current',
          sp: [22, by(36, 33)],
          seconds: 9,
          effects: [
            on(every(1.5), to(enemiesInRange(), strike(atk(by(85, 105)), 'arts'), inflict('slow', 2))),
          ],
        }),
        defineSkill('nextAttack', {
          id: 'drag-under',
          sp: [0, 3],
          spFrom: 'attack',
          attack: { atkPct: by(170, 205) },
          effects: [on(attackHit, to(target, inflict('disarm', 3), inflict('silence', 3)))],
        }),
        defineSkill('instant', {
          id: 'out-to-sea',
          sp: [12, by(28, 26)],
          effects: [on(cast, to(enemiesInRange(), strike(atk(by(200, 240)), 'physical'), push(2)))],
        }),
      ],
      talents: [
        on(attackHit, chance(by(25, 35)), to(target, inflict('bind', 1.5))),
        deals(by(1.15, 1.25), targetUnblocked),
      ],
      trait: [on(deployed, gainLayers(['fogbank'], by(8, 16), by(50, 100)))],
    }),
  }),
  operator({
    id: 'scrimshaw',
    double: 'bone-doll',
    tier: 5,
    branch: branch.doll,
    bonds: ['leviathan', 'charter'],
    stats: { hp: 2150, atk: 680, def: 300 },
    modules: [module.readyBoat, module.whetstone],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'fine-lines',
          sp: [8, by(28, 26)],
          seconds: 18,
          mods: { atkPct: by(40, 55) },
          effects: [on(attackHit, to(target, buff({ taken: 1.05 }, { seconds: 6, stacks: 6 })))],
        }),
        defineSkill('instant', {
          id: 'cut-to-the-bone',
          sp: [6, by(14, 13)],
          effects: [on(cast, to(blockedEnemies, strike(maxHp(by(50, 60)), 'true')), to(self, spendHp(25)))],
        }),
        defineSkill('duration', {
          id: 'ivory-tower',
          sp: [12, by(32, 29)],
          seconds: 16,
          trigger: { on: 'hurt' },
          mods: { hpPct: by(70, 85), taunt: 1, block: 1 },
          effects: [on(skillEnd, to(enemiesWithin(1.5), inflict('fear', 3)))],
        }),
      ],
      talents: [
        on(every(1), asDouble, to(enemiesWithin(1.5), strike(atk(by(40, 48)), 'arts'))),
        aura(enemiesWithin(1.5), { speedTimes: 0.6 }, asDouble),
      ],
      trait: [
        on(knockedOut, gainLayers(['leviathan'], by(5, 10))),
        on(doubleArrives, gainLayers(['leviathan'], by(5, 10))),
      ],
    }),
  }),
];
