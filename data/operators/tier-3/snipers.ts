import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  attackHit,
  baseStatsTimes,
  blast,
  buff,
  cast,
  chance,
  deals,
  defineSkill,
  dispel,
  enemiesInRange,
  gainLayers,
  inflict,
  kill,
  lendsTrait,
  lockOn,
  on,
  operatorInFront,
  passive,
  passivePerLayers,
  passiveWhile,
  push,
  reload,
  self,
  sp,
  standsAlone,
  statusBeginsInRange,
  strike,
  target,
  targetAway,
  targetFlies,
  targetHas,
  targetIsHeavy,
  targetUnblocked,
  to,
  toughestInRange,
} from '#sim/effects/index.ts';
import {
  addLayers,
  claimUse,
  describeWhen,
  grantOneOf,
  holderCanAct,
  holdersCounter,
  namedBonds,
  onGain,
  ownBonds,
  prepTrigger,
  type HandOption,
  type Keyed,
  type OneOrMore,
  type PrepEffect,
} from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import { SPECIAL_CUTLASSES } from '../../items/cutlasses.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

/** Each copy of the holder has a first refresh of its own. */
export function onFirstRefresh({ key, ...reach }: Keyed & HandOption, actions: OneOrMore): PrepEffect {
  return prepTrigger('refresh', describeWhen('prep.when.firstRefresh', reach), actions, (scope) => {
    const counter = holdersCounter(scope, key);
    return holderCanAct(scope, reach) && claimUse(scope.player.thisRound.counters, counter, 1);
  });
}

