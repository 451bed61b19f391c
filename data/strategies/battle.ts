// Strategies that act in battle.
import type { StrategyDef } from '#sim/content.ts';
import {
  adaptiveDamage,
  adjacentOperators,
  attackMade,
  buff,
  chance,
  deployed,
  forAll,
  isElite,
  isMelee,
  knockedOut,
  memberOf,
  on,
  oneAtRandom,
  operatorKnockedOut,
  passive,
  self,
  skillEnd,
  sp,
  to,
  ward,
  type BattleEffect,
} from '#sim/effects/index.ts';
import {
  everyOtherRound,
  forTheTeam,
  grantItem,
  inRounds,
  offerItems,
  sendsCouriers,
} from '#sim/effects/prep/index.ts';
import { couriers } from '../enemies/couriers.ts';
import { orderly, surgeon } from '../summons/medics.ts';
import {
  fieldMedic,
  hasTwin,
  inRightmostColumn,
  perEliteFielded,
  permanentBuff,
  savesOperators,
  tierToLayers,
  withActiveBonds,
} from './battle-effects.ts';
import { lendsItems } from './common-stores.ts';

const atkAndHpBonus = (percent: number): BattleEffect => forAll(passive({ atkPct: percent, hpPct: percent }));

export const battleStrategies: StrategyDef[] = [
  {
    id: 'many-flags',
    lp: 25,
    effects: [
      withActiveBonds(3, atkAndHpBonus(20)),
      withActiveBonds(4, atkAndHpBonus(30)),
      withActiveBonds(5, atkAndHpBonus(40), { orMore: true }),
    ],
  },
  { id: 'thick-walls', lp: 45, effects: [] },
  { id: 'three-bells', lp: 27, effects: [savesOperators(3)] },
  {
    id: 'deep-tithe',
    lp: 31,
    bond: 'leviathan',
    effects: [forAll(on(knockedOut, memberOf('leviathan'), tierToLayers('leviathan')))],
  },
  {
    id: 'short-watches',
    lp: 26,
    effects: [forAll(on(deployed, to(self, permanentBuff({ redeployTimes: 0.5 }))))],
  },
  {
    id: 'breakwater',
    lp: 28,
    effects: [forAll(on(attackMade, inRightmostColumn, chance(25), to(self, ward())))],
  },
  {
    id: 'pass-the-lamp',
    lp: 24,
    effects: [forAll(on(skillEnd, isMelee, to(oneAtRandom(adjacentOperators), sp(3))))],
  },
  {
    id: 'grudge',
    lp: 26,
    effects: [forAll(on(operatorKnockedOut, to(self, buff({ atkPct: 20 }, { stacks: 10 }))))],
  },
  { id: 'find-the-seam', lp: 22, effects: [forAll(adaptiveDamage)] },
  {
    id: 'double-image',
    lp: 28,
    effects: [forAll(passive({ atkPct: 30 }, hasTwin)), inRounds([1], grantItem('mirage'))],
  },
  {
    id: 'wardroom',
    lp: 29,
    effects: [forAll(passive({ atkPct: perEliteFielded(10), hpPct: perEliteFielded(10) }, isElite))],
  },
  {
    id: 'treasure-fleet',
    lp: 34,
    effects: [sendsCouriers({ from: 5, most: 2, pay: 1, enemies: couriers.map(({ id }) => id) })],
  },
  {
    id: 'common-stores',
    lp: 30,
    bond: 'surge',
    effects: [
      everyOtherRound({ from: 2 }, offerItems({ choices: 2 })),
      lendsItems({ bond: 'surge', members: 6, highestTier: 6, seconds: 180 }),
    ],
  },
  { id: 'hospital-ship', lp: 28, effects: [forTheTeam('medic', fieldMedic(orderly, surgeon))] },
];
