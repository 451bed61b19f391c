import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  attacker,
  aura,
  blast,
  blockedEnemies,
  cast,
  def,
  defineSkill,
  enemiesInRange,
  enemyDiesInRange,
  every,
  hurt,
  maxHp,
  on,
  otherAlliesWithin,
  passive,
  restoreHp,
  self,
  skillEnd,
  strike,
  to,
} from '#sim/effects/index.ts';
import {
  addLayers,
  atRoundStart,
  grantItem,
  grantOperator,
  ifRowHolds,
  onGain,
  ownBonds,
} from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

export const defenders: OperatorDef[] = [
  operator({
    id: 'fathom',
    tier: 2,
    branch: branch.sentry,
    bonds: ['surge', 'seawall'],
    stats: { hp: 2250, atk: 380, def: 470 },
    modules: [module.bullseyeLantern],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'pressure-suit',
          sp: [20, by(50, 46)],
          seconds: 25,
          trigger: { on: 'hurt' },
          mods: { defPct: by(65, 80), taunt: 1 },
          effects: [on(hurt, to(attacker, strike(def(by(40, 48)), 'arts')))],
        }),
        defineSkill('instant', {
          id: 'depth-charge',
          sp: [5, by(14, 13)],
          effects: [on(cast, to(enemiesInRange(1), blast(def(by(130, 155)), 'physical', 1.2)))],
        }),
      ],
      talents: [passive({ res: by(8, 14) })],
      trait: [onGain(grantItem('harbour-scrip', by(1, 2)))],
    }),
  }),
  operator({
    id: 'gunwale',
    tier: 2,
    branch: branch.sentry,
    bonds: ['broadside', 'seawall'],
    stats: { hp: 2200, atk: 390, def: 470 },
    modules: [module.copperSheathing],
    kit: (by) => ({
      skills: [
        defineSkill('ammo', {
          id: 'run-out-the-gun',
          sp: [8, by(24, 22)],
          ammo: 10,
          trigger: { on: 'hurt' },
          mods: { atkPct: by(70, 90), defPct: 30 },
        }),
        defineSkill('duration', {
          id: 'close-the-port',
          sp: [10, by(34, 31)],
          seconds: 18,
          trigger: { on: 'hurt' },
          mods: { taken: by(0.55, 0.45) },
          attack: 'none',
          effects: [on(skillEnd, to(enemiesInRange(), strike(atk(by(300, 360)), 'physical')))],
        }),
      ],
      talents: [aura(otherAlliesWithin(1), { def: by(40, 68) })],
      trait: [atRoundStart(addLayers({ to: ownBonds, amount: by(2, 4) }))],
    }),
  }),
  operator({
    id: 'baleen',
    tier: 2,
    branch: branch.wall,
    bonds: ['leviathan', 'seawall'],
    stats: { hp: 2550, atk: 360, def: 440 },
    modules: [module.broadBeam],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'blubber',
          sp: [10, by(36, 33)],
          seconds: 24,
          trigger: { on: 'hurt' },
          mods: { hpPct: by(60, 75), regenPct: 1.5 },
        }),
        defineSkill('duration', {
          id: 'strain-the-sea',
          sp: [8, by(28, 26)],
          seconds: 12,
          trigger: { on: 'hurt' },
          mods: { block: 2 },
          effects: [on(every(1), to(blockedEnemies, strike(maxHp(by(5, 6)), 'arts')))],
        }),
      ],
      talents: [on(enemyDiesInRange, to(self, restoreHp(maxHp(by(4, 7)))))],
      trait: [
        atRoundStart(ifRowHolds(3, grantOperator({ count: by(1, 2), bond: 'leviathan', tiers: [1, 3] }))),
      ],
    }),
  }),
];
