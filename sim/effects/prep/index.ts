// The primitives of effects that act outside battle. A trigger takes one action or a list of them:
//
//   atPrepEnd(addLayers({ to: namedBonds('pyre'), amount: 1, per: operatorInRow }), { inHand: true })
//   everyLayers({ key: 'dividend', layers: 10 }, gainFunds(2))
//   beforeIncome(ifFundsAtLeast(5, gainFunds(1)))
export * from './bond-selectors.ts';
export * from './conditions.ts';
export * from './counters.ts';
export * from './grants.ts';
export * from './lasts.ts';
export * from './layers.ts';
export * from './match-rules.ts';
export * from './operator-filter.ts';
export * from './prep-effect.ts';
export * from './shop.ts';
export * from './triggers.ts';
