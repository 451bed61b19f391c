import type { OperatorDef } from '#sim/content.ts';
import {
  alliesWithin,
  ammoSpent,
  attackHit,
  aura,
  barrier,
  cast,
  cooldown,
  def,
  defineSkill,
  enemiesWithin,
  hurt,
  inflict,
  maxHp,
  on,
  otherAlliesWithin,
  reload,
  restoreHp,
  savesItself,
  self,
  strike,
  target,
  to,
} from '#sim/effects/index.ts';
import { addLayers, atPrepEnd, fundsSpent, namedBonds, ownBonds } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import { operator } from '../define.ts';

export const defenders: OperatorDef[] = [
  operator({
    id: 'bulkhead',
    tier: 5,
    branch: branch.wall,
    bonds: ['foundry', 'seawall'],
    stats: { hp: 2600, atk: 500, def: 510 },
    modules: [module.broadBeam, module.copperSheathing],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'watertight',
          sp: [35, by(60, 55)],
          seconds: 38,
          trigger: { on: 'hurt' },
          mods: { atkPct: by(85, 100), defPct: by(85, 100), hpPct: by(85, 100) },
          attack: { targets: 'blocked' },
        }),
        defineSkill('instant', {
          id: 'dog-the-hatches',
          sp: [0, by(10, 9)],
          spFrom: 'hurt',
          trigger: { on: 'hurt' },
          effects: [on(cast, to(alliesWithin(1.5), barrier(def(by(110, 130)), 10)))],
        }),
        defineSkill('duration', {
          id: 'sprung-rivets',
          sp: [12, by(36, 33)],
          seconds: 20,
          trigger: { on: 'hurt' },
          mods: { defPct: by(40, 50) },
          effects: [on(hurt, cooldown(0.5), to(enemiesWithin(1.5), strike(def(by(45, 55)), 'physical')))],
        }),
      ],
      talents: [aura(alliesWithin(1.5), { defPct: by(12, 18) }), savesItself(1, 'kit')],
      trait: [atPrepEnd(addLayers({ to: namedBonds('foundry'), amount: by(2, 4), per: fundsSpent(3) }))],
    }),
  }),
  operator({
    id: 'casemate',
    tier: 5,
    branch: branch.sentry,
    bonds: ['broadside', 'militia'],
    stats: { hp: 2400, atk: 620, def: 490 },
    standIn: 'relief-shield',
    modules: [module.deepPouch, module.copperSheathing],
    kit: (by) => ({
      skills: [
        defineSkill('ammo', {
          id: 'volley-gun',
          sp: [12, by(30, 28)],
          ammo: 7,
          trigger: { on: 'hurt' },
          mods: { defPct: 30, ignoreDef: by(200, 240) },
          attack: { hits: 4, atkPct: by(85, 100) },
        }),
        defineSkill('ammo', {
          id: 'enfilade',
          sp: [10, by(28, 26)],
          ammo: 12,
          trigger: { on: 'activeRange' },
          range: range.longLine,
          mods: { atkPct: by(45, 60) },
          attack: { targets: 'all', delivery: 'beam' },
        }),
        defineSkill('duration', {
          id: 'bombproof',
          sp: [10, by(36, 33)],
          seconds: 22,
          trigger: { on: 'hurt' },
          mods: { defPct: by(70, 85), res: 30 },
          effects: [on(hurt, cooldown(2), to(otherAlliesWithin(1.5), reload(1)))],
        }),
      ],
      talents: [
        on(ammoSpent, to(self, restoreHp(maxHp(by(1.5, 2.5))))),
        on(attackHit, to(target, inflict('weaken', 2, by(10, 15)))),
      ],
      trait: [atPrepEnd(addLayers({ to: ownBonds, amount: by(5, 10) }))],
    }),
  }),
];
