import { sum } from '../../battle/output/result.ts';
import { lookup, type Content } from '../../content.ts';
import { nth } from '../../nth.ts';
import { upgradePriceAt, type Ruleset } from '../../ruleset/index.ts';
import { acquire, acquireUpgraded } from './gains.ts';
import { COPIES_PER_ELITE, COPIES_PER_MERGED_ITEM, isOperator } from '../board/holdings.ts';
import { tierAndKit } from '../board/kits.ts';
import { cardRefusal, levelRefusal, priceRefusal } from '../flow/refusals.ts';
import { announce, lastingListeners, listenersOf, prepEffects, scopeOf, type Listener } from '../hooks.ts';
import type { IntentOf, Outcome } from '../intents.ts';
import { ticker } from '../notices.ts';
import { streamOf } from '../random.ts';
import type { Card, Piece, PlayerState, PlayerContext, Shop, ShopSlot } from '../state.ts';
import { basePriceOf } from './prices.ts';
import { drawOperators, drawShopItem, inStock } from './stock.ts';

export const refreshPrice = ({ match, player }: PlayerContext): number =>
  player.shop.freeRefreshes > 0 ? 0 : match.ruleset.shopRules.refreshPrice;

type Owned = Pick<Piece, 'id' | 'golden'>;

/** What the operators and their items cost, with every copy that was merged into them. */
export function boardValueOf(
  content: Content,
  ruleset: Ruleset,
  operators: readonly (Owned & { items?: readonly Owned[] })[],
): number {
  const worth = (kind: Card['kind'], { id, golden }: Owned, copies: number): number =>
    basePriceOf(content, ruleset, { kind, id }) * (golden ? copies : 1);
  const items = operators.flatMap((operator) => operator.items ?? []);
  return (
    sum(operators, (each) => worth('chess', each, COPIES_PER_ELITE)) +
    sum(items, (each) => worth('item', each, COPIES_PER_MERGED_ITEM))
  );
}

export const priceListeners = (ctx: PlayerContext): Listener[] => listenersOf(ctx, ({ price }) => price);

export function priceOf(ctx: PlayerContext, card: Card, listeners = priceListeners(ctx)): number {
  const trait = isOperator(card) ? prepEffects(lookup(ctx.content.operators, card.id).normal.trait) : [];
  let price =
    trait.find(({ ownPrice }) => ownPrice !== undefined)?.ownPrice ??
    basePriceOf(ctx.content, ctx.match.ruleset, card, tierAndKit(ctx, card).tier);
  for (const listener of listeners)
    price = listener.effect.price?.(scopeOf(ctx, listener), card, price) ?? price;
  return Math.max(0, price);
}

/** Fills every slot that `keep` does not hold on to. */
export function rollShop(ctx: PlayerContext, keep: (slot: ShopSlot) => boolean): void {
  const { shop } = ctx.player;
  const roll = streamOf(ctx.match, 'shop');
  shop.slots = shop.slots.map((slot, index) => {
    if (slot && keep(slot)) return slot;
    const card =
      index === shop.slots.length - 1
        ? drawShopItem(ctx, roll, shop.level)
        : drawOperators(ctx, roll, 1, ({ tier }) => tier <= shop.level)[0];
    return card ? { ...card, sold: false, frozen: shop.frozen } : null;
  });
}

export function setFrozen(shop: Pick<Shop, 'frozen' | 'slots'>, frozen: boolean): void {
  shop.frozen = frozen;
  for (const slot of shop.slots) {
    if (slot && !slot.sold) slot.frozen = frozen;
  }
}

export function buy(ctx: PlayerContext, intent: IntentOf<'g.buy'>): Outcome {
  const { player } = ctx;
  const slot = player.shop.slots[intent.slot];
  if (!slot) return 'BAD_TARGET';
  const price = priceOf(ctx, slot);
  const refusal = cardRefusal(player, { sold: slot.sold, price, inStock: inStock(ctx, slot) });
  if (refusal) return refusal;

  pay(player, price);
  slot.sold = true;
  slot.frozen = false;
  if (isOperator(slot)) player.thisRound.operatorsBought.push(slot.id);
  if (useUpgrade(ctx, slot)) acquireUpgraded(ctx, slot);
  else acquire(ctx, slot);
  if (isOperator(slot)) announce(ctx, 'operatorBought');
  // Last, so that a reward for spending cannot take the card's copy or its place in the hand.
  announce(ctx, 'spend');
  return 'OK';
}

/** Uses up the oldest lasting effect that upgrades such a purchase. An item that never merges uses none. */
function useUpgrade({ content, player }: PlayerContext, card: Card): boolean {
  if (!isOperator(card) && !lookup(content.items, card.id).merged) return false;
  const upgrade = lastingListeners(content, player).find(({ effect }) => effect.upgradesBuy === card.kind);
  if (upgrade) player.lasting.splice(player.lasting.indexOf(upgrade.entry), 1);
  return upgrade !== undefined;
}

export function refresh(ctx: PlayerContext): Outcome {
  const { player } = ctx;
  const price = refreshPrice(ctx);
  const refusal = priceRefusal(player.funds, price);
  if (refusal) return refusal;

  pay(player, price);
  if (player.shop.freeRefreshes > 0) player.shop.freeRefreshes--;
  player.stats.refreshes++;
  player.thisRound.refreshes++;
  rollShop(ctx, () => false);
  announce(ctx, 'refresh');
  announce(ctx, 'spend');
  return 'OK';
}

export function toggleFreeze({ player }: PlayerContext): Outcome {
  setFrozen(player.shop, !player.shop.frozen);
  return 'OK';
}

export function levelUp(ctx: PlayerContext): Outcome {
  const { match, player } = ctx;
  const { shop } = player;
  const refusal = levelRefusal(player, match.ruleset.shopRules.maxLevel);
  if (refusal) return refusal;

  pay(player, shop.upgradePrice);
  shop.level++;
  shop.upgradePrice = upgradePriceAt(match.ruleset, shop.level);
  while (shop.slots.length <= nth(match.ruleset.shopRules.operatorSlots, shop.level))
    shop.slots.splice(-1, 0, null);
  ticker(ctx, 'upgrade', { level: shop.level });
  announce(ctx, 'levelUp');
  announce(ctx, 'spend');
  return 'OK';
}

function pay(player: PlayerState, price: number): void {
  player.funds -= price;
  player.thisRound.spent += price;
  player.stats.gold += price;
}
