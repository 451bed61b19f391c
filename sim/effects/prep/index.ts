// The primitives of effects that act outside battle. A trigger takes one action or a list of them:
//
//   atPrepEnd(addLayers({ to: namedBonds('pyre'), amount: 1, per: operatorInRow }), { inHand: true })
//   everyLayers({ key: 'dividend', layers: 10 }, gainFunds(2))
//   forGoodFrom({ key: 'members', layers: 80 }, discount({ funds: 1, bond: 'almanac', on: 'members' }))
//   beforeIncome(ifFundsAtLeast(5, gainFunds(1)))
export {
  activeBonds,
  behindBonds,
  bondsOfOnePerTier,
  frontBonds,
  handBonds,
  namedBonds,
  ownBonds,
  topBond,
} from './bond-selectors.ts';
export { borrowsFrontTrait, refireGainAhead } from './borrowing.ts';
export { changeTerrain, offerDrills, upgradesNextBuy } from './cards.ts';
export { ifFundsAtLeast, ifRowHolds } from './conditions.ts';
export {
  costs,
  discount,
  firstMemberCostsAtMost,
  gainFreeRefreshes,
  gainFunds,
  gainFundsNextRound,
  keepFunds,
  mergesFrom,
  raiseDeployCapTo,
} from './economy.ts';
export {
  grantByChance,
  grantItem,
  grantNamedOperator,
  grantOneOf,
  grantOperator,
  grantRandomItem,
  offerFitting,
  offerItems,
  offerOperators,
} from './grants.ts';
export { lasts } from './lasts.ts';
export {
  addLayers,
  fundsSpent,
  memberTier,
  operatorGained,
  operatorInHand,
  operatorInRow,
  refreshMade,
  shopLevel,
} from './layers.ts';
export type { PrepEffect } from './prep-effect.ts';
export {
  atPrepEnd,
  atRoundStart,
  beforeIncome,
  everyFundsSpent,
  everyLayers,
  everyOtherRound,
  forGoodFrom,
  inRounds,
  onEquip,
  onFirstRefresh,
  onGain,
  onLevelUp,
  onPick,
  onSold,
  onUse,
} from './triggers.ts';
