// Strategies that bend the shop.
import type { StrategyDef } from '#sim/content.ts';
import {
  beforeIncome,
  everyOtherRound,
  gainFunds,
  gainFundsNextRound,
  grantItem,
  grantOperator,
  ifFundsAtLeast,
  inRounds,
  keepFunds,
  onRefresh,
  takeFromShop,
} from '#sim/effects/prep/index.ts';
import {
  bartersFirstSale,
  doubleBestOffer,
  everyRefreshes,
  fillsAfterLevels,
  firstMemberCostsAtMost,
  onMemberBought,
  showMember,
} from './shop-effects.ts';

export const shopStrategies: StrategyDef[] = [
  { id: 'ice-toll', lp: 24, bond: 'rime', effects: [firstMemberCostsAtMost({ funds: 1, bond: 'rime' })] },
  { id: 'strongroom', lp: 27, effects: [keepFunds, beforeIncome(ifFundsAtLeast(5, gainFunds(1)))] },
  { id: 'torchbearers', lp: 33, bond: 'pyre', effects: [onRefresh(showMember('pyre'), { firstOfRound: 2 })] },
  {
    id: 'two-by-two',
    lp: 33,
    effects: [onRefresh(doubleBestOffer), inRounds([6, 10], grantItem('signal-flags'))],
  },
  {
    id: 'spring-tide',
    lp: 30,
    bond: 'surge',
    effects: [fillsAfterLevels({ key: 'tide', levels: [2, 4, 6], bond: 'surge' })],
  },
  { id: 'barter', lp: 22, effects: [bartersFirstSale({ key: 'swap' })] },
  { id: 'stowaways', lp: 24, effects: [everyOtherRound({ from: 2 }, takeFromShop(1))] },
  {
    id: 'head-money',
    lp: 28,
    bond: 'muster',
    effects: [onMemberBought({ key: 'fee', bond: 'muster', perRound: 3 }, gainFundsNextRound(1))],
  },
  {
    id: 'back-channels',
    lp: 23,
    bond: 'fogbank',
    effects: [
      everyRefreshes(
        { key: 'contact', count: 6, perRound: 2 },
        grantOperator({ bond: 'fogbank', anyTierIfNone: true }),
      ),
    ],
  },
];
