import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  attackHit,
  attackMade,
  aura,
  buff,
  buildUp,
  burstInRange,
  cast,
  deals,
  defineSkill,
  deployed,
  enemiesInRange,
  enemiesInside,
  enemiesNearTarget,
  every,
  finishOff,
  inflict,
  kill,
  maxHp,
  on,
  passive,
  push,
  restoreHp,
  self,
  sp,
  strike,
  summonNearby,
  target,
  targetAbove,
  targetHas,
  to,
  zone,
} from '#sim/effects/index.ts';
import { addLayers, atPrepEnd, namedBonds, onGain, ownBonds } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as summon from '../../summons/index.ts';
import { operator } from '../define.ts';

export const casters: OperatorDef[] = [
  operator({
    id: 'mizzle',
    tier: 4,
    branch: branch.blastCaster,
    bonds: ['fogbank', 'spyglass'],
    stats: { hp: 1290, atk: 700, def: 110 },
    modules: [module.longGlass, module.glassEdge],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'sea-fret',
          sp: [14, by(26, 24)],
          effects: [
            on(
              cast,
              zone(
                enemiesInRange(1),
                { look: 'cloud', radius: 1.5, seconds: by(6, 7) },
                to(
                  enemiesInside,
                  strike(atk(by(60, 72)), 'arts'),
                  inflict('slow', 1.5),
                  inflict('silence', 1.5),
                ),
              ),
            ),
          ],
        }),
        defineSkill('duration', {
          id: 'soaked-through',
          sp: [10, by(32, 29)],
          seconds: 20,
          mods: { aspd: by(45, 60) },
          effects: [on(attackHit, to(target, inflict('slow', 2, 30), inflict('resDown', 4, by(12, 15))))],
        }),
        defineSkill('nextAttack', {
          id: 'cloudburst',
          sp: [4, by(12, 11)],
          charges: 2,
          attack: { atkPct: by(170, 205) },
          effects: [on(attackHit, to(target, push(0, { directional: true })))],
        }),
      ],
      talents: [
        deals(by(1.2, 1.3), targetHas('slow', 'sluggish')),
        on(deployed, to(self, inflict('camouflage', by(20, 30)))),
      ],
      trait: [onGain(addLayers({ to: ownBonds, amount: by(8, 16), unconditional: true }))],
    }),
  }),
  operator({
    id: 'angler',
    tier: 4,
    branch: branch.mystic,
    bonds: ['leviathan', 'witchlight'],
    stats: { hp: 1400, atk: 900, def: 110 },
    standIn: 'relief-staff',
    modules: [module.deepWell, module.glassEdge],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'crushing-depth',
          sp: [15, by(40, 37)],
          seconds: 20,
          mods: { atkPct: by(50, 65) },
          effects: [
            aura(enemiesInRange(), { speedTimes: 0.7 }),
            on(every(2), to(enemiesInRange(), strike(atk(by(30, 36)), 'arts'))),
          ],
        }),
        defineSkill('instant', {
          id: 'little-light',
          sp: [8, by(20, 18)],
          effects: [
            on(cast, to(enemiesInRange(3), inflict('lure', 3), inflict('artsFragile', 7, by(25, 30)))),
          ],
        }),
        defineSkill('nextAttack', {
          id: 'the-jaws',
          sp: [0, by(10, 9)],
          attack: { atkPct: by(320, 385) },
          effects: [on(attackHit, to(target, finishOff(by(15, 20))))],
        }),
      ],
      talents: [
        deals(by(1.2, 1.3), targetAbove(80)),
        on(kill, to(self, restoreHp(maxHp(by(15, 20))), sp(2))),
      ],
      trait: [
        onGain([
          addLayers({ to: namedBonds('leviathan'), amount: by(6, 12), unconditional: true }),
          addLayers({ to: namedBonds('witchlight'), amount: by(3, 6), unconditional: true }),
        ]),
      ],
    }),
  }),
  operator({
    id: 'graupel',
    tier: 4,
    branch: branch.splashCaster,
    bonds: ['rime'],
    stats: { hp: 1350, atk: 700, def: 115 },
    modules: [module.wideCenser, module.icePick],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'snow-squall',
          sp: [10, by(24, 22)],
          effects: [
            on(
              cast,
              zone(
                enemiesInRange(1),
                { look: 'storm', radius: 1.5, seconds: 8, period: 2 },
                to(enemiesInside, strike(atk(by(115, 140)), 'arts'), inflict('cold', 2.5)),
              ),
            ),
          ],
        }),
        defineSkill('ammo', {
          id: 'snowball',
          sp: [8, by(24, 22)],
          ammo: 5,
          effects: [
            on(attackHit, to(enemiesNearTarget(1.1), inflict('cold', 3.5))),
            on(attackMade, to(self, buff({ atkPct: by(25, 30) }, { seconds: 4, stacks: 5 }))),
          ],
        }),
        defineSkill('instant', {
          id: 'pack-ice',
          sp: [12, by(28, 26)],
          effects: [on(cast, summonNearby(summon.iceFloe(by)))],
        }),
      ],
      talents: [
        deals(by(1.2, 1.35), targetHas('freeze')),
        aura(enemiesInRange(), { speedTimes: by(0.9, 0.85) }),
      ],
      trait: [atPrepEnd(addLayers({ to: namedBonds('rime'), amount: by(4, 8) }))],
    }),
  }),
  operator({
    id: 'verdigris',
    tier: 4,
    branch: branch.elementalist,
    bonds: ['witchlight'],
    stats: { hp: 1280, atk: 580, def: 110 },
    modules: [module.glassEdge, module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'green-rot',
          sp: [10, by(30, 28)],
          seconds: 20,
          mods: { aspd: by(30, 45) },
          effects: [on(attackHit, to(target, buildUp('erosion', atk(by(30, 36)))))],
        }),
        defineSkill('instant', {
          id: 'acid-bath',
          sp: [8, by(20, 18)],
          effects: [
            on(
              cast,
              zone(
                enemiesInRange(1),
                { look: 'flask', radius: 1.3, seconds: 7 },
                to(enemiesInside, buildUp('erosion', atk(by(20, 24))), inflict('defDown', 1.2, 25)),
              ),
            ),
          ],
        }),
        defineSkill('duration', {
          id: 'bare-metal',
          sp: [0, by(18, 17)],
          spFrom: 'attack',
          seconds: 15,
          mods: { atkPct: by(40, 55) },
          attack: { type: 'elemental', targets: 2 },
        }),
      ],
      talents: [
        on(attackHit, to(target, buildUp('erosion', atk(by(10, 16))))),
        on(burstInRange, to(self, sp(by(4, 6)))),
      ],
      trait: [passive({ spRate: by(0.15, 0.3) })],
    }),
  }),
];
