// Items that are worn into battle.
import type { ItemDef } from '#sim/content.ts';
import {
  adaptiveDamage,
  ammoSpent,
  atk,
  atMost,
  attackHit,
  attackMade,
  aura,
  buff,
  carries,
  chance,
  deals,
  deployed,
  every,
  heals,
  hurt,
  inflict,
  justDeployed,
  maxHp,
  on,
  operatorsAtSides,
  passive,
  perDeployment,
  restoreHp,
  savesItself,
  self,
  skillStart,
  strike,
  target,
  targetAway,
  to,
  ward,
} from '#sim/effects/index.ts';
import { item, unique } from './define.ts';
import {
  controlImmuneAbove,
  drainHp,
  fadingDamageBonus,
  joinsOtherItemsBond,
  nobodyInFront,
  onLastRound,
  refill,
  resistsUnblockedAttackers,
  spPerBondmate,
} from './gear-effects.ts';

export const gear: ItemDef[] = [
  item({ id: 'cutlass', tier: 1, price: 1, bond: 'foundry' }, (by) => [passive({ atkPct: by(15, 25) })]),
  item({ id: 'hatch-cover', tier: 1, price: 1, suits: 'blocker', bond: 'seawall' }, (by) => [
    passive({ defPct: by(20, 35) }),
  ]),
  item({ id: 'black-grog', tier: 1, price: 1 }, (by) => [
    passive({ atkPct: by(40, 60) }),
    on(every(1), to(self, drainHp(60))),
  ]),
  item({ id: 'cork-vest', tier: 2, price: 1, suits: 'blocker', bond: 'buoy' }, (by) => [
    passive({ redeployTimes: by(0.7, 0.5), hpPct: -30 }),
  ]),
  item({ id: 'tide-clock', tier: 2, price: 2, bond: 'surge' }, (by) => [passive({ spRate: by(0.15, 0.25) })]),
  item({ id: 'muffled-oars', tier: 3, price: 2, bond: 'fogbank' }, (by) => [
    passive({ aspd: by(15, 25) }),
    aura(operatorsAtSides, { aspd: by(10, 15) }),
  ]),
  item({ id: 'sextant', tier: 3, price: 2, bond: 'spyglass' }, (by) => [deals(by(1.3, 1.5), targetAway(3))]),
  item({ id: 'burning-glass', tier: 3, price: 2 }, (by) => [
    passive({ atkPct: by(15, 25), ignoreResPct: by(25, 45) }),
  ]),
  item({ id: 'tinderbox', tier: 3, price: 2, bond: 'pyre' }, (by) => [
    on(skillStart, to(self, buff({ atkPct: by(5, 8) }, { stacks: 10 }))),
  ]),
  item({ id: 'spare-wick', tier: 3, price: 2, bond: 'rekindle' }, (by) => [
    on(deployed, spPerBondmate(by(3, 6))),
  ]),
  item({ id: 'figurehead', tier: 3, price: 2, suits: 'blocker' }, (by) => [
    passive({ hpPct: by(25, 45) }),
    on(deployed, nobodyInFront, to(self, buff({ hpPct: by(15, 25) }))),
  ]),
  item({ id: 'flensing-spade', tier: 3, price: 2, bond: 'leviathan' }, (by) => [
    passive({ atkPct: by(40, 60), aspd: -10 }),
  ]),
  item({ id: 'hagstone', tier: 3, price: 1, bond: 'witchlight' }, (by) => [
    passive({ res: by(20, 30) }),
    on(attackHit, to(target, inflict('silence', 5))),
  ]),
  item({ id: 'belaying-pin', tier: 3, price: 1, bond: 'sortie' }, (by) => [
    on(attackHit, justDeployed(by(10, 15)), to(target, inflict('stun', 2))),
  ]),
  item({ id: 'fog-bell', tier: 4, price: 1, suits: 'blocker' }, (by) => [
    passive({ taunt: 1, hpPct: by(40, 60) }),
  ]),
  item({ id: 'flywheel', tier: 4, price: 2 }, (by) => [
    on(attackMade, to(self, buff({ aspd: by(1, 2) }, { stacks: 60 }))),
  ]),
  item({ id: 'kelp-cloak', tier: 4, price: 1 }, (by) => [
    on(hurt, atMost(1), to(self, inflict('stealth', by(15, 25)))),
  ]),
  item({ id: 'storm-shutter', tier: 4, price: 2, suits: 'blocker' }, (by) => [
    resistsUnblockedAttackers(by(0.6, 0.3)),
  ]),
  item({ id: 'leech-jar', tier: 4, price: 2, suits: 'blocker' }, (by) => [
    on(attackHit, to(self, restoreHp(maxHp(by(2, 4))))),
  ]),
  item({ id: 'bosuns-whistle', tier: 4, price: 2, bond: 'muster' }, (by) => [
    fadingDamageBonus({ factor: by(1.35, 1.6), seconds: 15, drop: by(0.04, 0.07), step: 0.5 }),
  ]),
  item({ id: 'cartridge-box', tier: 4, price: 1, bond: 'broadside' }, (by) => [
    on(ammoSpent, onLastRound, chance(by(50, 60)), perDeployment(3), to(self, refill(by(40, 60)))),
  ]),
  item({ id: 'ballast-belt', tier: 4, price: 2, suits: 'blocker' }, (by) => [controlImmuneAbove(by(70, 40))]),
  item({ id: 'tarred-bandage', tier: 4, price: 2, suits: 'healer' }, (by) => [
    on(heals, chance(by(10, 15)), to(target, ward())),
  ]),
  item({ id: 'lifeline', tier: 4, price: 3, suits: 'blocker' }, (by) => [savesItself(by(1, 2), 'item')]),
  item({ id: 'eel-barb', tier: 5, price: 2 }, (by) => [
    on(attackHit, chance(by(3, 5)), to(target, inflict('palsy', Infinity))),
  ]),
  item({ id: 'floe-shard', tier: 5, price: 2, bond: 'rime' }, (by) => [
    on(attackHit, chance(by(12, 20)), to(target, inflict('cold', 1.5))),
  ]),
  item({ id: 'shipworm-auger', tier: 5, price: 3 }, (by) => [
    passive({ atkPct: by(30, 50) }),
    adaptiveDamage,
  ]),
  item({ id: 'narwhal-hide', tier: 5, price: 3, suits: 'blocker' }, (by) => [
    passive({ hpPct: by(50, 75) }),
    passive({ regenPct: 8 }, carries('narwhal-tusk')),
  ]),
  item({ id: 'narwhal-tusk', tier: 6, price: 3 }, (by) => [
    passive({ atkPct: by(40, 60) }),
    on(attackHit, carries('narwhal-hide'), to(target, strike(atk(30), 'true'))),
  ]),
  unique({ id: 'false-colours', tier: 6, price: 3, wildcard: true }, [joinsOtherItemsBond]),
];
