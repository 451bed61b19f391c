// Actions that give pieces, at once or as a free pick. All of them take from the shared stock.
import type { Tier } from '../../content.ts';
import { acquire } from '../../match/gains.ts';
import { cardName, toast } from '../../match/notices.ts';
import { draw, drawSeveral, streamOf, type Roll } from '../../match/random.ts';
import type { Card } from '../../match/state.ts';
import {
  drawOperators,
  drawOperatorsOfTier,
  inStock,
  itemCard,
  shopItemsInStock,
} from '../../match/stock.ts';
import { nameOf, text, type Text } from '../../text.ts';
import { bondsOf } from './bond-selectors.ts';
import type { PrepAction, PrepScope } from './prep-effect.ts';

type Shortage = 'match.toast.noOperator' | 'match.toast.noItem';

export function grantItem(itemId: string, count = 1): PrepAction {
  return grant(
    text('prep.action.item', { count, item: nameOf('item', itemId) }),
    count,
    'match.toast.noItem',
    (scope) => itemsInStock(scope, [itemId]).at(0),
  );
}

/** Each is as likely as any other that is in stock. */
export function grantOneOf(itemIds: readonly string[], count = 1): PrepAction {
  const items = itemIds.map((id) => nameOf('item', id));
  return grant(text('prep.action.oneOf', { count, items }), count, 'match.toast.noItem', (scope, roll) =>
    draw(roll, itemsInStock(scope, itemIds)),
  );
}

/** Of the shop's level or below. */
export function grantOperator({
  count = 1,
  sharingBond = false,
}: { count?: number; sharingBond?: boolean } = {}): PrepAction {
  const wording = text(sharingBond ? 'prep.action.bondedOperator' : 'prep.action.operator', { count });
  return grant(wording, count, 'match.toast.noOperator', (scope, roll) => {
    const shared = bondsOf(scope, scope.holder);
    return drawOperators(
      scope,
      roll,
      1,
      ({ tier, bonds }) =>
        tier <= scope.player.shop.level && (!sharingBond || bonds.some((id) => shared.includes(id))),
    ).at(0);
  });
}

/** Of the shop's level or below. */
export function offerItems({ choices }: { choices: number }): PrepAction {
  return {
    text: text('prep.action.offerItems', { choices }),
    run(scope) {
      const { level } = scope.player.shop;
      const items = shopItemsInStock(scope).filter(({ tier }) => tier <= level);
      offer(scope, level, drawSeveral(rollOf(scope), items, choices).map(itemCard), 'match.toast.noItem');
    },
  };
}

export function offerOperators({ choices, tier }: { choices: number; tier: Tier }): PrepAction {
  return {
    text: text('prep.action.offerOperators', { choices, tier: text(`prep.tier.${tier}`) }),
    run(scope) {
      offer(scope, tier, drawOperatorsOfTier(scope, rollOf(scope), choices, tier), 'match.toast.noOperator');
    },
  };
}

function grant(
  wording: Text,
  count: number,
  shortage: Shortage,
  pick: (scope: PrepScope, roll: Roll) => Card | undefined,
): PrepAction {
  return {
    text: wording,
    run(scope) {
      const source = sourceName(scope);
      for (let given = 0; given < count; given++) {
        const card = pick(scope, rollOf(scope));
        if (!card) return toast(scope, 'warn', text(shortage, { source }));
        if (acquire(scope, card))
          toast(scope, 'info', text('match.toast.granted', { source, piece: cardName(card) }));
      }
    },
  };
}

function offer(scope: PrepScope, tier: number, cards: Card[], shortage: Shortage): void {
  const label = sourceName(scope);
  if (cards.length > 0) scope.player.offers.push({ source: 'special', label, tier, cards });
  else toast(scope, 'warn', text(shortage, { source: label }));
}

function itemsInStock(scope: PrepScope, itemIds: readonly string[]): Card[] {
  return itemIds.map((id) => itemCard({ id })).filter((card) => inStock(scope, card));
}

const rollOf = ({ match }: PrepScope): Roll => streamOf(match, 'effects');

const sourceName = ({ source }: PrepScope): Text => nameOf(source.kind, source.id);
