import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  atMost,
  attacker,
  attackHit,
  blockedEnemies,
  buildUp,
  cast,
  deals,
  defineSkill,
  dodges,
  enemiesWithin,
  gainLayers,
  inflict,
  kill,
  lifesteal,
  on,
  oneIn,
  passive,
  strike,
  target,
  targetIsElite,
  to,
} from '#sim/effects/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

export const guards: OperatorDef[] = [
  operator({
    id: 'growler',
    tier: 2,
    branch: branch.cleaver,
    bonds: ['rime', 'militia'],
    stats: { hp: 1950, atk: 540, def: 290 },
    modules: [module.icePick],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'calving-blow',
          sp: [5, by(37, 34)],
          seconds: 25,
          mods: { atkPct: by(45, 60) },
          effects: [on(attackHit, to(target, inflict('cold', 1)))],
        }),
        defineSkill('instant', {
          id: 'roll-over',
          sp: [0, by(9, 8)],
          spFrom: 'hurt',
          trigger: { on: 'hurt' },
          effects: [
            on(
              cast,
              to(blockedEnemies, strike(atk(by(140, 170)), 'physical'), inflict('freeze', by(2, 2.5))),
            ),
          ],
        }),
      ],
      talents: [passive({ regenPct: by(1, 1.7) })],
      trait: [on(kill, atMost(3), gainLayers(['rime'], by(2, 4)))],
    }),
  }),
  operator({
    id: 'cutty',
    tier: 2,
    branch: branch.duelist,
    bonds: ['muster', 'sortie'],
    stats: { hp: 2600, atk: 820, def: 230 },
    modules: [module.boardingAxe],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'en-garde',
          sp: [6, by(24, 22)],
          seconds: 12,
          mods: { atkPct: by(35, 45), hitChance: 0.6 },
          effects: [on(dodges, to(attacker, strike(atk(by(100, 120)), 'physical')))],
        }),
        defineSkill('nextAttack', {
          id: 'running-lunge',
          sp: [0, 3],
          spFrom: 'attack',
          attack: { atkPct: by(190, 225) },
        }),
      ],
      talents: [deals(by(1.15, 1.25), targetIsElite)],
      trait: [on(kill, oneIn(2), gainLayers(['muster'], by(1, 2)))],
    }),
  }),
  operator({
    id: 'foxfire',
    tier: 2,
    branch: branch.artsBlade,
    bonds: ['witchlight'],
    stats: { hp: 1950, atk: 760, def: 300 },
    modules: [module.glassEdge],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'rotwood-glow',
          sp: [8, by(32, 29)],
          seconds: 20,
          mods: { atkPct: by(40, 50) },
          effects: [on(attackHit, to(target, buildUp('decay', atk(by(20, 24)))))],
        }),
        defineSkill('instant', {
          id: 'green-flash',
          sp: [0, by(8, 7)],
          spFrom: 'attack',
          effects: [
            on(
              cast,
              to(enemiesWithin(1.5), strike(atk(by(170, 205)), 'arts'), inflict('artsFragile', 5, 20)),
            ),
          ],
        }),
      ],
      talents: [lifesteal(by(8, 14))],
      trait: [on(kill, atMost(1), gainLayers(['witchlight'], by(3, 6)))],
    }),
  }),
];
