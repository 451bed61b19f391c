// Gains of bond layers, and what they can be multiplied by.
import { fielded } from '../../match/board/holdings.ts';
import { currentBonds, gainLayers } from '../../match/board/layers.ts';
import { text, type Text } from '../../text.ts';
import { bounded } from '../clauses.ts';
import { bondIdsOf, operatorsInHand, operatorsInHoldersRow, type BondSelector } from './bond-selectors.ts';
import type { PrepAction, PrepScope } from './prep-effect.ts';

/** Something countable that an amount is multiplied by. */
export interface Measure {
  text: Text;
  count(scope: PrepScope, bondId: string): number;
}

interface LayerGain {
  to: BondSelector;
  amount: number;
  per?: Measure;
  /** The most that `per` can make it. */
  cap?: number;
  /** Reaches inactive bonds too. */
  unconditional?: boolean;
  /** Worded as an addition to a lower tier's gain. */
  more?: boolean;
}

export function addLayers({
  to,
  amount,
  per,
  cap,
  unconditional = false,
  more = false,
}: LayerGain): PrepAction {
  const bonds = unconditional ? text('prep.layers.unconditional', { bonds: to.text }) : to.text;
  const layers = text(per ? 'prep.layers.some' : more ? 'prep.layers.more' : 'prep.layers.amount', {
    count: amount,
  });
  const what = text(to.plural ? 'prep.layers.toMany' : 'prep.layers.toOne', { bonds, layers });
  const gain = text('battle.step.add', { what });
  const rate = per && text('prep.layers.per', { amount, measure: per.text });
  return {
    text: rate ? bounded(gain, cap ? text('prep.layers.capped', { rate, cap }) : rate) : gain,
    gainsLayers: true,
    run(scope) {
      const bonds = currentBonds(scope);
      for (const bondId of to.select(scope)) {
        if (unconditional || bonds.some((bond) => bond.bondId === bondId && bond.active)) {
          gainLayers(scope, bondId, Math.min(cap ?? Infinity, amount * (per?.count(scope, bondId) ?? 1)));
        }
      }
    },
  };
}

export const shopLevel: Measure = {
  text: text('prep.per.shopLevel'),
  count: ({ player }) => player.shop.level,
};

export const operatorInRow: Measure = { text: text('prep.per.operatorInRow'), count: operatorsInHoldersRow };

export const operatorInHand: Measure = {
  text: text('prep.per.operatorInHand'),
  count: (scope) => operatorsInHand(scope).length,
};

export const refreshMade: Measure = {
  text: text('prep.per.refreshMade'),
  count: ({ player }) => player.thisRound.refreshes,
};

export const operatorGained: Measure = {
  text: text('prep.per.operatorGained'),
  count: ({ player }) => player.thisRound.operatorsGained,
};

/** Among the deployed members of the bond that gains. */
export const memberTier: Measure = {
  text: text('prep.per.memberTier'),
  count(scope, bondId) {
    const members = fielded(scope.player).filter((operator) => bondIdsOf(scope, operator).includes(bondId));
    return new Set(members.map(({ tier }) => tier)).size;
  },
};

export function fundsSpent(funds: number): Measure {
  return {
    text: text('prep.per.fundsSpent', { count: funds }),
    count: ({ player }) => Math.floor(player.thisRound.spent / funds),
  };
}
