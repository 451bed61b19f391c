import type { OperatorDef } from '#sim/content.ts';
import {
  ammoSpent,
  atk,
  atMost,
  attackHit,
  blast,
  buildUp,
  cast,
  deals,
  defineSkill,
  enemiesInRange,
  foremostEnemies,
  gainLayers,
  inflict,
  lockOn,
  on,
  oneIn,
  passive,
  passivePerLayers,
  strike,
  target,
  targetAbove,
  targetAway,
  to,
} from '#sim/effects/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

export const snipers: OperatorDef[] = [
  operator({
    id: 'carronade',
    tier: 6,
    branch: branch.artillery,
    bonds: ['foundry', 'militia', 'broadside'],
    stats: { hp: 1420, atk: 860, def: 165 },
    modules: [module.deepPouch, module.bowChaser],
    kit: (by) => ({
      skills: [
        defineSkill('ammo', {
          id: 'raking-fire',
          sp: [26, by(42, 38)],
          ammo: by(6, 7),
          mods: { aspd: 80 },
          attack: { atkPct: by(220, 260), splash: { radius: 1.5, share: 1 } },
        }),
        defineSkill('instant', {
          id: 'five-gun-salute',
          sp: [26, by(45, 41)],
          effects: [on(cast, lockOn(enemiesInRange(5), 2, blast(atk(by(240, 290)), 'physical', 1.1)))],
        }),
        defineSkill('ammo', {
          id: 'the-smasher',
          sp: [10, by(24, 22)],
          ammo: 4,
          mods: { intervalPct: 30 },
          attack: { atkPct: by(330, 400), splash: null, priority: 'highestDef' },
          effects: [on(attackHit, to(target, inflict('stun', 1.5), inflict('defDown', 8, 40)))],
        }),
      ],
      talents: [
        passive({ ignoreDef: by(150, 220) }),
        on(attackHit, to(target, buildUp('erosion', atk(by(12, 18))))),
      ],
      trait: [
        on(
          ammoSpent,
          oneIn(7),
          atMost(7),
          gainLayers(['broadside'], by(7, 14)),
          gainLayers(['foundry'], by(3, 6)),
        ),
      ],
    }),
  }),
  operator({
    id: 'long-tom',
    tier: 6,
    branch: branch.deadeye,
    bonds: ['broadside', 'spyglass'],
    stats: { hp: 1350, atk: 1060, def: 150 },
    standIn: 'relief-bow',
    modules: [module.longGlass, module.deepPouch],
    kit: (by) => ({
      skills: [
        defineSkill('ammo', {
          id: 'long-nines',
          sp: [14, by(32, 29)],
          ammo: 6,
          mods: { reach: 2, aspd: 30 },
          attack: { atkPct: by(270, 325) },
        }),
        defineSkill('ammo', {
          id: 'skip-shot',
          sp: [10, by(28, 26)],
          ammo: 8,
          mods: { atkPct: by(35, 50) },
          attack: { chain: { targets: 4, radius: 1.7, share: 0.8 } },
        }),
        defineSkill('instant', {
          id: 'one-in-a-thousand',
          sp: [16, by(26, 24)],
          trigger: { on: 'anywhere' },
          effects: [on(cast, lockOn(foremostEnemies(1), 2, strike(atk(by(900, 1080)), 'true')))],
        }),
      ],
      talents: [
        deals(by(1.2, 1.32), targetAway(3)),
        on(attackHit, targetAbove(90), to(target, inflict('stun', by(1, 2)))),
      ],
      trait: [passivePerLayers({ atkPct: by(1, 2) }, 3, ['broadside', 'spyglass'])],
    }),
  }),
];
