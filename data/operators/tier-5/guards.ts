import type { OperatorDef } from '#sim/content.ts';
import {
  adaptiveDamage,
  atk,
  attackHit,
  attackMade,
  aura,
  blast,
  buff,
  buildUp,
  cast,
  defineSkill,
  enemiesInRange,
  enemiesInside,
  enemiesWithin,
  every,
  finishOff,
  gainLayers,
  inflict,
  kill,
  knockedOut,
  leap,
  lendsTrait,
  lifesteal,
  maxHp,
  on,
  operatorsOfBond,
  passive,
  passivePerLayers,
  passiveWhile,
  perActiveLayers,
  restoreHp,
  self,
  skillStart,
  spendHp,
  standsAlone,
  strike,
  target,
  to,
  ward,
  zone,
} from '#sim/effects/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import { operator } from '../define.ts';

const hunger = on(kill, gainLayers(['leviathan'], 2, 12));

export const guards: OperatorDef[] = [
  operator({
    id: 'spindrift',
    tier: 5,
    branch: branch.lord,
    bonds: ['surge', 'rekindle'],
    stats: { hp: 2150, atk: 640, def: 350 },
    modules: [module.trueEdge, module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'flying-spray',
          sp: [20, by(34, 31)],
          seconds: 15,
          attack: { hits: 3, atkPct: by(85, 100), type: 'arts' },
        }),
        defineSkill('instant', {
          id: 'whitecap',
          sp: [3, by(9, 8)],
          charges: 2,
          effects: [on(cast, to(enemiesInRange(3), strike(atk(by(150, 180)), 'physical')))],
        }),
        defineSkill('duration', {
          id: 'salt-haze',
          sp: [0, by(20, 18)],
          spFrom: 'attack',
          seconds: 15,
          mods: { atkPct: by(75, 90) },
          attack: { type: 'arts', targets: 2 },
        }),
      ],
      talents: [
        passive({ spRate: by(0.2, 0.3) }),
        on(attackMade, to(self, buff({ aspd: by(3, 4) }, { seconds: 5, stacks: 8 }))),
      ],
      trait: [on(skillStart, gainLayers(['surge'], by(6, 12)))],
    }),
  }),
  operator({
    id: 'swordfish',
    tier: 5,
    branch: branch.duelist,
    bonds: ['hermit'],
    stats: { hp: 3000, atk: 920, def: 260 },
    standIn: 'relief-blade',
    modules: [module.prizeList, module.boardingAxe],
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'run-through',
          sp: [0, 3],
          spFrom: 'attack',
          mods: { ignoreDefPct: 60 },
          attack: { atkPct: by(210, 250) },
        }),
        defineSkill('duration', {
          id: 'single-combat',
          sp: [15, by(38, 35)],
          seconds: 22,
          mods: { atkPct: by(90, 110), taken: 0.75 },
          effects: [on(attackHit, to(target, inflict('silence', 2)))],
        }),
        defineSkill('duration', {
          id: 'breach',
          sp: [10, by(29, 27)],
          seconds: 25,
          trigger: { on: 'anywhere' },
          mods: { atkPct: by(160, 200) },
          effects: [leap(6), on(cast, to(enemiesWithin(1.5), inflict('stun', by(4, 6))))],
        }),
      ],
      talents: [
        passiveWhile({ aspd: by(20, 32) }, standsAlone),
        on(kill, to(self, restoreHp(maxHp(by(10, 15))), ward())),
      ],
      trait: [passive({ atkPct: perActiveLayers(by(1, 2), 3, 'core') })],
    }),
  }),
  operator({
    id: 'orca',
    tier: 5,
    branch: branch.reaper,
    bonds: ['leviathan', 'sortie'],
    stats: { hp: 2350, atk: 660, def: 340 },
    standIn: 'relief-blade',
    modules: [module.guttingHook, module.whetstone],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'the-pod-hunts',
          sp: [12, by(34, 31)],
          seconds: 18,
          mods: { aspd: by(40, 50) },
          effects: [aura(operatorsOfBond('leviathan'), { atkPct: by(25, 32) }), lifesteal(10)],
        }),
        defineSkill('duration', {
          id: 'wave-wash',
          sp: [30, by(55, 51)],
          seconds: 23,
          trigger: { on: 'activeRange' },
          range: range.wideSweep,
          mods: { atkPct: by(125, 150), defPct: -70 },
          attack: { targets: by(4, 5) },
          effects: [lifesteal(15)],
        }),
        defineSkill('instant', {
          id: 'tail-slap',
          sp: [0, by(7, 6)],
          spFrom: 'attack',
          effects: [
            on(cast, to(enemiesWithin(1.5), strike(atk(by(190, 230)), 'physical'), inflict('stun', 1.5))),
          ],
        }),
      ],
      talents: [
        on(kill, to(self, buff({ atkPct: by(5, 8) }, { stacks: 8 }))),
        on(attackHit, to(target, finishOff(by(8, 12)))),
      ],
      trait: [by(hunger, lendsTrait('hunger', operatorsOfBond('leviathan'), hunger)), adaptiveDamage],
    }),
  }),
  operator({
    id: 'fireship',
    tier: 5,
    branch: branch.artsBlade,
    bonds: ['pyre', 'witchlight'],
    stats: { hp: 2300, atk: 660, def: 350 },
    modules: [module.glassEdge, module.readyBoat],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'all-ablaze',
          sp: [12, by(32, 29)],
          seconds: 20,
          mods: { atkPct: by(45, 60) },
          effects: [
            on(every(1), to(enemiesWithin(1.5), strike(atk(by(35, 42)), 'arts')), to(self, spendHp(1.5))),
          ],
        }),
        defineSkill('instant', {
          id: 'touch-off-the-hold',
          sp: [14, by(30, 28)],
          trigger: { on: 'areaTarget', area: range.around },
          effects: [on(cast, to(self, blast(atk(by(480, 575)), 'arts', 2), spendHp(40)))],
        }),
        defineSkill('ammo', {
          id: 'fire-arrows',
          sp: [10, by(26, 24)],
          ammo: 10,
          trigger: { on: 'activeRange' },
          range: range.line,
          mods: { atkPct: by(50, 65) },
          attack: { delivery: 'bolt', antiAir: true },
          effects: [on(attackHit, to(target, buildUp('burn', atk(20))))],
        }),
      ],
      talents: [
        on(attackHit, to(target, buildUp('burn', atk(by(10, 16))))),
        on(
          knockedOut,
          zone(
            self,
            { look: 'pool', radius: 1.5, seconds: 10 },
            to(enemiesInside, strike(atk(by(70, 90)), 'arts')),
          ),
        ),
      ],
      trait: [passivePerLayers({ atkPct: by(1, 2) }, 2, ['pyre'])],
    }),
  }),
];