export const snipers: OperatorDef[] = [
  operator({
    id: 'grapeshot',
    tier: 3,
    branch: branch.spread,
    bonds: ['foundry', 'militia'],
    stats: { hp: 1500, atk: 530, def: 165 },
    modules: [module.chokeBore, module.bowChaser],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'langrage',
          sp: [3, by(7, 6)],
          spFrom: 'attack',
          effects: [
            on(cast, to(enemiesInRange(5), strike(atk(by(155, 185)), 'physical'), inflict('defDown', 5))),
          ],
        }),
        defineSkill('ammo', {
          id: 'canister',
          sp: [10, by(28, 26)],
          ammo: 5,
          mods: { atkPct: by(45, 60) },
          effects: [on(attackHit, to(target, push(0)))],
        }),
        defineSkill('duration', {
          id: 'chain-shot',
          sp: [12, by(34, 31)],
          seconds: 18,
          mods: { aspd: by(40, 55) },
          effects: [on(attackHit, to(target, inflict('groundBind', 1)))],
        }),
      ],
      talents: [
        deals(by(1.1, 1.17), targetUnblocked),
        on(kill, to(self, buff({ aspd: by(15, 22) }, { seconds: 6 }))),
      ],
      trait: [onGain(grantOneOf(SPECIAL_CUTLASSES, by(1, 2)))],
    }),
  }),
  operator({
    id: 'crowsnest',
    tier: 3,
    branch: branch.deadeye,
    bonds: ['fogbank', 'spyglass'],
    stats: { hp: 1300, atk: 960, def: 130 },
    modules: [module.longGlass, module.bullseyeLantern],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'sail-ho',
          sp: [15, by(36, 33)],
          seconds: 22,
          mods: { atkPct: by(40, 55) },
          attack: { targets: 2 },
        }),
        defineSkill('instant', {
          id: 'call-the-mark',
          sp: [6, by(16, 15)],
          effects: [
            on(
              cast,
              to(toughestInRange, strike(atk(by(160, 190)), 'physical'), inflict('fragile', 8, by(25, 30))),
            ),
          ],
        }),
        defineSkill('duration', {
          id: 'above-the-fog',
          sp: [12, by(34, 31)],
          seconds: 14,
          mods: { aspd: by(70, 90) },
          effects: [on(cast, to(self, inflict('stealth', 14)))],
        }),
      ],
      talents: [deals(by(1.15, 1.25), targetAway(3)), on(kill, to(self, sp(by(2, 3))))],
      trait: [
        onFirstRefresh(
          { key: 'refresh', inHand: true },
          addLayers({ to: namedBonds('fogbank'), amount: by(4, 8) }),
        ),
      ],
    }),
  }),
  operator({
    id: 'fowler',
    tier: 3,
    branch: branch.hunter,
    bonds: ['broadside', 'flotsam'],
    stats: { hp: 1400, atk: 750, def: 150 },
    modules: [module.bandolier, module.fowlingSights],
    kit: (by) => ({
      skills: [
        defineSkill('ammo', {
          id: 'punt-gun',
          sp: [10, by(26, 24)],
          ammo: 4,
          mods: { atkPct: by(60, 80), intervalPct: 30 },
          attack: { targets: 'all' },
        }),
        defineSkill('ammo', {
          id: 'left-and-right',
          sp: [6, by(22, 20)],
          ammo: 8,
          attack: { hits: 2, atkPct: by(85, 100), priority: 'air' },
        }),
        defineSkill('instant', {
          id: 'duck-call',
          sp: [8, by(22, 20)],
          effects: [
            on(
              cast,
              to(enemiesInRange(3), inflict('lure', by(2.5, 3)), inflict('physicalFragile', 6, by(20, 25))),
            ),
          ],
        }),
      ],
      talents: [
        on(attackHit, targetFlies, to(target, inflict('slow', by(1.5, 2.5)))),
        on(kill, to(self, reload(1))),
      ],
      trait: [onGain(addLayers({ to: ownBonds, amount: by(6, 12), unconditional: true }))],
    }),
  }),
  operator({
    id: 'skua',
    tier: 3,
    branch: branch.marksman,
    bonds: ['rime', 'shanty'],
    stats: { hp: 1300, atk: 430, def: 140 },
    modules: [module.icePick, module.fowlingSights],
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'frost-tip',
          sp: [0, 3],
          spFrom: 'attack',
          attack: { atkPct: by(210, 250) },
          effects: [on(attackHit, to(target, inflict('cold', 4)))],
        }),
        defineSkill('duration', {
          id: 'mobbing',
          sp: [20, by(44, 40)],
          seconds: 15,
          attack: { hits: 3, atkPct: by(100, 115) },
        }),
        defineSkill('duration', {
          id: 'pirate-of-the-air',
          sp: [10, by(30, 28)],
          seconds: 14,
          mods: { atkPct: by(65, 80) },
          effects: [on(attackHit, to(target, dispel(), inflict('silence', 2)))],
        }),
      ],
      talents: [
        on(attackHit, targetHas('cold', 'freeze'), to(target, strike(atk(by(40, 60)), 'arts'))),
        passive({ aspd: by(8, 12) }),
      ],
      trait: [
        lendsTrait(
          'frostbite',
          operatorInFront,
          on(statusBeginsInRange('freeze'), chance(60), gainLayers(['rime'], by(1, 2))),
        ),
      ],
    }),
  }),
  operator({
    id: 'toggle',
    tier: 3,
    branch: branch.heavy,
    bonds: ['leviathan', 'hermit'],
    stats: { hp: 1500, atk: 510, def: 160 },
    standIn: 'relief-bow',
    modules: [module.prizeList, module.leadLine],
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'fast-fish',
          sp: [0, by(8, 7)],
          attack: { atkPct: by(300, 360), priority: 'heaviest' },
          effects: [on(attackHit, to(target, inflict('bind', by(2, 2.5))))],
        }),
        defineSkill('ammo', {
          id: 'bomb-lance',
          sp: [10, by(30, 28)],
          ammo: 4,
          effects: [on(attackHit, lockOn(target, 2, blast(atk(by(150, 180)), 'physical', 1.1)))],
        }),
        defineSkill('toggle', {
          id: 'old-grudge',
          sp: [0, by(30, 28)],
          mods: { atkPct: by(55, 70), intervalPct: 25 },
          attack: { priority: 'highestHp' },
        }),
      ],
      talents: [passiveWhile({ atkPct: by(12, 20) }, standsAlone), deals(by(1.15, 1.25), targetIsHeavy)],
      trait: [
        passivePerLayers({ atkPct: by(1, 2) }, 3, ['leviathan', 'hermit']),
        baseStatsTimes(by(1.2, 1.4)),
      ],
    }),
  }),
];
