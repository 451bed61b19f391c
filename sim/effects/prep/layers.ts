import { currentBonds, gainLayers } from '../../match/layers.ts';
import { text, type Text } from '../../text.ts';
import { bondsOf, deployedHolder, type BondSelector } from './bond-selectors.ts';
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
  /** Reaches inactive bonds too. */
  unconditional?: boolean;
  /** Worded as an addition to a lower tier's gain. */
  more?: boolean;
}

export function addLayers({ to, amount, per, unconditional = false, more = false }: LayerGain): PrepAction {
  const flat = text(more ? 'prep.layers.more' : 'prep.layers.amount', { count: amount });
  const layers = per ? text('prep.layers.per', { layers: flat, measure: per.text }) : flat;
  const gain = text(to.plural ? 'prep.layers.toMany' : 'prep.layers.toOne', { bonds: to.text, layers });
  return {
    text: unconditional ? text('prep.layers.unconditional', { gain }) : gain,
    run(scope) {
      const bonds = currentBonds(scope);
      for (const bondId of to.select(scope)) {
        if (unconditional || bonds.some((bond) => bond.bondId === bondId && bond.active)) {
          gainLayers(scope, bondId, amount * (per?.count(scope, bondId) ?? 1));
        }
      }
    },
  };
}

export const shopLevel: Measure = {
  text: text('prep.per.shopLevel'),
  count: ({ player }) => player.shop.level,
};

/** The holder counts too. */
export const operatorInRow: Measure = {
  text: text('prep.per.operatorInRow'),
  count(scope) {
    const holder = deployedHolder(scope);
    return scope.player.board.filter(({ row }) => row === holder?.row).length;
  },
};

export const operatorGained: Measure = {
  text: text('prep.per.operatorGained'),
  count: ({ player }) => player.thisRound.operatorsGained,
};

/** Among the deployed members of the bond that gains. */
export const memberTier: Measure = {
  text: text('prep.per.memberTier'),
  count(scope, bondId) {
    const members = scope.player.board.filter((operator) => bondsOf(scope, operator).includes(bondId));
    return new Set(members.map(({ tier }) => tier)).size;
  },
};

export function fundsSpent(funds: number): Measure {
  return {
    text: text('prep.per.fundsSpent', { count: funds }),
    count: ({ player }) => Math.floor(player.thisRound.spent / funds),
  };
}
