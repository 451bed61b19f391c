import { playerOf, unitOf } from '#sim/battle/tick/scope.ts';
import type { Ally } from '#sim/battle/units/unit.ts';
import type { OperatorDef } from '#sim/content.ts';
import {
  alliesWithin,
  allOperators,
  atk,
  attacker,
  attackHit,
  attackMade,
  aura,
  barrier,
  blast,
  bleed,
  blocks,
  buff,
  cast,
  deals,
  defineSkill,
  deployed,
  every,
  foremostEnemies,
  gainLayers,
  hurt,
  inflict,
  lendsTrait,
  lockOn,
  maxHp,
  on,
  ONE,
  operatorKnockedOut,
  otherAlliesWithin,
  passivePerLayers,
  passiveWhile,
  restoreHp,
  selector,
  self,
  skillEnd,
  standsAlone,
  target,
  targetAway,
  to,
  undying,
  ward,
  weakestAllyWithin,
} from '#sim/effects/index.ts';
import { addLayers, atPrepEnd, memberTier, namedBonds } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import { operator } from '../define.ts';

/** On its owner's board, which the right half of a leader field mirrors. */
export const rightmostInRow = selector(
  'rightmostInRow',
  (scope) => {
    const boardTile = ({ role, cell }: Ally): { col: number } =>
      role.kind === 'operator' ? role.spec : cell;
    return playerOf(scope)
      .operators.filter(({ cell }) => cell.row === unitOf(scope).cell.row)
      .sort((a, b) => boardTile(b).col - boardTile(a).col)
      .slice(0, 1);
  },
  ONE,
);

export const defenders: OperatorDef[] = [
  operator({
    id: 'barbican',
    tier: 4,
    branch: branch.fortress,
    bonds: ['surge', 'seawall'],
    stats: { hp: 2600, atk: 760, def: 480 },
    modules: [module.bowChaser, module.broadBeam],
    kit: (by) => ({
      skills: [
        defineSkill('ammo', {
          id: 'heated-shot',
          sp: [14, by(28, 26)],
          ammo: 5,
          trigger: { on: 'hurt' },
          mods: { aspd: 60 },
          attack: { atkPct: by(190, 230) },
          effects: [on(attackHit, to(target, inflict('slow', 2)))],
        }),
        defineSkill('instant', {
          id: 'plunging-fire',
          sp: [8, by(18, 17)],
          trigger: { on: 'anywhere' },
          effects: [on(cast, lockOn(foremostEnemies(2), 1.5, blast(atk(by(130, 155)), 'physical', 1)))],
        }),
        defineSkill('duration', {
          id: 'raise-the-bridge',
          sp: [10, by(34, 31)],
          seconds: 14,
          trigger: { on: 'hurt' },
          mods: { defPct: by(60, 75), block: 1 },
          effects: [on(cast, to(otherAlliesWithin(1.5), ward(2)))],
        }),
      ],
      talents: [deals(by(1.15, 1.25), targetAway(3)), on(every(9), to(self, ward(by(2, 3))))],
      trait: [
        atPrepEnd(addLayers({ to: namedBonds('surge', 'seawall'), amount: by(2, 4), per: memberTier })),
      ],
    }),
  }),
  operator({
    id: 'barnacle',
    tier: 4,
    branch: branch.juggernaut,
    bonds: ['hermit'],
    stats: { hp: 3100, atk: 980, def: 520 },
    standIn: 'relief-shield',
    modules: [module.copperSheathing, module.whetstone],
    kit: (by) => ({
      skills: [
        defineSkill('toggle', {
          id: 'encrust',
          sp: [10, by(20, 18)],
          trigger: { on: 'hurt' },
          mods: { aspd: -20 },
          effects: [
            on(every(2), to(self, buff({ defPct: by(8, 10), res: 3, regenPct: 0.5 }, { stacks: 8 }))),
          ],
        }),
        defineSkill('duration', {
          id: 'razor-shell',
          sp: [10, by(34, 31)],
          seconds: 20,
          trigger: { on: 'hurt' },
          mods: { taunt: 1, defPct: 50, regenPct: 3 },
          effects: [on(hurt, to(attacker, bleed(by(180, 220), 'arts', 4)))],
        }),
        defineSkill('duration', {
          id: 'cling',
          sp: [25, by(45, 41)],
          seconds: 11,
          trigger: { on: 'woundedAlly', area: range.ownTile, hpRatio: 0.4 },
          mods: { atkPct: by(70, 90) },
          effects: [undying, on(skillEnd, to(self, restoreHp(maxHp(40)), inflict('stun', 10)))],
        }),
      ],
      talents: [
        passiveWhile({ taken: by(0.88, 0.8) }, standsAlone),
        on(blocks, to(target, inflict('aspdDown', 6, by(20, 30)))),
      ],
      trait: [passivePerLayers({ regen: by(50, 100), spRate: by(0.15, 0.3) }, 10, ['hermit'])],
    }),
  }),
  operator({
    id: 'davit',
    tier: 4,
    branch: branch.warden,
    bonds: ['muster', 'buoy'],
    stats: { hp: 2550, atk: 440, def: 490 },
    modules: [module.readyBoat, module.smellingSalts],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'lower-away',
          sp: [4, by(10, 9)],
          charges: 2,
          trigger: { on: 'woundedAlly', area: range.diamond, hpRatio: 0.5 },
          effects: [on(cast, to(weakestAllyWithin(2), restoreHp(atk(by(170, 205))), ward()))],
        }),
        defineSkill('duration', {
          id: 'into-the-boat',
          sp: [15, by(40, 37)],
          seconds: 16,
          trigger: { on: 'woundedAlly', area: range.around, hpRatio: 0.6 },
          mods: { taunt: 2, defPct: by(60, 75) },
          effects: [aura(otherAlliesWithin(1.5), { taken: by(0.65, 0.55) })],
        }),
        defineSkill('duration', {
          id: 'pull-for-shore',
          sp: [12, by(34, 31)],
          seconds: 20,
          trigger: { on: 'hurt' },
          mods: { atkPct: by(80, 100) },
          attack: { targets: 'blocked' },
          effects: [on(attackMade, to(alliesWithin(1.5), restoreHp(atk(15))))],
        }),
      ],
      talents: [
        on(operatorKnockedOut, to(allOperators, barrier(maxHp(by(12, 20)), 10))),
        aura(otherAlliesWithin(1.5), { healTaken: by(1.1, 1.17) }),
      ],
      trait: [lendsTrait('launch', rightmostInRow, on(deployed, gainLayers('own', by(4, 8), by(24, 48))))],
    }),
  }),
];
