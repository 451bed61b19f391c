import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  attackHit,
  barrier,
  buff,
  cast,
  deals,
  defineSkill,
  deployed,
  deployPlacedSummon,
  enemiesInRange,
  enemiesInside,
  enemiesWithin,
  enemyDiesInRange,
  every,
  gainLayers,
  inflict,
  knockedOut,
  maxHp,
  on,
  passive,
  push,
  self,
  spendHp,
  strike,
  summonNearby,
  target,
  targetBelow,
  targetIsHeavy,
  to,
  zone,
} from '#sim/effects/index.ts';
import {
  addLayers,
  atPrepEnd,
  behindBonds,
  namedBonds,
  ownBonds,
  refreshMade,
} from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import { doubleArrives } from '../../branches/melee-effects.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import * as summon from '../../summons/index.ts';
import { operator } from '../define.ts';

export const specialists: OperatorDef[] = [
  operator({
    id: 'gaff',
    tier: 2,
    branch: branch.assassin,
    bonds: ['fogbank', 'buoy'],
    stats: { hp: 1400, atk: 480, def: 270 },
    modules: [module.whetstone],
    kit: (by) => ({
      skills: [
        defineSkill('onDeploy', {
          id: 'over-the-rail',
          seconds: 30,
          mods: { atkPct: by(65, 80) },
          effects: [on(cast, to(self, barrier(maxHp(by(70, 90)), 30)))],
        }),
        defineSkill('onDeploy', {
          id: 'in-with-a-splash',
          seconds: 6,
          mods: { aspd: 60 },
          effects: [
            on(
              every(2),
              to(enemiesWithin(1.5), strike(atk(by(210, 250)), 'physical'), inflict('sluggish', 2)),
            ),
          ],
        }),
      ],
      talents: [deals(by(1.2, 1.35), targetBelow(50))],
      trait: [
        on(deployed, gainLayers('own', by(4, 8), by(12, 24))),
        on(knockedOut, gainLayers('own', by(2, 4))),
      ],
    }),
  }),
  operator({
    id: 'poppet',
    double: 'straw-doll',
    tier: 2,
    branch: branch.doll,
    bonds: ['hermit'],
    stats: { hp: 1900, atk: 760, def: 270 },
    modules: [module.boardingAxe],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'pins-and-needles',
          sp: [6, by(24, 22)],
          seconds: 14,
          mods: { atkPct: by(70, 85) },
          attack: { type: 'arts' },
          effects: [on(cast, to(self, spendHp(35)))],
        }),
        defineSkill('instant', {
          id: 'man-of-straw',
          sp: [8, by(24, 22)],
          effects: [on(cast, summonNearby(summon.scarecrow(by)))],
        }),
      ],
      talents: [on(doubleArrives, to(enemiesWithin(1.5), strike(atk(by(225, 270)), 'arts')))],
      trait: [passive({ spRate: by(0.15, 0.3) })],
    }),
  }),
  operator({
    id: 'capstan',
    tier: 2,
    branch: branch.pusher,
    bonds: ['shanty'],
    stats: { hp: 1650, atk: 470, def: 320 },
    modules: [module.freePassage],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'heave-away',
          sp: [20, by(40, 37)],
          seconds: 20,
          mods: { atkPct: by(45, 60) },
          effects: [on(attackHit, to(target, push(1, { directional: true })))],
        }),
        defineSkill('instant', {
          id: 'swing-the-bar',
          sp: [5, by(16, 15)],
          trigger: { on: 'areaTarget', area: range.around },
          effects: [on(cast, to(enemiesWithin(1.5), strike(atk(by(160, 190)), 'physical'), push(by(1, 2))))],
        }),
      ],
      talents: [deals(by(1.2, 1.35), targetIsHeavy)],
      trait: [
        atPrepEnd([
          addLayers({ to: ownBonds, amount: by(3, 6) }),
          addLayers({ to: behindBonds, amount: by(3, 6) }),
        ]),
      ],
    }),
  }),
  operator({
    id: 'mudlark',
    tier: 2,
    branch: branch.ambusher,
    bonds: ['flotsam'],
    stats: { hp: 1400, atk: 880, def: 240 },
    modules: [module.mudCoat],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'mud-pie',
          sp: [6, by(18, 17)],
          effects: [
            on(
              cast,
              zone(
                enemiesInRange(1),
                { look: 'pool', radius: 1.2, seconds: by(7, 8) },
                to(enemiesInside, inflict('slow', 1.2, 60), strike(atk(by(25, 30)), 'arts')),
              ),
            ),
          ],
        }),
        defineSkill('instant', {
          id: 'set-the-pot',
          sp: [0, by(16, 15)],
          trigger: { on: 'full' },
          effects: [on(cast, deployPlacedSummon(summon.crabPot(by), { tiles: 'ground' }))],
        }),
      ],
      talents: [on(enemyDiesInRange, to(self, buff({ atkPct: by(3, 5) }, { stacks: 8 })))],
      trait: [
        atPrepEnd(
          addLayers({ to: namedBonds('flotsam'), amount: by(2, 4), per: refreshMade, cap: by(6, 12) }),
        ),
      ],
    }),
  }),
];
