// Which operators a random grant or a free pick draws from.
import type { OperatorDef, Tier } from '../../content.ts';
import { currentBonds } from '../../match/board/layers.ts';
import type { Roll } from '../../match/random.ts';
import type { Card } from '../../match/state.ts';
import { drawOperators, type Purpose } from '../../match/shop/stock.ts';
import { nameOf, text, type Text } from '../../text.ts';
import { bondIdsOf } from './bond-selectors.ts';
import type { PrepScope } from './prep-effect.ts';

export interface OperatorFilter {
  bond?: string;
  /** With the holder. */
  sharingBond?: boolean;
  /** Of the bond that counts most members; a tie goes to the first in list order. */
  ofLargestBond?: boolean;
  /** The lowest and the highest. Without it, up to the shop's level. */
  tiers?: readonly [Tier, Tier];
  anyTierIfNone?: boolean;
}

export const tierName = (tier: Tier): Text => text(`prep.tier.${tier}`);

export function drawMatching(
  scope: PrepScope,
  roll: Roll,
  count: number,
  filter: OperatorFilter,
  purpose: Purpose = 'grant',
): Card[] {
  const wanted = wantedBonds(scope, filter);
  const belongs = ({ bonds }: OperatorDef): boolean => !wanted || bonds.some((id) => wanted.includes(id));
  const [lowest, highest] = filter.tiers ?? [1, scope.player.shop.level];
  const cards = drawOperators(
    scope,
    roll,
    count,
    (operator) => belongs(operator) && operator.tier >= lowest && operator.tier <= highest,
    purpose,
  );
  return cards.length === 0 && filter.anyTierIfNone
    ? drawOperators(scope, roll, count, belongs, purpose)
    : cards;
}

function wantedBonds(scope: PrepScope, filter: OperatorFilter): readonly string[] | null {
  if (filter.bond) return [filter.bond];
  if (filter.sharingBond) return bondIdsOf(scope, scope.holder);
  if (!filter.ofLargestBond) return null;
  return currentBonds(scope)
    .sort((a, b) => b.count - a.count)
    .slice(0, 1)
    .map(({ bondId }) => bondId);
}

/** A noun phrase, such as "2 random Pyre operators of tier I to III". */
export function describeOperators(
  filter: OperatorFilter,
  count: number,
  how: 'random' | 'plain' = 'plain',
): Text {
  const { bond, tiers } = filter;
  let operators = bond
    ? text(`prep.operators.${how}Members`, { count, bond: nameOf('bond', bond) })
    : text(`prep.operators.${how}`, { count });
  if (tiers) {
    const [lowest, highest] = tiers;
    const key = lowest === highest ? 'prep.operators.ofTier' : 'prep.operators.ofTiers';
    operators = text(key, { operators, lowest: tierName(lowest), highest: tierName(highest) });
  } else {
    operators = text(`prep.operators.${filter.anyTierIfNone ? 'upToLevelIfAny' : 'upToLevel'}`, {
      operators,
    });
  }
  if (filter.sharingBond) operators = text('prep.operators.sharingBond', { count, operators });
  return filter.ofLargestBond ? text('prep.operators.ofLargestBond', { operators }) : operators;
}
