import type { OperatorDef } from '#sim/content.ts';
import {
  attackHit,
  attackMade,
  barrier,
  buff,
  defineSkill,
  deployed,
  enemiesNearTarget,
  inflict,
  maxHp,
  on,
  passive,
  self,
  skillEnd,
  to,
} from '#sim/effects/index.ts';
import * as branch from '../branches/index.ts';
import * as module from '../modules/index.ts';
import { customOperator } from './custom.ts';

export const prototypes: OperatorDef[] = [
  customOperator({
    id: 'brass-blade',
    tier: 5,
    source: 'prototype',
    branch: branch.cleaver,
    bonds: ['militia'],
    stats: { hp: 2300, atk: 620, def: 360 },
    modules: [module.boardingAxe],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'mainspring',
          sp: [10, by(34, 31)],
          seconds: 22,
          mods: { atkPct: by(70, 90) },
          effects: [on(skillEnd, to(self, inflict('disarm', 2)))],
        }),
      ],
      talents: [passive({ gaugeResPct: by(30, 50) })],
      trait: [],
    }),
  }),
  customOperator({
    id: 'brass-shield',
    tier: 5,
    source: 'prototype',
    branch: branch.wall,
    bonds: ['militia'],
    stats: { hp: 2700, atk: 440, def: 540 },
    modules: [module.copperSheathing],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'lock-the-joints',
          sp: [10, by(36, 33)],
          seconds: 24,
          trigger: { on: 'hurt' },
          mods: { defPct: by(60, 75), res: 25, regenPct: 2 },
        }),
      ],
      talents: [on(deployed, to(self, barrier(maxHp(by(30, 50)))))],
      trait: [],
    }),
  }),
  customOperator({
    id: 'brass-bow',
    tier: 5,
    source: 'prototype',
    branch: branch.marksman,
    bonds: ['militia'],
    stats: { hp: 1350, atk: 480, def: 150 },
    modules: [module.fowlingSights],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'ratchet',
          sp: [10, by(32, 29)],
          seconds: 20,
          mods: { atkPct: by(30, 45) },
          effects: [on(attackMade, to(self, buff({ aspd: 8 }, { seconds: 2, stacks: 10 })))],
        }),
      ],
      talents: [passive({ ignoreDef: by(80, 130) })],
      trait: [],
    }),
  }),
  customOperator({
    id: 'brass-lamp',
    tier: 5,
    source: 'prototype',
    branch: branch.splashCaster,
    bonds: ['militia'],
    stats: { hp: 1300, atk: 720, def: 115 },
    modules: [module.wideCenser],
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'escapement',
          sp: [0, by(8, 7)],
          charges: 2,
          attack: { atkPct: by(170, 205) },
          effects: [on(attackHit, to(enemiesNearTarget(1.1), inflict('sluggish', 1.5)))],
        }),
      ],
      talents: [passive({ ignoreRes: by(8, 14) })],
      trait: [],
    }),
  }),
];
