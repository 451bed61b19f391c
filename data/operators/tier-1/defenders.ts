import type { OperatorDef } from '#sim/content.ts';
import {
  alliesWithin,
  atk,
  attackHit,
  aura,
  barrier,
  blocksNothing,
  buff,
  cast,
  defineSkill,
  fadingBarrier,
  inflict,
  lentAtk,
  maxHp,
  on,
  passive,
  passiveWhile,
  push,
  restoreHp,
  self,
  skillEnd,
  target,
  to,
} from '#sim/effects/index.ts';
import {
  addLayers,
  atPrepEnd,
  costs,
  gainFundsNextRound,
  namedBonds,
  onGain,
} from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import { operator } from '../define.ts';

export const defenders: OperatorDef[] = [
  operator({
    id: 'hawser',
    tier: 1,
    branch: branch.wall,
    bonds: ['foundry', 'seawall'],
    stats: { hp: 2300, atk: 340, def: 480 },
    modules: [module.broadBeam],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'make-fast',
          sp: [0, by(40, 37)],
          seconds: 30,
          trigger: { on: 'hurt' },
          attack: 'none',
          mods: { defPct: by(75, 90), block: 1, regenPct: 1 },
        }),
        defineSkill('nextAttack', {
          id: 'round-turn',
          sp: [0, 4],
          spFrom: 'hurt',
          attack: { atkPct: by(160, 190), targets: 'blocked' },
          effects: [on(attackHit, to(target, inflict('weaken', 5, by(25, 30))))],
        }),
      ],
      talents: [passive({ hpPct: by(7, 12) })],
      trait: [atPrepEnd(addLayers({ to: namedBonds('foundry'), amount: by(1, 2) }))],
    }),
  }),
  operator({
    id: 'bollard',
    tier: 1,
    branch: branch.warden,
    bonds: ['seawall', 'tender'],
    stats: { hp: 2150, atk: 360, def: 440 },
    modules: [module.copperSheathing],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'safe-mooring',
          sp: [0, by(9, 8)],
          trigger: { on: 'woundedAlly', area: range.around, hpRatio: 0.7 },
          effects: [on(cast, to(alliesWithin(1.5), restoreHp(atk(by(95, 115)))))],
        }),
        defineSkill('duration', {
          id: 'snug-berth',
          sp: [10, by(36, 33)],
          seconds: 20,
          trigger: { on: 'hurt' },
          mods: { defPct: by(45, 55) },
          effects: [aura(alliesWithin(1.5), { regen: lentAtk(by(20, 24)) })],
        }),
      ],
      talents: [passive({ healTaken: by(1.1, 1.17) })],
      trait: [onGain(gainFundsNextRound(by(1, 2)))],
    }),
  }),
  operator({
    id: 'gangplank',
    tier: 1,
    branch: branch.sentry,
    bonds: ['sortie'],
    stats: { hp: 2400, atk: 600, def: 450 },
    modules: [module.readyBoat],
    kit: (by) => ({
      skills: [
        defineSkill('onDeploy', {
          id: 'first-aboard',
          seconds: 20,
          mods: { atkPct: by(50, 60) },
          effects: [on(cast, to(self, fadingBarrier(by(100, 130), 20)))],
        }),
        defineSkill('nextAttack', {
          id: 'walk-the-plank',
          sp: [0, by(9, 8)],
          attack: { atkPct: by(150, 180) },
          effects: [on(attackHit, to(target, push(by(1, 2), { directional: true })))],
        }),
      ],
      talents: [passiveWhile({ aspd: by(20, 34) }, blocksNothing)],
      trait: [atPrepEnd(addLayers({ to: namedBonds('sortie'), amount: by(5, 10) }))],
    }),
  }),
  operator({
    id: 'firkin',
    tier: 1,
    branch: branch.juggernaut,
    bonds: ['rekindle'],
    stats: { hp: 2550, atk: 740, def: 440 },
    modules: [module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'tap-the-cask',
          sp: [6, by(16, 15)],
          trigger: { on: 'woundedAlly', area: range.ownTile, hpRatio: 0.7 },
          effects: [on(cast, to(self, restoreHp(maxHp(by(22, 27))), buff({ atkPct: 30 }, { seconds: 6 })))],
        }),
        defineSkill('duration', {
          id: 'barrel-roll',
          sp: [0, by(32, 29)],
          seconds: 22,
          trigger: { on: 'hurt' },
          mods: { atkPct: by(120, 145), intervalPct: 31 },
        }),
      ],
      talents: [on(skillEnd, to(self, barrier(maxHp(by(6, 10)))))],
      trait: [costs(1)],
    }),
  }),
];
