import type { OperatorDef } from '#sim/content.ts';
import {
  allEnemies,
  atk,
  attacker,
  attackHit,
  aura,
  blast,
  buildUp,
  burstInRange,
  cast,
  chance,
  cooldown,
  deals,
  defineSkill,
  enemiesInRange,
  enemiesInside,
  gainLayers,
  hurt,
  inflict,
  on,
  oneAtRandom,
  passive,
  push,
  skillStart,
  statusBeginsInRange,
  strike,
  target,
  targetHas,
  to,
  zone,
} from '#sim/effects/index.ts';
import { addLayers, onGain, topBond } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

export const casters: OperatorDef[] = [
  operator({
    id: 'squall',
    tier: 6,
    branch: branch.chainCaster,
    bonds: ['surge', 'spyglass'],
    stats: { hp: 1300, atk: 660, def: 110 },
    modules: [module.copperChain, module.hourglass],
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
        defineSkill('duration', {
          id: 'forked-lightning',
          sp: [15, by(36, 33)],
          seconds: 20,
          mods: { atkPct: by(45, 60) },
          attack: { targets: 2 },
        }),
        defineSkill('instant', {
          id: 'white-squall',
          sp: [6, by(14, 13)],
          effects: [
            on(cast, to(enemiesInRange(), strike(atk(by(130, 155)), 'arts'), push(1, { directional: true }))),
          ],
        }),
      ],
      talents: [on(attackHit, to(target, buildUp('neural', atk(by(10, 15))))), passive({ aspd: by(12, 20) })],
      trait: [on(skillStart, gainLayers('top', by(3, 6)))],
    }),
  }),
  operator({
    id: 'midwinter',
    tier: 6,
    branch: branch.phalanx,
    bonds: ['rime', 'rekindle'],
    stats: { hp: 1650, atk: 750, def: 170 },
    modules: [module.thickShell, module.icePick],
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
        defineSkill('duration', {
          id: 'hard-frost',
          sp: [10, by(22, 20)],
          seconds: 6,
          trigger: { on: 'search' },
          effects: [
            on(cast, to(enemiesInRange(), strike(atk(by(200, 240)), 'arts'), inflict('freeze', by(4, 5)))),
          ],
        }),
        defineSkill('toggle', {
          id: 'endless-winter',
          sp: [0, by(45, 41)],
          trigger: { on: 'search' },
          mods: { aspd: by(-20, -5), defPct: 60 },
          effects: [on(attackHit, chance(50), to(target, inflict('cold', 3)))],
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
    id: 'northlight',
    tier: 6,
    branch: branch.elementalist,
    bonds: ['witchlight'],
    stats: { hp: 1300, atk: 640, def: 110 },
    standIn: 'relief-staff',
    modules: [module.glassEdge, module.tallMast],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'merry-dancers',
          sp: [15, by(36, 33)],
          seconds: 22,
          mods: { atkPct: by(40, 55) },
          attack: { targets: 3 },
          effects: [on(attackHit, to(target, buildUp('decay', atk(by(15, 18)))))],
        }),
        defineSkill('instant', {
          id: 'curtain-of-light',
          sp: [20, by(42, 39)],
          trigger: { on: 'anywhere' },
          effects: [
            on(cast, to(allEnemies, strike(atk(by(170, 205)), 'arts'), buildUp('decay', atk(by(50, 60))))),
          ],
        }),
        defineSkill('duration', {
          id: 'corona',
          sp: [12, by(32, 29)],
          seconds: 16,
          mods: { aspd: by(50, 65) },
          attack: { targets: 2 },
          effects: [aura(enemiesInRange(), { gaugeTaken: by(1.6, 1.8), elementalTaken: 1.3 })],
        }),
      ],
      talents: [
        on(attackHit, to(target, buildUp('decay', atk(by(14, 22))))),
        on(burstInRange, to(target, blast(atk(by(120, 180)), 'arts', 1.5))),
      ],
      trait: [onGain(addLayers({ to: topBond, amount: by(3, 6) }))],
    }),
  }),
];
