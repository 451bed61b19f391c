import { distanceSquared } from '#sim/battle/movement/cells.ts';
import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  attackHit,
  cast,
  deals,
  defineSkill,
  enemiesInRange,
  gainLayers,
  inflict,
  on,
  oneIn,
  self,
  strike,
  target,
  targetAbove,
  targetFlies,
  targetJustAhead,
  to,
  triggerWhileDeployed,
} from '#sim/effects/index.ts';
import { addLayers, onGain, ownBonds } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

export const ammoSpentNearby = triggerWhileDeployed(
  'ammoSpentNearby',
  'field',
  'ammoUsed',
  ({ source }, holder) => source.player === holder.player && distanceSquared(source, holder) <= 1,
);

export const snipers: OperatorDef[] = [
  operator({
    id: 'oilskin',
    tier: 1,
    branch: branch.marksman,
    bonds: ['surge', 'spyglass'],
    stats: { hp: 1250, atk: 410, def: 140 },
    modules: [module.fowlingSights],
    kit: (by) => ({
      skills: [
        defineSkill('ammo', { id: 'barbed-quiver', sp: [8, 24], ammo: 14, mods: { atkPct: by(80, 100) } }),
        defineSkill('nextAttack', {
          id: 'pinion',
          sp: [0, 4],
          spFrom: 'attack',
          attack: { atkPct: by(180, 215) },
          effects: [on(attackHit, to(target, inflict('groundBind', by(2, 2.5))))],
        }),
      ],
      talents: [deals(by(1.15, 1.25), targetFlies)],
      trait: [onGain(addLayers({ to: ownBonds, amount: by(2, 4), unconditional: true }))],
    }),
  }),
  operator({
    id: 'wadding',
    tier: 1,
    branch: branch.hunter,
    bonds: ['broadside'],
    stats: { hp: 1400, atk: 720, def: 150 },
    modules: [module.bandolier],
    kit: (by) => ({
      skills: [
        defineSkill('ammo', {
          id: 'double-charge',
          sp: [8, by(22, 20)],
          ammo: 6,
          mods: { atkPct: by(55, 70) },
          attack: { splash: { radius: 0.9, share: 0.4 } },
        }),
        defineSkill('instant', {
          id: 'flash-in-the-pan',
          sp: [4, by(15, 14)],
          effects: [
            on(
              cast,
              to(enemiesInRange(3), strike(atk(by(120, 145)), 'physical'), inflict('disarm', by(2, 2.5))),
            ),
          ],
        }),
      ],
      talents: [deals(by(1.15, 1.25), targetJustAhead)],
      trait: [on(ammoSpentNearby, oneIn(6), gainLayers(['broadside'], by(1, 2)))],
    }),
  }),
  operator({
    id: 'plover',
    tier: 1,
    branch: branch.deadeye,
    bonds: ['spyglass'],
    stats: { hp: 1250, atk: 860, def: 120 },
    modules: [module.longGlass],
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'patient-shot',
          sp: [0, by(7, 6)],
          charges: 2,
          attack: { atkPct: by(150, 180), priority: 'lowestHp' },
        }),
        defineSkill('duration', {
          id: 'in-the-reeds',
          sp: [8, by(30, 28)],
          seconds: 18,
          mods: { aspd: by(45, 60) },
          effects: [on(cast, to(self, inflict('camouflage', 18)))],
        }),
      ],
      talents: [deals(by(1.15, 1.25), targetAbove(90))],
      trait: [deals(by(1.5, 2), targetFlies)],
    }),
  }),
];
