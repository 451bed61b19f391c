import type { StrategyDef } from '#sim/content.ts';
import { forAll, passive, savesOperators, withActiveBonds } from '#sim/effects/battle/index.ts';
import type { BattleEffect } from '#sim/effects/effect.ts';
import {
  addLayers,
  atPrepEnd,
  beforeIncome,
  bondsOfOnePerTier,
  everyFundsSpent,
  everyOtherRound,
  firstMemberCostsAtMost,
  gainFunds,
  grantItem,
  grantOperator,
  ifFundsAtLeast,
  keepFunds,
  offerItems,
  onLevelUp,
} from '#sim/effects/prep/index.ts';

const heartened = (percent: number): BattleEffect => forAll(passive({ atkPct: percent, hpPct: percent }));

/** The first is the default. */
export const strategies: StrategyDef[] = [
  {
    id: 'roll-call',
    lp: 28,
    effects: [atPrepEnd(addLayers({ to: bondsOfOnePerTier, amount: 2, unconditional: true }))],
  },
  {
    id: 'many-flags',
    lp: 25,
    effects: [
      withActiveBonds(3, heartened(20)),
      withActiveBonds(4, heartened(30)),
      withActiveBonds(5, heartened(40), { orMore: true }),
    ],
  },
  { id: 'thick-walls', lp: 45, effects: [] },
  { id: 'three-bells', lp: 27, effects: [savesOperators(3)] },
  { id: 'regular-custom', lp: 26, effects: [everyFundsSpent({ key: 'gift', funds: 20 }, grantOperator())] },
  { id: 'ice-toll', lp: 24, bond: 'rime', effects: [firstMemberCostsAtMost({ funds: 1, bond: 'rime' })] },
  { id: 'open-challenge', lp: 30, effects: [everyOtherRound({ from: 2 }, grantItem('gauntlet'))] },
  { id: 'chandlery', lp: 26, effects: [onLevelUp(offerItems({ choices: 3 }))] },
  { id: 'strongroom', lp: 27, effects: [keepFunds, beforeIncome(ifFundsAtLeast(5, gainFunds(1)))] },
];
