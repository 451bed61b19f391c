import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  attackHit,
  cast,
  chance,
  defineSkill,
  enemiesInRange,
  gainLayers,
  inflict,
  on,
  passiveWhile,
  standsAlone,
  statusBeginsInRange,
  strike,
  target,
  to,
} from '#sim/effects/index.ts';
import { addLayers, mergesFrom, onGain, ownBonds } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

export const casters: OperatorDef[] = [
  operator({
    id: 'sleet',
    tier: 1,
    branch: branch.splashCaster,
    bonds: ['rime', 'rekindle'],
    stats: { hp: 1150, atk: 640, def: 100 },
    modules: [module.icePick],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'cold-snap',
          sp: [0, by(11, 10)],
          effects: [
            on(cast, to(enemiesInRange(), strike(atk(by(130, 155)), 'arts'), inflict('cold', by(2.5, 3)))),
          ],
        }),
        defineSkill('duration', {
          id: 'driving-rain',
          sp: [10, by(40, 37)],
          seconds: 25,
          mods: { aspd: by(50, 65) },
        }),
      ],
      talents: [on(attackHit, chance(by(30, 50)), to(target, inflict('cold', 2)))],
      trait: [on(statusBeginsInRange('freeze'), chance(50), gainLayers(['rime'], by(1, 2)))],
    }),
  }),
  operator({
    id: 'glim',
    tier: 1,
    branch: branch.droneCaster,
    bonds: ['witchlight'],
    stats: { hp: 1050, atk: 400, def: 95 },
    modules: [module.longTether],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'marsh-dance',
          sp: [8, by(32, 29)],
          seconds: 20,
          mods: { atkPct: by(30, 40), aspd: by(35, 45) },
        }),
        defineSkill('instant', {
          id: 'lead-astray',
          sp: [8, by(20, 18)],
          effects: [
            on(cast, to(enemiesInRange(1), strike(atk(by(250, 300)), 'arts'), inflict('lure', by(3, 4)))),
          ],
        }),
      ],
      talents: [on(attackHit, to(target, inflict('resDown', 2, by(6, 10))))],
      trait: [onGain(addLayers({ to: ownBonds, amount: by(2, 4), unconditional: true }))],
    }),
  }),
  operator({
    id: 'winkle',
    tier: 1,
    branch: branch.phalanx,
    bonds: ['hermit'],
    stats: { hp: 1350, atk: 560, def: 140 },
    modules: [module.thickShell],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'out-of-the-shell',
          sp: [10, by(18, 17)],
          seconds: 16,
          trigger: { on: 'search' },
          mods: { atkPct: by(20, 40) },
        }),
        defineSkill('duration', {
          id: 'brine-spit',
          sp: [6, by(10, 9)],
          seconds: 6,
          trigger: { on: 'search' },
          mods: { aspd: by(40, 60) },
          effects: [on(attackHit, to(target, inflict('slow', 2, 40)))],
        }),
      ],
      talents: [passiveWhile({ regenPct: by(1.5, 2.5) }, standsAlone)],
      trait: [mergesFrom(2)],
    }),
  }),
];
