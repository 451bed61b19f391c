import type { ItemDef } from '#sim/content.ts';
import {
  atk,
  attackHit,
  attackMade,
  buff,
  buildsUpWith,
  carries,
  chance,
  deals,
  inflict,
  isMelee,
  lastStand,
  on,
  passive,
  savesItself,
  self,
  skillStart,
  strike,
  target,
  targetAway,
  to,
} from '#sim/effects/battle/index.ts';
import type { Effect } from '#sim/effects/effect.ts';
import {
  addLayers,
  gainFunds,
  gainFundsNextRound,
  grantOperator,
  onEquip,
  ownBonds,
  raiseDeployCapTo,
} from '#sim/effects/prep/index.ts';
import { normalForm, upgradedForm, type ByForm } from './forms.ts';

function item(identity: Omit<ItemDef, 'normal' | 'merged'>, effects: (by: ByForm) => Effect[]): ItemDef {
  return { ...identity, normal: effects(normalForm), merged: effects(upgradedForm) };
}

const specialCutlasses = [
  item({ id: 'notched-cutlass', tier: 2, price: 2, offShop: true }, (by) => [
    passive({ atkPct: by(20, 35) }),
    on(attackHit, isMelee, chance(10), to(target, inflict('tremble', 2))),
  ]),
  item({ id: 'basket-cutlass', tier: 3, price: 2, offShop: true }, (by) => [
    passive({ atkPct: by(25, 45) }),
    lastStand(8),
  ]),
  item({ id: 'whalebone-cutlass', tier: 3, price: 2, offShop: true }, (by) => [
    passive({ atkPct: by(25, 45), aspd: 30 }),
  ]),
  item({ id: 'pitch-cutlass', tier: 4, price: 2, offShop: true }, (by) => [
    passive({ atkPct: by(30, 50) }),
    buildsUpWith('arts', 'burn', 10),
  ]),
];

export const SPECIAL_CUTLASSES = specialCutlasses.map(({ id }) => id);

export const items: ItemDef[] = [
  item({ id: 'cutlass', tier: 1, price: 1 }, (by) => [passive({ atkPct: by(15, 25) })]),
  item({ id: 'hatch-cover', tier: 1, price: 1 }, (by) => [passive({ defPct: by(20, 35) })]),
  item({ id: 'harbour-scrip', tier: 1, price: 1, consumable: true }, (by) => [onEquip(gainFunds(by(1, 2)))]),
  item({ id: 'oath-knot', tier: 1, price: 1, consumable: true }, (by) => [
    onEquip(addLayers({ to: ownBonds, amount: by(3, 6), unconditional: true })),
  ]),
  item({ id: 'tide-clock', tier: 2, price: 2 }, (by) => [passive({ spRate: by(0.15, 0.25) })]),
  item({ id: 'bottled-letter', tier: 2, price: 2, consumable: true }, (by) => [
    onEquip(grantOperator({ count: by(1, 2), sharingBond: true })),
  ]),
  item({ id: 'promissory-note', tier: 2, price: 1, consumable: true }, (by) => [
    onEquip(gainFundsNextRound(by(2, 4))),
  ]),
  item({ id: 'sextant', tier: 3, price: 2 }, (by) => [deals(by(1.3, 1.5), targetAway(3))]),
  item({ id: 'burning-glass', tier: 3, price: 2 }, (by) => [passive({ ignoreResPct: by(25, 45) })]),
  item({ id: 'tinderbox', tier: 3, price: 2 }, (by) => [
    on(skillStart, to(self, buff({ atkPct: by(5, 8) }, { stacks: 10 }))),
  ]),
  item({ id: 'flywheel', tier: 4, price: 2 }, (by) => [
    on(attackMade, to(self, buff({ aspd: by(1, 2) }, { stacks: 60 }))),
  ]),
  item({ id: 'lifeline', tier: 4, price: 3 }, (by) => [savesItself(by(1, 2), 'item')]),
  item({ id: 'floe-shard', tier: 5, price: 2 }, (by) => [
    on(attackHit, chance(by(12, 20)), to(target, inflict('cold', 1.5))),
  ]),
  item({ id: 'narwhal-hide', tier: 5, price: 3 }, (by) => [
    passive({ hpPct: by(50, 75) }),
    passive({ regenPct: 8 }, carries('narwhal-tusk')),
  ]),
  item({ id: 'narwhal-tusk', tier: 6, price: 3 }, (by) => [
    passive({ atkPct: by(40, 60) }),
    on(attackHit, carries('narwhal-hide'), to(target, strike(atk(30), 'true'))),
  ]),
  {
    id: 'extra-berth',
    tier: 6,
    price: 4,
    consumable: true,
    normal: [onEquip(raiseDeployCapTo(9))],
    merged: null,
  },
  ...specialCutlasses,
];
