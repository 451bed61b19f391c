import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  atMost,
  attacker,
  attackHit,
  attackMade,
  barrier,
  buildUp,
  cast,
  deals,
  def,
  defineSkill,
  deployed,
  enemiesInRange,
  gainLayers,
  hurt,
  inflict,
  kill,
  maxHp,
  on,
  passive,
  self,
  skillStart,
  soothe,
  strike,
  target,
  targetBelow,
  to,
} from '#sim/effects/battle/index.ts';
import {
  addLayers,
  atPrepEnd,
  atRoundStart,
  gainFundsNextRound,
  grantItem,
  onGain,
  onSold,
  ownBonds,
  topBond,
} from '#sim/effects/prep/index.ts';
import * as branch from '../branches.ts';
import { operator } from './define.ts';

export const tier2: OperatorDef[] = [
  operator({
    id: 'tinder',
    tier: 2,
    branch: branch.elementalist,
    bonds: ['pyre', 'rekindle'],
    stats: { hp: 1110, atk: 510, def: 100 },
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'wildfire',
          sp: [3, by(17, 15)],
          attack: { atkPct: by(270, 320), splash: { radius: 1.1, share: 1 } },
          effects: [on(attackHit, to(target, inflict('fear', 4), buildUp('burn', atk(by(50, 60)))))],
        }),
      ],
      talents: [on(attackHit, to(target, buildUp('burn', atk(by(12, 20)))))],
      trait: [on(skillStart, atMost(1), gainLayers(['pyre'], by(5, 10)))],
    }),
  }),
  operator({
    id: 'fathom',
    tier: 2,
    branch: branch.sentry,
    bonds: ['surge', 'seawall'],
    stats: { hp: 2250, atk: 380, def: 470 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'pressure-suit',
          sp: [20, by(50, 46)],
          seconds: 25,
          trigger: { on: 'hurt' },
          mods: { defPct: by(65, 80), taunt: 1 },
          effects: [on(hurt, to(attacker, strike(def(by(40, 48)), 'arts')))],
        }),
      ],
      talents: [passive({ res: by(8, 14) })],
      trait: [onGain(grantItem('harbour-scrip', by(1, 2)))],
    }),
  }),
  operator({
    id: 'bellwright',
    tier: 2,
    branch: branch.slower,
    bonds: ['foundry', 'almanac'],
    stats: { hp: 1000, atk: 420, def: 85 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'curfew-bell',
          sp: [5, by(30, 28)],
          seconds: 14,
          mods: { aspd: by(45, 55) },
          effects: [on(cast, to(enemiesInRange(3), inflict('sleep', by(4, 5))))],
        }),
      ],
      talents: [passive({ aspd: by(8, 14) })],
      trait: [atRoundStart(addLayers({ to: ownBonds, amount: by(2, 4) }))],
    }),
  }),
  operator({
    id: 'growler',
    tier: 2,
    branch: branch.cleaver,
    bonds: ['rime', 'militia'],
    stats: { hp: 1950, atk: 540, def: 290 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'calving-blow',
          sp: [5, by(37, 34)],
          seconds: 25,
          mods: { atkPct: by(45, 60) },
          effects: [on(attackHit, to(target, inflict('cold', 1)))],
        }),
      ],
      talents: [passive({ regenPct: by(1, 1.7) })],
      trait: [on(kill, atMost(3), gainLayers(['rime'], by(2, 4)))],
    }),
  }),
  operator({
    id: 'gaff',
    tier: 2,
    branch: branch.assassin,
    bonds: ['fogbank', 'buoy'],
    stats: { hp: 1400, atk: 480, def: 270 },
    kit: (by) => ({
      skills: [
        defineSkill('onDeploy', {
          id: 'over-the-rail',
          seconds: 30,
          mods: { atkPct: by(65, 80) },
          effects: [on(cast, to(self, barrier(maxHp(by(70, 90)), 30)))],
        }),
      ],
      talents: [deals(by(1.2, 1.35), targetBelow(50))],
      trait: [on(deployed, gainLayers('own', by(4, 8), by(12, 24)))],
    }),
  }),
  operator({
    id: 'petrel',
    tier: 2,
    branch: branch.heavy,
    bonds: ['foundry', 'spyglass'],
    stats: { hp: 1450, atk: 590, def: 150 },
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'full-draw',
          sp: [0, by(7, 6)],
          charges: by(2, 3),
          attack: { atkPct: by(170, 200) },
        }),
      ],
      talents: [passive({ ignoreDef: by(80, 140) })],
      trait: [onSold(gainFundsNextRound(by(1, 2)))],
    }),
  }),
  operator({
    id: 'samphire',
    tier: 2,
    branch: branch.groupMedic,
    bonds: ['surge', 'tender'],
    stats: { hp: 1260, atk: 270, def: 115 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'salt-poultice',
          sp: [20, by(45, 41)],
          seconds: 25,
          mods: { aspd: by(50, 65) },
        }),
      ],
      talents: [on(attackMade, to(target, soothe(atk(by(30, 50)))))],
      trait: [atPrepEnd(addLayers({ to: topBond, amount: by(1, 2) }), { inHand: true })],
    }),
  }),
];
