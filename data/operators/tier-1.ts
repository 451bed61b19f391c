import type { OperatorDef } from '#sim/content.ts';
import {
  alliesWithin,
  atk,
  atMost,
  attackHit,
  cast,
  chance,
  deals,
  defineSkill,
  deployed,
  enemiesInRange,
  enemiesWithin,
  gainDp,
  gainLayers,
  inflict,
  kill,
  mend,
  on,
  passive,
  statusBeginsInRange,
  strike,
  target,
  targetFlies,
  to,
} from '#sim/effects/battle/index.ts';
import {
  addLayers,
  atPrepEnd,
  gainFreeRefreshes,
  gainFundsNextRound,
  namedBonds,
  onGain,
  onSold,
  ownBonds,
} from '#sim/effects/prep/index.ts';
import * as branch from '../branches.ts';
import * as range from '../ranges.ts';
import { operator } from './define.ts';

export const tier1: OperatorDef[] = [
  operator({
    id: 'pennant',
    tier: 1,
    branch: branch.skirmisher,
    bonds: ['pyre', 'buoy'],
    stats: { hp: 1420, atk: 430, def: 290 },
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
      ],
      talents: [passive({ defPct: by(8, 14) })],
      trait: [on(deployed, gainLayers(['pyre'], by(1, 2)))],
    }),
  }),
  operator({
    id: 'oilskin',
    tier: 1,
    branch: branch.marksman,
    bonds: ['surge', 'spyglass'],
    stats: { hp: 1250, atk: 410, def: 140 },
    kit: (by) => ({
      skills: [
        defineSkill('ammo', { id: 'barbed-quiver', sp: [8, 24], ammo: 14, mods: { atkPct: by(80, 100) } }),
      ],
      talents: [deals(by(1.15, 1.25), targetFlies)],
      trait: [onGain(addLayers({ to: ownBonds, amount: by(2, 4), unconditional: true }))],
    }),
  }),
  operator({
    id: 'hawser',
    tier: 1,
    branch: branch.wall,
    bonds: ['foundry', 'seawall'],
    stats: { hp: 2300, atk: 340, def: 480 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'make-fast',
          sp: [0, by(40, 37)],
          seconds: 30,
          trigger: { on: 'hurt' },
          attack: 'none',
          mods: { defPct: by(75, 90), block: 1, regenPct: 1 },
        }),
      ],
      talents: [passive({ hpPct: by(7, 12) })],
      trait: [atPrepEnd(addLayers({ to: namedBonds('foundry'), amount: by(1, 2) }))],
    }),
  }),
  operator({
    id: 'sleet',
    tier: 1,
    branch: branch.splashCaster,
    bonds: ['rime', 'rekindle'],
    stats: { hp: 1150, atk: 640, def: 100 },
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'cold-snap',
          sp: [0, 8],
          effects: [
            on(cast, to(enemiesInRange(), strike(atk(by(130, 155)), 'arts'), inflict('cold', by(2.5, 3)))),
          ],
        }),
      ],
      talents: [on(attackHit, chance(by(30, 50)), to(target, inflict('cold', 2)))],
      trait: [on(statusBeginsInRange('freeze'), chance(50), gainLayers(['rime'], by(1, 2)))],
    }),
  }),
  operator({
    id: 'marlin',
    tier: 1,
    branch: branch.brawler,
    bonds: ['fogbank'],
    stats: { hp: 1900, atk: 470, def: 270 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'sea-legs',
          sp: [2, by(21, 19)],
          seconds: 8,
          mods: { atkPct: by(45, 55), hitChance: by(0.4, 0.2) },
        }),
      ],
      talents: [deals(1.5, chance(by(20, 34)))],
      trait: [on(kill, atMost(1), gainLayers(['fogbank'], by(3, 6)))],
    }),
  }),
  operator({
    id: 'wick',
    tier: 1,
    branch: branch.singleMedic,
    bonds: ['fogbank', 'tender'],
    stats: { hp: 1200, atk: 400, def: 110 },
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'trim-the-lamp',
          sp: [0, by(9, 8)],
          charges: 2,
          attack: { atkPct: by(160, 190) },
        }),
      ],
      talents: [passive({ atkPct: by(7, 12) })],
      trait: [onSold(gainFreeRefreshes(by(1, 2)))],
    }),
  }),
  operator({
    id: 'bollard',
    tier: 1,
    branch: branch.warden,
    bonds: ['seawall', 'tender'],
    stats: { hp: 2150, atk: 360, def: 440 },
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'safe-mooring',
          sp: [0, by(9, 8)],
          trigger: { on: 'woundedAlly', area: range.around, hpRatio: 0.7 },
          effects: [on(cast, to(alliesWithin(1.5), mend(atk(by(95, 115)))))],
        }),
      ],
      talents: [passive({ healTaken: by(1.1, 1.17) })],
      trait: [onGain(gainFundsNextRound(by(1, 2)))],
    }),
  }),
];
