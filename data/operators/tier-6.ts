import type { OperatorDef } from '#sim/content.ts';
import {
  alliesInRange,
  allOperators,
  ammoSpent,
  atk,
  attacker,
  attackHit,
  aura,
  buildUp,
  cast,
  cooldown,
  deals,
  defineSkill,
  enemiesInRange,
  enemiesInside,
  enemiesWithin,
  every,
  gainLayers,
  hurt,
  inflict,
  kill,
  maxHp,
  mend,
  on,
  oneAtRandom,
  oneIn,
  otherAlliesInRange,
  passive,
  scaling,
  self,
  skillStart,
  sp,
  statusBeginsInRange,
  strike,
  target,
  targetHas,
  to,
  zone,
} from '#sim/effects/battle/index.ts';
import { activeBonds, addLayers, atPrepEnd } from '#sim/effects/prep/index.ts';
import * as branch from '../branches.ts';
import * as range from '../ranges.ts';
import { operator } from './define.ts';

export const tier6: OperatorDef[] = [
  operator({
    id: 'commodore',
    tier: 6,
    branch: branch.cleaver,
    bonds: ['pyre', 'foundry'],
    stats: { hp: 2450, atk: 660, def: 370 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'no-quarter',
          sp: [30, by(52, 48)],
          seconds: 25,
          trigger: { on: 'activeRange' },
          range: range.sweep,
          mods: { atkPct: by(145, 175) },
          attack: { type: 'true' },
        }),
      ],
      talents: [aura(allOperators, { atkPct: by(8, 12) }), on(kill, to(self, mend(maxHp(by(5, 8)))))],
      trait: [scaling({ atkPct: by(1, 2), hpPct: by(1, 2) }, 3, ['pyre', 'foundry'])],
    }),
  }),
  operator({
    id: 'squall',
    tier: 6,
    branch: branch.chainCaster,
    bonds: ['surge', 'spyglass'],
    stats: { hp: 1300, atk: 660, def: 110 },
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'thunderhead',
          sp: [14, by(24, 22)],
          effects: [
            on(
              cast,
              zone(
                enemiesInRange(1),
                { look: 'storm', radius: 2, seconds: by(5, 6), period: 0.5 },
                to(oneAtRandom(enemiesInside), strike(atk(by(150, 175)), 'arts')),
              ),
            ),
          ],
        }),
      ],
      talents: [on(attackHit, to(target, buildUp('neural', atk(by(10, 15))))), passive({ aspd: by(12, 20) })],
      trait: [on(skillStart, gainLayers('top', by(3, 6)))],
    }),
  }),
  operator({
    id: 'halcyon',
    tier: 6,
    branch: branch.slower,
    bonds: ['prism', 'almanac'],
    stats: { hp: 1250, atk: 480, def: 110 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'dead-calm',
          sp: [35, by(55, 50)],
          seconds: 27,
          attack: 'none',
          effects: [
            aura(enemiesInRange(), { speedTimes: by(0.4, 0.3), aspd: by(-30, -40) }),
            on(every(1), to(alliesInRange, mend(atk(by(25, 30))))),
          ],
        }),
      ],
      talents: [aura(enemiesInRange(), { taken: by(1.2, 1.3) }), aura(otherAlliesInRange, { spRate: 0.3 })],
      trait: [atPrepEnd(addLayers({ to: activeBonds, amount: by(2, 4) }))],
    }),
  }),
  operator({
    id: 'carronade',
    tier: 6,
    branch: branch.artillery,
    bonds: ['foundry', 'militia'],
    stats: { hp: 1420, atk: 860, def: 165 },
    kit: (by) => ({
      skills: [
        defineSkill('ammo', {
          id: 'raking-fire',
          sp: [26, by(42, 38)],
          ammo: by(6, 7),
          mods: { aspd: 80 },
          attack: { atkPct: by(220, 260), splash: { radius: 1.5, share: 1 } },
        }),
      ],
      talents: [
        passive({ ignoreDef: by(150, 220) }),
        on(attackHit, to(target, buildUp('erosion', atk(by(12, 18))))),
      ],
      trait: [on(ammoSpent, oneIn(2), gainLayers(['foundry'], by(3, 6), by(21, 42)))],
    }),
  }),
  operator({
    id: 'midwinter',
    tier: 6,
    branch: branch.phalanx,
    bonds: ['rime', 'rekindle'],
    stats: { hp: 1650, atk: 680, def: 170 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'longest-night',
          sp: [12, by(16, 14)],
          seconds: 22,
          trigger: { on: 'search' },
          mods: { atkPct: by(50, 70) },
          effects: [on(attackHit, to(target, inflict('cold', 2.5)))],
        }),
      ],
      talents: [
        on(hurt, cooldown(1), to(attacker, inflict('cold', by(2, 3)))),
        deals(by(1.2, 1.3), targetHas('freeze')),
      ],
      trait: [on(statusBeginsInRange('freeze'), gainLayers(['rime'], by(1, 2), by(24, 48)))],
    }),
  }),
  operator({
    id: 'dogwatch',
    tier: 6,
    branch: branch.twinBlade,
    bonds: ['fogbank'],
    stats: { hp: 2300, atk: 620, def: 340 },
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'eight-bells',
          sp: [5, by(9, 8)],
          spFrom: 'attack',
          effects: [
            on(
              cast,
              to(enemiesWithin(1.5), strike(atk(by(90, 105)), 'physical', 8)),
              to(self, inflict('invulnerable', 2)),
            ),
          ],
        }),
      ],
      talents: [passive({ ignoreDefPct: by(25, 35) }), on(every(4), to(self, sp(1)))],
      trait: [scaling({ aspd: by(1, 2) }, 3, ['fogbank'])],
    }),
  }),
];
