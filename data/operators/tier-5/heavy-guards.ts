import type { OperatorDef } from '#sim/content.ts';
import {
  alliesWithin,
  atk,
  attackHit,
  aura,
  blast,
  buff,
  cast,
  cleanse,
  deals,
  defineSkill,
  deployed,
  enemiesNearTarget,
  gainLayers,
  inflict,
  knockedOut,
  on,
  oneIn,
  operatorsOfProfession,
  passiveWhile,
  perActiveLayers,
  rowHolds,
  self,
  skillEnd,
  summonNearby,
  target,
  targetHas,
  to,
  undying,
} from '#sim/effects/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import * as summon from '../../summons/index.ts';
import { operator } from '../define.ts';

export const heavyGuards: OperatorDef[] = [
  operator({
    id: 'icebreaker',
    tier: 5,
    branch: branch.crusher,
    bonds: ['rime', 'buoy'],
    stats: { hp: 4700, atk: 1330, def: 0 },
    modules: [module.icePick, module.readyBoat],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'ramming-speed',
          sp: [25, by(42, 39)],
          seconds: 12,
          mods: { atkPct: by(70, 90), aspd: 40 },
          effects: [undying, on(skillEnd, to(self, inflict('stun', 5)))],
        }),
        defineSkill('nextAttack', {
          id: 'crack-the-floe',
          sp: [0, 3],
          spFrom: 'attack',
          attack: { atkPct: by(140, 170) },
          effects: [
            on(attackHit, targetHas('cold', 'freeze'), to(target, blast(atk(by(60, 72)), 'arts', 1.3))),
          ],
        }),
        defineSkill('duration', {
          id: 'open-a-lead',
          sp: [15, by(38, 35)],
          seconds: 20,
          trigger: { on: 'activeRange' },
          range: range.line,
          mods: { atkPct: by(40, 55), hpPct: 30 },
          attack: { targets: 'all' },
        }),
      ],
      talents: [
        deals(by(1.3, 1.45), targetHas('cold', 'freeze')),
        on(attackHit, to(target, inflict('cold', 2))),
      ],
      trait: [on(knockedOut, gainLayers(['rime', 'buoy'], by(3, 6)))],
    }),
  }),
  operator({
    id: 'ramrod',
    tier: 5,
    branch: branch.hammer,
    bonds: ['muster'],
    stats: { hp: 2400, atk: 1100, def: 350 },
    modules: [module.sledgeHead, module.readyBoat],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'by-the-numbers',
          sp: [12, by(32, 29)],
          seconds: 20,
          mods: { atkPct: by(50, 65), aspd: 25 },
          effects: [on(attackHit, oneIn(3), to(enemiesNearTarget(1), inflict('stun', 1.5)))],
        }),
        defineSkill('instant', {
          id: 'drive-a-pile',
          sp: [10, by(26, 24)],
          effects: [on(cast, summonNearby(summon.mooringPost(by)))],
        }),
        defineSkill('instant', {
          id: 'on-your-feet',
          sp: [15, by(36, 33)],
          trigger: { on: 'woundedAlly', area: range.diamond, hpRatio: 0.6 },
          effects: [
            on(
              cast,
              to(
                alliesWithin(2),
                cleanse('strong'),
                buff({ atkPct: by(30, 36), defPct: by(30, 36) }, { seconds: 12 }),
              ),
            ),
          ],
        }),
      ],
      talents: [
        aura(operatorsOfProfession('guard'), { atkPct: by(10, 16) }),
        passiveWhile({ taken: by(0.85, 0.78) }, rowHolds(3)),
      ],
      trait: [
        on(
          deployed,
          to(
            self,
            buff(
              {
                atk: perActiveLayers(by(10, 20), 5, ['muster']),
                hp: perActiveLayers(by(50, 100), 5, ['muster']),
              },
              { seconds: 100 },
            ),
          ),
        ),
      ],
    }),
  }),
];
