// Strategies that give layers, operators or items.
import { lookup, type StrategyDef } from '#sim/content.ts';
import {
  activeBonds,
  addLayers,
  atPrepEnd,
  atRoundStart,
  bondIdsOf,
  everyOtherRound,
  grantItem,
  grantNamedOperator,
  grantOperator,
  inRounds,
  offerItems,
  onFundsSpent,
  onLevelUp,
  prepAction,
  setsIncome,
  type BondSelector,
  type PrepAction,
} from '#sim/effects/prep/index.ts';
import { fielded } from '#sim/match/board/holdings.ts';
import { fireTrait, traitListeners } from '#sim/match/hooks.ts';
import { gainLayers } from '#sim/match/board/layers.ts';
import { draw, streamOf } from '#sim/match/random.ts';
import { text } from '#sim/text.ts';

export const bondsOfOnePerTier: BondSelector = {
  text: text('prep.bonds.onePerTier'),
  plural: true,
  select(scope) {
    const board = fielded(scope.player).toSorted((a, b) => a.tier - b.tier || a.uid - b.uid);
    const roll = streamOf(scope.match, 'effects');
    return [...new Set(board.map(({ tier }) => tier))].flatMap((tier) =>
      bondIdsOf(
        scope,
        draw(
          roll,
          board.filter((operator) => operator.tier === tier),
        ),
      ),
    );
  },
};

/** A bond that hides its layers counts as active, and gains none. */
function layersForActiveBonds({ lone, each }: { lone: number; each: number }): PrepAction {
  return prepAction(text('prep.layers.loneOrEach', { lone, each }), (scope) => {
    const active = activeBonds.select(scope);
    for (const bondId of active) {
      if (!lookup(scope.content.bonds, bondId).hidesLayers)
        gainLayers(scope, bondId, active.length === 1 ? lone : each);
    }
  });
}

const refireRightmostGain = prepAction(text('prep.action.refireRightmost'), (scope) => {
  const operator = fielded(scope.player)
    .toSorted((a, b) => b.col - a.col || a.row - b.row)
    .find((piece) => traitListeners(scope.content, piece).some(({ effect }) => effect.on?.gained));
  if (operator) fireTrait(scope, operator, 'gained');
});

export const supplyStrategies: StrategyDef[] = [
  {
    id: 'roll-call',
    lp: 24,
    effects: [atPrepEnd(addLayers({ to: bondsOfOnePerTier, amount: 2, unconditional: true }))],
  },
  { id: 'regular-custom', lp: 26, effects: [onFundsSpent({ key: 'gift', funds: 20 }, grantOperator())] },
  { id: 'chandlery', lp: 26, effects: [onLevelUp(offerItems({ choices: 3 }))] },
  { id: 'salvage-rights', lp: 23, effects: [inRounds([1, 4, 7, 10], grantItem('wreck-chest'))] },
  {
    id: 'late-convoy',
    lp: 31,
    effects: [
      setsIncome([0, 0, 15]),
      inRounds([3], [grantOperator({ tiers: [2, 2] }), grantOperator({ tiers: [4, 4] })]),
    ],
  },
  {
    id: 'apprentices',
    lp: 23,
    bond: 'foundry',
    effects: [everyOtherRound({ from: 4 }, grantOperator({ bond: 'foundry', anyTierIfNone: true }))],
  },
  {
    id: 'master-gunner',
    lp: 24,
    bond: 'broadside',
    effects: [
      onFundsSpent(
        { key: 'gunner', funds: 55, once: true },
        grantOperator({ elite: true, bond: 'broadside', tiers: [4, 6] }),
      ),
    ],
  },
  { id: 'sea-change', lp: 31, effects: [inRounds([3], grantItem('changeling-pearl'))] },
  { id: 'eighth-night', lp: 27, effects: [inRounds([8], layersForActiveBonds({ lone: 36, each: 12 }))] },
  { id: 'open-challenge', lp: 30, effects: [everyOtherRound({ from: 2 }, grantItem('gauntlet'))] },
  { id: 'turnover', lp: 28, effects: [inRounds([1], grantItem('crimps-ledger'))] },
  { id: 'flag-locker', lp: 33, effects: [inRounds([3, 6, 9], grantItem('false-colours'))] },
  { id: 'lens-grinder', lp: 24, effects: [inRounds([1], grantNamedOperator('lens-grinder'))] },
  { id: 'second-landing', lp: 20, effects: [atRoundStart(refireRightmostGain)] },
  { id: 'signal-tower', lp: 28, effects: [inRounds([4, 7, 10, 13], grantItem('signal-flags'))] },
  { id: 'field-promotion', lp: 28, effects: [inRounds([1], grantItem('brevet', 'merged'))] },
  { id: 'crew-exchange', lp: 24, effects: [inRounds([8, 10, 12, 14], grantItem('transfer-papers'))] },
];
