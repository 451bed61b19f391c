// Actions that give pieces, at once or as a free pick. All of them take from the shared stock.
import type { Tier } from '../../content.ts';
import { acquire, acquireUpgraded } from '../../match/shop/gains.ts';
import { cardName, nameOfSource, toast } from '../../match/notices.ts';
import { draw, drawSeveral, streamOf, type Roll } from '../../match/random.ts';
import type { Card } from '../../match/state.ts';
import {
  drawOperatorsOfTier,
  inStock,
  itemCard,
  operatorCard,
  shopItemsInStock,
} from '../../match/shop/stock.ts';
import { nameOf, text, type Text } from '../../text.ts';
import { describeOperators, drawMatching, tierName, type OperatorFilter } from './operator-filter.ts';
import { prepAction, type PrepAction, type PrepScope } from './prep-effect.ts';

const stocked = (scope: PrepScope, cards: readonly Card[]): Card[] =>
  cards.filter((card) => inStock(scope, card));

/** `amount` is a number of copies, or one copy in its merged form. */
export function grantItem(itemId: string, amount: number | 'merged' = 1): PrepAction {
  const merged = amount === 'merged';
  const count = merged ? 1 : amount;
  const item = nameOf('item', itemId);
  const wording = merged
    ? text('prep.action.mergedItem', { item })
    : text('prep.action.item', { count, item });
  const pick = (scope: PrepScope): Card | undefined => stocked(scope, [itemCard({ id: itemId })]).at(0);
  return grant(wording, count, 'item', pick, merged);
}

export function grantNamedOperator(id: string): PrepAction {
  const wording = text('prep.action.namedOperator', { operator: nameOf('operator', id) });
  return grant(wording, 1, 'chess', (scope) => stocked(scope, [operatorCard({ id })]).at(0));
}

/** Each is as likely as any other that is in stock. */
export function grantOneOf(itemIds: readonly string[], count = 1): PrepAction {
  const items = itemIds.map((id) => nameOf('item', id));
  const cards = itemIds.map((id) => itemCard({ id }));
  return grant(text('prep.action.oneOf', { count, items }), count, 'item', (scope, roll) =>
    draw(roll, stocked(scope, cards)),
  );
}

const SHORTAGES = { chess: 'match.toast.noOperator', item: 'match.toast.noItem' };
type Kind = keyof typeof SHORTAGES;

/** `percents` gives each id's chance. One that is out of stock leaves its share to the others. */
export function grantByChance(kind: Kind, percents: Record<string, number>, count = 1): PrepAction {
  const cards = Object.keys(percents).map((id) => ({ kind, id }));
  const percentOf = ({ id }: Card): number => percents[id] ?? 0;
  const options = cards.map((card) =>
    text('prep.withChance', { name: cardName(card), percent: percentOf(card) }),
  );
  return grant(text('prep.action.byChance', { count, options }), count, kind, (scope, roll) =>
    draw(roll, stocked(scope, cards), percentOf),
  );
}

function shopItems(scope: PrepScope, only?: Tier): Card[] {
  return shopItemsInStock(scope)
    .filter(({ tier }) => (only ? tier === only : tier <= scope.player.shop.level))
    .map(itemCard);
}

/** Without a `tier`, of the shop's level or below. */
export function grantRandomItem({ count = 1, tier }: { count?: number; tier?: Tier } = {}): PrepAction {
  const wording = tier
    ? text('prep.action.randomItemOfTier', { count, tier: tierName(tier) })
    : text('prep.action.randomItem', { count });
  return grant(wording, count, 'item', (scope, roll) => draw(roll, shopItems(scope, tier)));
}

type OperatorGrant = OperatorFilter & { count?: number; elite?: boolean };

export function grantOperator({ count = 1, elite = false, ...filter }: OperatorGrant = {}): PrepAction {
  const operators = describeOperators(filter, count, 'random');
  const wording = text('prep.action.grant', {
    what: elite ? text('prep.operators.elite', { operators }) : operators,
  });
  return grant(wording, count, 'chess', (scope, roll) => drawMatching(scope, roll, 1, filter).at(0), elite);
}

/** Of the shop's level or below. */
export function offerItems({ choices }: { choices: number }): PrepAction {
  return prepAction(text('prep.action.offerItems', { choices }), (scope) =>
    offer(scope, 'item', drawSeveral(rollOf(scope), shopItems(scope), choices)),
  );
}

/** Topped up from the tiers below. */
export function offerOperators({ choices, tier }: { choices: number; tier: Tier }): PrepAction {
  return {
    text: text('prep.action.offerOperators', {
      operators: describeOperators({ tiers: [tier, tier] }, choices),
    }),
    run: (scope) => offer(scope, 'chess', drawOperatorsOfTier(scope, rollOf(scope), choices, tier), tier),
  };
}

export function grant(
  wording: Text,
  count: number,
  kind: Kind,
  pick: (scope: PrepScope, roll: Roll) => Card | undefined,
  upgraded = false,
): PrepAction {
  return prepAction(wording, (scope) => {
    for (let given = 0; given < count; given++) {
      const card = pick(scope, rollOf(scope));
      if (!card) return report(scope, 'warn', SHORTAGES[kind]);
      if ((upgraded ? acquireUpgraded : acquire)(scope, card))
        report(scope, 'info', 'match.toast.granted', { piece: cardName(card) });
    }
  });
}

export function offer(scope: PrepScope, kind: Kind, cards: Card[], tier = scope.player.shop.level): void {
  const label = sourceName(scope);
  if (cards.length > 0) scope.player.offers.push({ source: 'special', label, tier, cards });
  else report(scope, 'warn', SHORTAGES[kind]);
}

export const rollOf = ({ match }: PrepScope): Roll => streamOf(match, 'effects');

const sourceName = ({ content, source }: PrepScope): Text => nameOfSource(content, source);

/** Tells the player what an effect did, or could not do, and names its source. */
export function report(scope: PrepScope, kind: 'info' | 'warn', key: string, params?: Text['params']): void {
  toast(scope, kind, text(key, { source: sourceName(scope), ...params }));
}
