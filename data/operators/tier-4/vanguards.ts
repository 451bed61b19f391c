import type { OperatorDef } from '#sim/content.ts';
import {
  allOperators,
  atk,
  attackHit,
  attackMade,
  aura,
  blocks,
  buff,
  cast,
  defineSkill,
  deployed,
  enemiesWithin,
  finishOff,
  gainDp,
  gainLayers,
  hastenReturn,
  inflict,
  leap,
  lifesteal,
  on,
  operatorInFront,
  operatorKnockedOut,
  operatorsOfProfession,
  otherAlliesWithin,
  self,
  skillStart,
  sp,
  strike,
  summonNearby,
  target,
  to,
} from '#sim/effects/index.ts';
import {
  addLayers,
  atPrepEnd,
  namedBonds,
  onGain,
  operatorGained,
  ownBonds,
} from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import * as summon from '../../summons/index.ts';
import { operator } from '../define.ts';

export const vanguards: OperatorDef[] = [
  operator({
    id: 'semaphore',
    tier: 4,
    branch: branch.scout,
    bonds: ['surge', 'almanac'],
    stats: { hp: 1580, atk: 620, def: 290 },
    modules: [module.hourglass, module.freePassage],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'send-a-boat',
          sp: [14, by(26, 22)],
          trigger: { on: 'anywhere' },
          effects: [on(cast, summonNearby(summon.marine(by), { seconds: by(25, 30), limit: by(1, 2) }))],
        }),
        defineSkill('duration', {
          id: 'engage-more-closely',
          sp: [10, by(28, 26)],
          seconds: 12,
          effects: [aura(otherAlliesWithin(2.5), { atkPct: by(20, 25), aspd: 15 })],
        }),
        defineSkill('instant', {
          id: 'repeat-the-signal',
          sp: [6, by(18, 17)],
          effects: [on(cast, gainDp(4), to(operatorInFront, sp(by(8, 10))))],
        }),
      ],
      talents: [
        on(skillStart, to(allOperators, sp(by(2, 3)))),
        on(attackHit, to(target, inflict('physicalFragile', 3, by(10, 15)))),
      ],
      trait: [atPrepEnd(addLayers({ to: namedBonds('surge'), amount: by(2, 4), per: operatorGained }))],
    }),
  }),
  operator({
    id: 'coxswain',
    tier: 4,
    branch: branch.skirmisher,
    bonds: ['muster', 'sortie', 'shanty'],
    stats: { hp: 1650, atk: 600, def: 340 },
    modules: [module.readyBoat, module.broadBeam],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'give-way-together',
          sp: [10, by(28, 26)],
          seconds: 15,
          mods: { atkPct: by(40, 55), aspd: by(40, 50) },
          effects: [
            on(attackMade, to(otherAlliesWithin(1.5), buff({ aspd: by(4, 5) }, { seconds: 4, stacks: 8 }))),
          ],
        }),
        defineSkill('onDeploy', {
          id: 'run-her-ashore',
          seconds: 12,
          mods: { atkPct: by(65, 80), defPct: by(65, 80) },
          effects: [on(cast, gainDp(6)), on(blocks, to(target, inflict('stun', 2)))],
        }),
        defineSkill('instant', {
          id: 'toss-oars',
          sp: [8, by(22, 20)],
          trigger: { on: 'areaTarget', area: range.around },
          effects: [
            on(
              cast,
              gainDp(6),
              to(enemiesWithin(1.5), strike(atk(by(180, 215)), 'physical'), inflict('levitate', 2)),
            ),
          ],
        }),
      ],
      talents: [
        aura(operatorsOfProfession('vanguard'), { atkPct: by(12, 20) }),
        on(operatorKnockedOut, to(target, hastenReturn(by(8, 12)))),
      ],
      trait: [
        onGain(addLayers({ to: ownBonds, amount: by(5, 10), unconditional: true })),
        on(deployed, gainLayers(['muster'], by(8, 16), by(24, 48))),
      ],
    }),
  }),
  operator({
    id: 'remora',
    tier: 4,
    branch: branch.charger,
    bonds: ['leviathan'],
    stats: { hp: 1600, atk: 690, def: 300 },
    modules: [module.prizePurse, module.prizeList],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'latch-on',
          sp: [8, by(26, 24)],
          seconds: 14,
          mods: { atkPct: by(30, 40) },
          effects: [
            on(
              attackHit,
              to(target, buff({ atkPct: -6 }, { seconds: 8, stacks: 6 })),
              to(self, buff({ atkPct: by(10, 12) }, { seconds: 8, stacks: 6 })),
            ),
          ],
        }),
        defineSkill('nextAttack', {
          id: 'pick-the-bones',
          sp: [0, 4],
          spFrom: 'attack',
          attack: { atkPct: by(160, 190) },
          effects: [on(attackHit, to(target, finishOff(by(20, 25))))],
        }),
        defineSkill('duration', {
          id: 'ride-along',
          sp: [10, by(29, 27)],
          seconds: 16,
          trigger: { on: 'anywhere' },
          mods: { atkPct: by(110, 135) },
          effects: [leap(4), on(cast, gainDp(4))],
        }),
      ],
      talents: [lifesteal(by(12, 20)), aura(operatorInFront, { hpPct: by(10, 16) })],
      trait: [onGain(addLayers({ to: namedBonds('leviathan'), amount: by(5, 10), unconditional: true }))],
    }),
  }),
];
