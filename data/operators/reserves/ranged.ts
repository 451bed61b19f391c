import type { OperatorDef } from '#sim/content.ts';
import {
  alliesInRange,
  alliesInside,
  ammoSpent,
  atk,
  attackHit,
  attackMade,
  buff,
  cast,
  chance,
  cleanse,
  deals,
  defineSkill,
  enemiesInRange,
  enemiesInside,
  inflict,
  kill,
  mine,
  on,
  overheals,
  passive,
  reload,
  restoreHp,
  self,
  skillStart,
  sp,
  strike,
  target,
  targetIsElite,
  to,
  weakestAllyInRange,
  zone,
} from '#sim/effects/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import { customOperator } from '../custom.ts';

export const rangedReserves: OperatorDef[] = [
  customOperator({
    id: 'linstock',
    tier: 5,
    source: 'reserve',
    branch: branch.bombarder,
    bonds: ['broadside'],
    stats: { hp: 1400, atk: 780, def: 160 },
    modules: [module.deepPouch, module.bowChaser],
    kit: (by) => ({
      skills: [
        defineSkill('ammo', {
          id: 'fire-as-she-bears',
          sp: [12, by(30, 28)],
          ammo: 8,
          mods: { atkPct: by(50, 65), aspd: 40 },
        }),
        defineSkill('ammo', {
          id: 'carcass-shot',
          sp: [10, by(26, 24)],
          ammo: 4,
          effects: [
            on(
              attackHit,
              zone(
                target,
                { look: 'pool', radius: 1, seconds: 5 },
                to(enemiesInside, strike(atk(by(40, 48)), 'arts')),
              ),
            ),
          ],
        }),
        defineSkill('instant', {
          id: 'sow-the-road',
          sp: [4, by(12, 11)],
          trigger: { on: 'full' },
          effects: [
            on(
              cast,
              mine({ limit: 3, radius: 1.2 }, to(enemiesInside, strike(atk(by(200, 240)), 'physical'))),
            ),
          ],
        }),
      ],
      talents: [on(ammoSpent, chance(by(15, 25)), to(self, reload(1))), passive({ ignoreDef: by(100, 160) })],
      trait: [],
    }),
  }),
  customOperator({
    id: 'millrace',
    tier: 5,
    source: 'reserve',
    branch: branch.chainCaster,
    bonds: ['surge'],
    stats: { hp: 1280, atk: 620, def: 110 },
    modules: [module.copperChain, module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'open-the-sluice',
          sp: [4, by(12, 11)],
          seconds: 6,
          mods: { aspd: by(90, 110) },
        }),
        defineSkill('instant', {
          id: 'overshot',
          sp: [5, by(11, 10)],
          charges: 3,
          effects: [on(cast, to(enemiesInRange(2), strike(atk(by(150, 180)), 'arts'), inflict('slow', 2)))],
        }),
        defineSkill('duration', {
          id: 'grind-small',
          sp: [15, by(40, 37)],
          seconds: 24,
          mods: { atkPct: by(50, 65) },
          effects: [on(attackHit, to(target, buff({ defTimes: 0.92 }, { seconds: 6, stacks: 5 })))],
        }),
      ],
      talents: [
        on(skillStart, to(self, buff({ atkPct: by(5, 8) }, { seconds: 25, stacks: 4 }))),
        on(attackMade, to(self, sp(by(0.5, 0.8)))),
      ],
      trait: [],
    }),
  }),
  customOperator({
    id: 'vesper',
    tier: 5,
    source: 'reserve',
    branch: branch.battleMedic,
    bonds: ['militia'],
    stats: { hp: 1380, atk: 480, def: 100 },
    modules: [module.warmHands, module.smellingSalts],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'swing-the-censer',
          sp: [12, by(32, 29)],
          seconds: 18,
          mods: { atkPct: by(30, 45) },
          attack: { splash: { radius: 1.1, share: 0.6 } },
        }),
        defineSkill('instant', {
          id: 'incense',
          sp: [10, by(26, 24)],
          trigger: { on: 'woundedAlly', area: range.box, hpRatio: 0.7 },
          effects: [
            on(
              cast,
              zone(
                weakestAllyInRange,
                { look: 'cloud', radius: 1.5, seconds: 8 },
                to(alliesInside, restoreHp(atk(by(35, 42))), cleanse()),
              ),
            ),
          ],
        }),
        defineSkill('duration', {
          id: 'night-office',
          sp: [15, by(36, 33)],
          seconds: 20,
          mods: { aspd: by(50, 65) },
          effects: [overheals(30)],
        }),
      ],
      talents: [
        deals(by(1.15, 1.25), targetIsElite),
        on(kill, to(alliesInRange, restoreHp(atk(by(40, 60))))),
      ],
      trait: [],
    }),
  }),
];
