import type { OperatorDef } from '#sim/content.ts';
import {
  alliesInRange,
  atk,
  attackMade,
  aura,
  buff,
  cast,
  cleanse,
  defineSkill,
  deployPlacedSummon,
  enemiesInRange,
  enemiesNearTarget,
  heals,
  healsWounded,
  inflict,
  lentAtk,
  on,
  restoreHp,
  target,
  to,
} from '#sim/effects/index.ts';
import {
  addLayers,
  atPrepEnd,
  grantItem,
  namedBonds,
  onGain,
  operatorInHand,
} from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import * as summon from '../../summons/index.ts';
import { operator } from '../define.ts';

export const medics: OperatorDef[] = [
  operator({
    id: 'doctor-tern',
    tier: 4,
    branch: branch.chainMedic,
    bonds: ['rime', 'tender'],
    stats: { hp: 1330, atk: 370, def: 115 },
    modules: [module.longBandage, module.smellingSalts],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'strong-physic',
          sp: [25, by(50, 46)],
          seconds: 30,
          mods: { atkPct: by(180, 215), aspd: -40 },
        }),
        defineSkill('nextAttack', {
          id: 'cold-compress',
          sp: [0, by(9, 8)],
          charges: 2,
          attack: { atkPct: by(130, 155) },
          effects: [on(attackMade, to(enemiesNearTarget(1.2), inflict('cold', by(3, 4))))],
        }),
        defineSkill('duration', {
          id: 'house-calls',
          sp: [15, by(40, 37)],
          seconds: 22,
          mods: { aspd: by(45, 60), reach: 2 },
          effects: [on(heals, to(target, buff({ defPct: 25 }, { seconds: 4 })))],
        }),
      ],
      talents: [on(attackMade, to(target, inflict('resist', by(4, 6)))), healsWounded(by(1.2, 1.3), 40)],
      trait: [onGain(grantItem('floe-shard', by(1, 2)))],
    }),
  }),
  operator({
    id: 'lazaret',
    tier: 4,
    branch: branch.gaugeMedic,
    bonds: ['almanac'],
    stats: { hp: 1320, atk: 350, def: 110 },
    standIn: 'relief-lamp',
    modules: [module.strongTincture, module.smellingSalts],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'clean-bill',
          sp: [8, by(20, 18)],
          effects: [on(cast, to(alliesInRange, cleanse('strong'), restoreHp(atk(by(110, 130)))))],
        }),
        defineSkill('instant', {
          id: 'fly-the-kite',
          sp: [0, by(22, 20)],
          trigger: { on: 'full' },
          effects: [on(cast, deployPlacedSummon(summon.mercyKite(by)))],
        }),
        defineSkill('duration', {
          id: 'yellow-jack',
          sp: [15, by(40, 37)],
          seconds: 20,
          trigger: { on: 'areaTarget', area: range.fan },
          mods: { atkPct: by(30, 45) },
          effects: [aura(enemiesInRange(), { atkTimes: by(0.8, 0.75) })],
        }),
      ],
      talents: [
        aura(alliesInRange, { gaugeResPct: by(15, 25) }),
        on(heals, to(target, buff({ regen: lentAtk(by(8, 12)) }, { seconds: 4 }))),
      ],
      trait: [atPrepEnd(addLayers({ to: namedBonds('almanac'), amount: by(2, 4), per: operatorInHand }))],
    }),
  }),
];
