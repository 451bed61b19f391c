import type { OperatorDef } from '#sim/content.ts';
import {
  alliesInRange,
  atk,
  attackMade,
  aura,
  barrier,
  buff,
  cast,
  cleanse,
  defineSkill,
  heals,
  lentAtk,
  on,
  overheals,
  reduceBuildUp,
  sp,
  target,
  to,
  weakestAllyInRange,
} from '#sim/effects/index.ts';
import {
  addLayers,
  atPrepEnd,
  gainFundsNextRound,
  grantByChance,
  namedBonds,
  onGain,
  operatorInRow,
  topBond,
} from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

export const medics: OperatorDef[] = [
  operator({
    id: 'samphire',
    tier: 2,
    branch: branch.groupMedic,
    bonds: ['surge', 'tender'],
    stats: { hp: 1260, atk: 270, def: 115 },
    modules: [module.wideBasin],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'salt-poultice',
          sp: [20, by(45, 41)],
          seconds: 25,
          mods: { aspd: by(50, 65) },
        }),
        defineSkill('instant', {
          id: 'pickled-greens',
          sp: [4, by(14, 13)],
          effects: [
            on(cast, to(alliesInRange, buff({ regen: lentAtk(by(25, 30)), defPct: 15 }, { seconds: 8 }))),
          ],
        }),
      ],
      talents: [on(attackMade, to(target, reduceBuildUp(atk(by(30, 50)))))],
      trait: [atPrepEnd(addLayers({ to: topBond, amount: by(1, 2) }), { inHand: true })],
    }),
  }),
  operator({
    id: 'loblolly',
    tier: 2,
    branch: branch.singleMedic,
    bonds: ['muster', 'rekindle'],
    stats: { hp: 1230, atk: 400, def: 110 },
    modules: [module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'hot-porridge',
          sp: [0, by(8, 7)],
          attack: { atkPct: by(130, 155) },
          effects: [on(heals, to(target, buff({ atkPct: by(20, 25) }, { seconds: 8 })))],
        }),
        defineSkill('duration', {
          id: 'double-rations',
          sp: [12, by(30, 28)],
          seconds: 14,
          mods: { aspd: by(70, 90) },
          effects: [on(heals, to(target, sp(1)))],
        }),
      ],
      talents: [overheals(by(10, 17))],
      trait: [onGain(grantByChance('chess', { reveille: 45, cutty: 45, davit: 10 }, by(1, 2)))],
    }),
  }),
  operator({
    id: 'quinine',
    tier: 2,
    branch: branch.gaugeMedic,
    bonds: ['charter'],
    stats: { hp: 1200, atk: 330, def: 105 },
    modules: [module.strongTincture],
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'bitter-dose',
          sp: [0, by(8, 7)],
          charges: 2,
          attack: { atkPct: by(140, 170) },
          effects: [on(heals, to(target, cleanse()))],
        }),
        defineSkill('duration', {
          id: 'fever-ward',
          sp: [15, by(40, 37)],
          seconds: 25,
          mods: { atkPct: by(35, 50) },
          effects: [aura(alliesInRange, { gaugeResPct: by(50, 60), res: 15 })],
        }),
      ],
      talents: [on(heals, to(target, buff({ artsTaken: by(0.9, 0.83) }, { seconds: 4 })))],
      trait: [atPrepEnd(gainFundsNextRound(by(1, 2)), { inHand: ['pyre', 'charter'] })],
    }),
  }),
  operator({
    id: 'dulse',
    tier: 2,
    branch: branch.chainMedic,
    bonds: ['shanty'],
    stats: { hp: 1250, atk: 330, def: 110 },
    modules: [module.longBandage],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'gathering-song',
          sp: [12, by(36, 33)],
          seconds: 20,
          mods: { atkPct: by(20, 35) },
          attack: { chain: { targets: 5, radius: 1.5, share: 0.9 } },
        }),
        defineSkill('instant', {
          id: 'kelp-wrap',
          sp: [5, by(15, 14)],
          effects: [on(cast, to(weakestAllyInRange, barrier(atk(by(250, 300)), 10)))],
        }),
      ],
      talents: [on(heals, to(target, buff({ aspd: by(6, 10) }, { seconds: 4 })))],
      trait: [atPrepEnd(addLayers({ to: namedBonds('shanty'), amount: by(1, 2), per: operatorInRow }))],
    }),
  }),
];
