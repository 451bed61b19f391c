import type { OperatorDef } from '#sim/content.ts';
import {
  alliesInRange,
  alliesInside,
  atk,
  attackHit,
  aura,
  cast,
  cooldown,
  defineSkill,
  enemiesInRange,
  enemiesInside,
  every,
  gainLayers,
  heals,
  inflict,
  mend,
  on,
  self,
  skillStart,
  sleepWard,
  slumberBeginsInRange,
  spendHp,
  strike,
  target,
  to,
  ward,
  weakestAllyInRange,
  zone,
} from '#sim/effects/index.ts';
import { offerOperators, onSold } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

export const medics: OperatorDef[] = [
  operator({
    id: 'tallow',
    tier: 5,
    branch: branch.battleMedic,
    bonds: ['pyre', 'rekindle'],
    stats: { hp: 1380, atk: 500, def: 100 },
    modules: [module.warmHands, module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'hot-wax',
          sp: [14, by(28, 26)],
          effects: [
            on(
              cast,
              zone(
                enemiesInRange(1),
                { look: 'flask', radius: 1.5, seconds: 11 },
                to(enemiesInside, strike(atk(by(65, 80)), 'arts')),
                to(alliesInside, mend(atk(by(15, 20)))),
              ),
            ),
          ],
        }),
        defineSkill('duration', {
          id: 'both-ends',
          sp: [12, by(32, 29)],
          seconds: 16,
          mods: { atkPct: by(60, 80), aspd: 50 },
          effects: [on(every(1), to(self, spendHp(3)))],
        }),
        defineSkill('instant', {
          id: 'wax-seal',
          sp: [6, by(16, 15)],
          effects: [
            on(
              cast,
              to(
                enemiesInRange(2),
                strike(atk(by(180, 215)), 'arts'),
                inflict('silence', 5),
                inflict('bind', 2),
              ),
            ),
          ],
        }),
      ],
      talents: [
        aura(alliesInRange, { spRate: by(0.2, 0.3) }),
        on(skillStart, to(weakestAllyInRange, ward())),
      ],
      trait: [onSold(offerOperators({ choices: 3, tier: by(1, 5) }))],
    }),
  }),
  operator({
    id: 'laudanum',
    tier: 5,
    branch: branch.battleMedic,
    bonds: ['rekindle'],
    stats: { hp: 1400, atk: 490, def: 100 },
    standIn: 'relief-lamp',
    modules: [module.warmHands, module.smellingSalts],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'deep-draught',
          sp: [15, by(32, 29)],
          seconds: by(12, 15),
          effects: [sleepWard],
        }),
        defineSkill('duration', {
          id: 'numb',
          sp: [12, by(32, 29)],
          seconds: 18,
          mods: { atkPct: by(50, 65) },
          effects: [on(heals, to(target, inflict('shelter', 3, by(25, 30))))],
        }),
        defineSkill('nextAttack', {
          id: 'ten-drops',
          sp: [0, by(9, 8)],
          charges: 2,
          attack: { atkPct: by(190, 230) },
          effects: [on(attackHit, to(target, inflict('sleep', by(3, 4))))],
        }),
      ],
      talents: [
        aura(alliesInRange, { regenPct: by(0.6, 1) }),
        on(slumberBeginsInRange, cooldown(1), to(weakestAllyInRange, mend(atk(by(30, 40))))),
      ],
      trait: [on(slumberBeginsInRange, gainLayers(['rekindle'], by(1, 2), by(24, 48)))],
    }),
  }),
];
