import type { OperatorDef } from '#sim/content.ts';
import {
  allOperators,
  atk,
  attackHit,
  aura,
  blockedEnemies,
  blocks,
  bringsPlacedSummon,
  buff,
  buildUp,
  burstInRange,
  carriesAnItem,
  cast,
  deals,
  defineSkill,
  dodges,
  enemiesInRange,
  enemiesInside,
  enemiesWithin,
  every,
  gainDp,
  hpBelow,
  inflict,
  lifesteal,
  on,
  operatorKnockedOut,
  ownSummons,
  passive,
  passiveWhile,
  push,
  restoreHp,
  rowHolds,
  self,
  strike,
  summonNearby,
  target,
  targetHas,
  to,
  weakestAllyWithin,
  zone,
} from '#sim/effects/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import * as summon from '../../summons/index.ts';
import { customOperator } from '../custom.ts';
import { negativeHp } from './negative-hp.ts';

export const meleeReserves: OperatorDef[] = [
  customOperator({
    id: 'deadlight',
    tier: 5,
    source: 'reserve',
    branch: branch.juggernaut,
    bonds: ['leviathan'],
    stats: { hp: 3200, atk: 760, def: 500 },
    modules: [module.copperSheathing, module.whetstone],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'last-of-the-air',
          sp: [12, by(34, 31)],
          seconds: 20,
          trigger: { on: 'hurt' },
          mods: { atkPct: by(90, 110) },
          attack: { targets: 'blocked' },
          effects: [lifesteal(15)],
        }),
        defineSkill('duration', {
          id: 'lead-boots',
          sp: [10, by(34, 31)],
          seconds: 22,
          trigger: { on: 'hurt' },
          mods: { defPct: by(70, 85), block: 2 },
          effects: [aura(enemiesWithin(1.5), { speedTimes: 0.6 })],
        }),
        defineSkill('instant', {
          id: 'the-bends',
          sp: [0, by(9, 8)],
          spFrom: 'hurt',
          trigger: { on: 'hurt' },
          effects: [
            on(
              cast,
              to(enemiesWithin(1.5), strike(atk(by(150, 180)), 'arts'), buildUp('neural', atk(by(35, 42)))),
            ),
          ],
        }),
      ],
      talents: [
        passiveWhile({ atkPct: by(25, 40) }, hpBelow(30)),
        negativeHp({ percent: 200, calmSeconds: 5, regenPct: 5 }),
      ],
      trait: [],
    }),
  }),
  customOperator({
    id: 'cresset',
    tier: 5,
    source: 'reserve',
    branch: branch.lord,
    bonds: ['pyre'],
    stats: { hp: 2200, atk: 660, def: 350 },
    modules: [module.trueEdge, module.fowlingSights],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'light-the-beacon',
          sp: [12, by(32, 29)],
          seconds: 20,
          mods: { atkPct: by(60, 75), reach: 1 },
          effects: [on(attackHit, to(target, buildUp('burn', atk(by(15, 18)))))],
        }),
        defineSkill('instant', {
          id: 'spill-the-coals',
          sp: [8, by(20, 18)],
          effects: [
            on(
              cast,
              zone(
                self,
                { look: 'pool', radius: 1.5, seconds: 8 },
                to(enemiesInside, strike(atk(by(55, 66)), 'arts')),
              ),
            ),
          ],
        }),
        defineSkill('nextAttack', {
          id: 'brand',
          sp: [0, 4],
          spFrom: 'attack',
          attack: { atkPct: by(190, 230), type: 'arts' },
          effects: [
            on(attackHit, to(target, inflict('elementalFragile', 8, 30), buildUp('burn', atk(by(40, 48))))),
          ],
        }),
      ],
      talents: [
        on(burstInRange, to(self, buff({ atkPct: by(10, 16) }, { stacks: 4 }))),
        passive({ res: by(10, 15) }),
      ],
      trait: [],
    }),
  }),
  customOperator({
    id: 'haar',
    tier: 5,
    source: 'reserve',
    branch: branch.twinBlade,
    bonds: ['fogbank'],
    stats: { hp: 2150, atk: 590, def: 330 },
    modules: [module.whetstone, module.boardingAxe],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'roll-in',
          sp: [10, by(28, 26)],
          seconds: 14,
          mods: { atkPct: by(45, 60) },
          attack: { hits: 3 },
        }),
        defineSkill('instant', {
          id: 'lost-bearings',
          sp: [8, by(20, 18)],
          effects: [
            on(cast, to(enemiesWithin(1.5), strike(atk(by(110, 130)), 'physical', 2), inflict('fear', 2))),
          ],
        }),
        defineSkill('toggle', {
          id: 'never-lifts',
          sp: [0, by(30, 28)],
          mods: { hitChance: by(0.65, 0.55), aspd: 20 },
        }),
      ],
      talents: [
        on(dodges, to(self, buff({ atkPct: by(25, 40) }, { seconds: 5 }))),
        passive({ hitChance: 0.8 }),
      ],
      trait: [],
    }),
  }),
  customOperator({
    id: 'tattoo',
    tier: 5,
    source: 'reserve',
    branch: branch.skirmisher,
    bonds: ['muster'],
    stats: { hp: 1750, atk: 510, def: 350 },
    modules: [module.freePassage, module.broadBeam],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'beat-to-quarters',
          sp: [12, by(26, 24)],
          effects: [on(cast, gainDp(8), to(allOperators, buff({ aspd: by(20, 25) }, { seconds: 10 })))],
        }),
        defineSkill('duration', {
          id: 'drum-roll',
          sp: [8, by(26, 24)],
          seconds: 10,
          attack: { hits: 4, atkPct: by(105, 125) },
        }),
        defineSkill('duration', {
          id: 'slow-march',
          sp: [10, by(32, 29)],
          seconds: 20,
          trigger: { on: 'hurt' },
          mods: { block: 2, defPct: by(70, 85) },
          effects: [aura(blockedEnemies, { aspd: -30 })],
        }),
      ],
      talents: [on(operatorKnockedOut, gainDp(by(6, 10))), passiveWhile({ atkPct: by(20, 30) }, rowHolds(3))],
      trait: [],
    }),
  }),
  customOperator({
    id: 'floe',
    tier: 5,
    source: 'reserve',
    branch: branch.pusher,
    bonds: ['rime'],
    stats: { hp: 1950, atk: 590, def: 370 },
    modules: [module.icePick, module.freePassage],
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'fend-off',
          sp: [0, by(7, 6)],
          charges: 2,
          attack: { atkPct: by(170, 205) },
          effects: [on(attackHit, to(target, push(2, { directional: true }), inflict('cold', 4)))],
        }),
        defineSkill('instant', {
          id: 'cast-adrift',
          sp: [12, by(28, 26)],
          effects: [
            on(cast, to(enemiesInRange(), inflict('freeze', by(3, 4))), summonNearby(summon.iceFloe(by))),
          ],
        }),
        defineSkill('duration', {
          id: 'black-ice',
          sp: [12, by(32, 29)],
          seconds: 15,
          mods: { atkPct: by(40, 55) },
          effects: [on(every(3), to(enemiesWithin(2), inflict('cold', 3.5)))],
        }),
      ],
      talents: [on(blocks, to(target, inflict('cold', by(2, 4)))), deals(by(1.25, 1.4), targetHas('freeze'))],
      trait: [],
    }),
  }),
  customOperator({
    id: 'rivet',
    tier: 5,
    source: 'reserve',
    branch: branch.engineer,
    bonds: ['foundry'],
    stats: { hp: 1900, atk: 520, def: 370 },
    modules: [module.broadBeam, module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'overpressure',
          sp: [12, by(32, 29)],
          seconds: 18,
          trigger: { on: 'anywhere' },
          mods: { atkPct: by(40, 55) },
          effects: [aura(ownSummons, { aspd: by(80, 100) })],
        }),
        defineSkill('instant', {
          id: 'patch-plate',
          sp: [6, by(16, 15)],
          trigger: { on: 'woundedAlly', area: range.around, hpRatio: 0.8 },
          effects: [
            on(
              cast,
              to(
                weakestAllyWithin(1.5),
                buff({ def: by(150, 180) }, { seconds: 20, stacks: 2 }),
                restoreHp(atk(100)),
              ),
            ),
          ],
        }),
        defineSkill('nextAttack', {
          id: 'red-hot-rivet',
          sp: [0, 4],
          spFrom: 'attack',
          attack: { atkPct: by(220, 265) },
          effects: [on(attackHit, to(target, inflict('bind', 3)))],
        }),
      ],
      talents: [
        passive({ defPct: by(15, 25) }, carriesAnItem),
        bringsPlacedSummon(summon.deckGun(by), { limit: 2 }),
      ],
      trait: [],
    }),
  }),
];
