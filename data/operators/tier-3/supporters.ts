import type { OperatorDef } from '#sim/content.ts';
import {
  alliesInRange,
  alliesWithin,
  atk,
  attackHit,
  aura,
  barricade,
  barrier,
  bringsPlacedSummon,
  buildUp,
  cast,
  chance,
  defineSkill,
  enemiesInRange,
  enemiesInside,
  inflict,
  maxHp,
  on,
  otherAlliesWithin,
  strike,
  target,
  targetBelow,
  to,
  zone,
} from '#sim/effects/index.ts';
import {
  atRoundStart,
  everyOtherRound,
  gainFreeRefreshes,
  grantRandomItem,
} from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import * as summon from '../../summons/index.ts';
import { operator } from '../define.ts';

export const supporters: OperatorDef[] = [
  operator({
    id: 'oakum',
    tier: 3,
    branch: branch.weakener,
    bonds: ['pyre', 'almanac'],
    stats: { hp: 1240, atk: 390, def: 115 },
    modules: [module.hourglass, module.tallMast],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'pick-the-seams',
          sp: [13, by(34, 31)],
          seconds: 14,
          effects: [aura(enemiesInRange(), { defTimes: by(0.6, 0.5), resTimes: by(0.77, 0.7) })],
        }),
        defineSkill('duration', {
          id: 'caulk-and-pay',
          sp: [10, by(30, 28)],
          seconds: 18,
          trigger: { on: 'woundedAlly', area: range.ward, hpRatio: 0.8 },
          attack: { type: 'heal', delivery: 'heal', atkPct: by(90, 110) },
          effects: [aura(alliesInRange, { taken: by(0.85, 0.8) })],
        }),
        defineSkill('instant', {
          id: 'boiling-pitch',
          sp: [8, by(22, 20)],
          effects: [
            on(
              cast,
              zone(
                enemiesInRange(1),
                { look: 'pool', radius: 1.2, seconds: 8 },
                to(enemiesInside, strike(atk(by(45, 55)), 'arts'), buildUp('burn', atk(by(25, 30)))),
              ),
            ),
          ],
        }),
      ],
      talents: [
        on(attackHit, to(target, inflict('fragile', 2, by(16, 24)))),
        on(attackHit, targetBelow(40), to(target, inflict('weaken', 3, by(15, 25)))),
      ],
      trait: [atRoundStart(gainFreeRefreshes(by(1, 2)))],
    }),
  }),
  operator({
    id: 'chips',
    tier: 3,
    branch: branch.engineer,
    bonds: ['shanty'],
    stats: { hp: 1750, atk: 630, def: 340 },
    modules: [module.broadBeam, module.freePassage],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'shore-up',
          sp: [6, by(16, 15)],
          trigger: { on: 'woundedAlly', area: range.around, hpRatio: 0.8 },
          effects: [on(cast, to(alliesWithin(1.5), barrier(maxHp(by(20, 25)), 12)))],
        }),
        defineSkill('instant', {
          id: 'knock-up-a-fence',
          sp: [10, by(28, 26)],
          effects: [
            on(cast, barricade({ seconds: by(6, 8) }, to(target, strike(atk(by(100, 120)), 'physical')))),
          ],
        }),
        defineSkill('duration', {
          id: 'mallet-and-maul',
          sp: [8, by(30, 28)],
          seconds: 18,
          mods: { atkPct: by(70, 90) },
          effects: [on(attackHit, chance(25), to(target, inflict('stun', 1)))],
        }),
      ],
      talents: [
        aura(otherAlliesWithin(1.5), { regenPct: by(0.6, 1) }),
        bringsPlacedSummon(summon.breakwater(by), { limit: 2 }),
      ],
      trait: [everyOtherRound({ from: 1 }, grantRandomItem({ count: by(1, 2) }))],
    }),
  }),
];
