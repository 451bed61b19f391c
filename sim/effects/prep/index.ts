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
export { borrowsFrontTrait, refireGainAhead, refireRightmostGain, repeatsGainTraits } from './borrowing.ts';
export { changeTerrain, offerDrills, upgradesNextBuy } from './cards.ts';
export {
  completeOrMatch,
  copyTarget,
  exchangeUpwards,
  joinsOtherItemsBond,
  promotesCarrier,
  transferCarrier,
} from './carriers.ts';
export { ifFundsAtLeast, ifMemberCarries, ifRowHolds } from './conditions.ts';
export {
  costs,
  discount,
  firstMemberCostsAtMost,
  gainFreeRefreshes,
  gainFunds,
  gainFundsNextRound,
  gainRandomFunds,
  keepFunds,
  mergesFrom,
  raiseDeployCapTo,
  setsIncome,
} from './shop.ts';
export {
  grantByChance,
  grantElite,
  grantItem,
  grantMergedItem,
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
  layersForActiveBonds,
  memberTier,
  operatorGained,
  operatorInHand,
  operatorInRow,
  refreshMade,
  shopLevel,
} from './layers.ts';
export type { PrepEffect } from './prep-effect.ts';
export {
  banksRefreshes,
  bartersFirstSale,
  doubleBestOffer,
  fillsAfterLevels,
  showMember,
  takeFromShop,
} from './shop-rules.ts';
export { forTheTeam, sendsCouriers } from './match-rules.ts';
export {
  afterBattle,
  atPrepEnd,
  atRoundStart,
  beforeIncome,
  everyFundsSpent,
  everyLayers,
  everyOperatorsSold,
  everyOtherRound,
  everyRefreshes,
  forGoodFrom,
  inRounds,
  onceFundsSpent,
  onEquip,
  onFirstRefresh,
  onGain,
  onLevelUp,
  onMemberBought,
  onOperatorGained,
  onPick,
  onRefresh,
  onSold,
  onUse,
} from './triggers.ts';
