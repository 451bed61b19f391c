import { allyOf } from '#sim/battle/tick/scope.ts';
import { ticksFor } from '#sim/battle/tick/time.ts';
import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  attackHit,
  buff,
  cast,
  condition,
  deals,
  defineSkill,
  dispel,
  enemiesInRange,
  enemiesInside,
  enemiesNearTarget,
  every,
  gainLayers,
  inflict,
  kill,
  lendsTrait,
  on,
  oneAtRandom,
  oneIn,
  operatorInFront,
  passive,
  passiveWhile,
  self,
  skillEnd,
  skillStart,
  spendHp,
  strike,
  target,
  targetHas,
  to,
  zone,
} from '#sim/effects/index.ts';
import { addLayers, grantItem, onGain, ownBonds } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

export const inSecondHalf = condition('secondHalf', (scope) => {
  const { skill } = allyOf(scope);
  return skill !== null && skill.active && skill.ticksLeft * 2 <= ticksFor(skill.def.seconds);
});

export const casters: OperatorDef[] = [
  operator({
    id: 'hoarfrost',
    tier: 3,
    branch: branch.chainCaster,
    bonds: ['rime', 'almanac'],
    stats: { hp: 1250, atk: 570, def: 105 },
    modules: [module.copperChain, module.icePick],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'fern-ice',
          sp: [12, by(30, 27)],
          seconds: 18,
          mods: { atkPct: by(30, 45), aspd: 30 },
          effects: [on(attackHit, to(target, inflict('cold', 2)))],
        }),
        defineSkill('nextAttack', {
          id: 'glaze',
          sp: [0, by(9, 8)],
          attack: { atkPct: by(120, 145) },
          effects: [on(attackHit, to(target, inflict('freeze', by(1.5, 2))))],
        }),
        defineSkill('ammo', {
          id: 'splinter-frost',
          sp: [10, by(30, 28)],
          ammo: 6,
          mods: { atkPct: by(40, 60) },
          attack: { chain: { targets: 5, radius: 1.7, share: 1 } },
        }),
      ],
      talents: [
        passive({ ignoreRes: by(10, 17) }),
        on(kill, to(enemiesNearTarget(1.2), inflict('cold', by(2, 3)))),
      ],
      trait: [onGain(addLayers({ to: ownBonds, amount: by(5, 10), unconditional: true }))],
    }),
  }),
  operator({
    id: 'corposant',
    tier: 3,
    branch: branch.droneCaster,
    bonds: ['fogbank', 'witchlight'],
    stats: { hp: 1200, atk: 300, def: 105 },
    standIn: 'relief-staff',
    modules: [module.longTether, module.glassEdge],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'masthead-fire',
          sp: [10, by(30, 28)],
          seconds: 18,
          mods: { atkPct: by(40, 55) },
          effects: [on(every(1), to(oneAtRandom(enemiesInRange()), strike(atk(by(90, 110)), 'arts')))],
        }),
        defineSkill('toggle', {
          id: 'charged-air',
          sp: [0, by(40, 37)],
          mods: { aspd: by(35, 50), reach: 1 },
        }),
        defineSkill('instant', {
          id: 'ball-lightning',
          sp: [6, by(16, 15)],
          effects: [on(cast, to(enemiesInRange(2), strike(atk(by(260, 310)), 'arts'), inflict('palsy', 10)))],
        }),
      ],
      talents: [
        on(attackHit, oneIn(6), to(target, strike(atk(by(100, 160)), 'true'))),
        passive({ hitChance: by(0.85, 0.78) }),
      ],
      trait: [
        lendsTrait(
          'mast-fire',
          operatorInFront,
          on(skillStart, gainLayers(['fogbank'], by(1, 2), by(10, 20))),
        ),
      ],
    }),
  }),
  operator({
    id: 'brimstone',
    tier: 3,
    branch: branch.splashCaster,
    bonds: ['rekindle'],
    stats: { hp: 1300, atk: 690, def: 110 },
    modules: [module.wideCenser, module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'day-of-wrath',
          sp: [8, by(20, 18)],
          effects: [
            on(
              cast,
              zone(
                enemiesInRange(1),
                { look: 'storm', radius: 1.6, seconds: 4, period: 0.5 },
                to(oneAtRandom(enemiesInside), strike(atk(by(115, 140)), 'arts')),
              ),
            ),
          ],
        }),
        defineSkill('nextAttack', {
          id: 'cast-out',
          sp: [3, by(10, 9)],
          attack: { atkPct: by(150, 180) },
          effects: [on(attackHit, to(enemiesNearTarget(1.1), dispel('strong'), inflict('fear', 1.5)))],
        }),
        defineSkill('duration', {
          id: 'long-sermon',
          sp: [15, by(50, 46)],
          seconds: 24,
          mods: { atkPct: by(25, 35), aspd: 30 },
          effects: [
            passiveWhile({ atkPct: by(25, 35) }, inSecondHalf),
            on(every(1), inSecondHalf, to(self, spendHp(3))),
          ],
        }),
      ],
      talents: [
        on(skillEnd, to(self, buff({ atkPct: by(4, 7) }, { stacks: 5 }))),
        deals(by(1.15, 1.25), targetHas('fear', 'stun', 'silence')),
      ],
      trait: [onGain(grantItem('spare-wick', by(1, 2)))],
    }),
  }),
];
