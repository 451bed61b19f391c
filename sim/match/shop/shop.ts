import { lookup, type Content } from '../../content.ts';
import { nth } from '../../nth.ts';
import { upgradePriceAt, type Ruleset } from '../../ruleset/index.ts';
import { acquire, acquireUpgraded } from './gains.ts';
import { handIsFull, isOperator } from '../board/holdings.ts';
import { announce, lastingListeners, listenersOf, prepEffects, scopeOf } from '../hooks.ts';
import type { IntentOf, Outcome } from '../intents.ts';
import { ticker } from '../notices.ts';
import { streamOf } from '../random.ts';
import type { Card, PlayerState, Seat, Shop, ShopSlot } from '../state.ts';
import { drawOperators, drawShopItem, inStock } from './stock.ts';

export const refreshPrice = ({ match, player }: Seat): number =>
  player.shop.freeRefreshes > 0 ? 0 : match.ruleset.shopRules.refreshPrice;

export function basePriceOf(content: Content, { shopRules }: Ruleset, card: Card): number {
  return isOperator(card)
    ? nth(shopRules.operatorPrices, lookup(content.operators, card.id).tier)
    : lookup(content.items, card.id).price;
}

export function priceOf(seat: Seat, card: Card, listeners = listenersOf(seat)): number {
  const trait = isOperator(card) ? prepEffects(lookup(seat.content.operators, card.id).normal.trait) : [];
  let price =
    trait.find(({ ownPrice }) => ownPrice !== undefined)?.ownPrice ??
    basePriceOf(seat.content, seat.match.ruleset, card);
  for (const listener of listeners)
    price = listener.effect.price?.(scopeOf(seat, listener), card, price) ?? price;
  return Math.max(0, price);
}

/** Fills every slot that `keep` does not hold on to. */
export function rollShop(seat: Seat, keep: (slot: ShopSlot) => boolean): void {
  const { shop } = seat.player;
  const roll = streamOf(seat.match, 'shop');
  shop.slots = shop.slots.map((slot, index) => {
    if (slot && keep(slot)) return slot;
    const card =
      index === shop.slots.length - 1
        ? drawShopItem(seat, roll, shop.level)
        : drawOperators(seat, roll, 1, ({ tier }) => tier <= shop.level)[0];
    return card ? { ...card, sold: false, frozen: shop.frozen } : null;
  });
}

export function setFrozen(shop: Shop, frozen: boolean): void {
  shop.frozen = frozen;
  for (const slot of shop.slots) {
    if (slot && !slot.sold) slot.frozen = frozen;
  }
}

export function buy(seat: Seat, intent: IntentOf<'g.buy'>): Outcome {
  const { player } = seat;
  const slot = player.shop.slots[intent.slot];
  if (!slot) return 'BAD_TARGET';
  if (slot.sold) return 'SOLD_OUT';
  const price = priceOf(seat, slot);
  if (player.funds < price) return 'NO_FUNDS';
  if (!inStock(seat, slot)) return 'SOLD_OUT';
  // Holds even when this copy would merge at once and free a slot.
  if (handIsFull(player)) return 'HAND_FULL';

  pay(player, price);
  slot.sold = true;
  slot.frozen = false;
  if (isOperator(slot)) player.thisRound.operatorsBought.push(slot.id);
  if (useUpgrade(seat, slot)) acquireUpgraded(seat, slot);
  else acquire(seat, slot);
  if (isOperator(slot)) announce(seat, 'operatorBought');
  // Last, so that a reward for spending cannot take the card's copy or its place in the hand.
  announce(seat, 'spend');
  return 'OK';
}

/** Uses up the oldest lasting effect that upgrades such a purchase. An item that never merges uses none. */
function useUpgrade({ content, player }: Seat, card: Card): boolean {
  if (!isOperator(card) && !lookup(content.items, card.id).merged) return false;
  const upgrade = lastingListeners(content, player).find(({ effect }) => effect.upgradesBuy === card.kind);
  if (upgrade) player.lasting.splice(player.lasting.indexOf(upgrade.entry), 1);
  return upgrade !== undefined;
}

export function refresh(seat: Seat): Outcome {
  const { player } = seat;
  const price = refreshPrice(seat);
  if (player.funds < price) return 'NO_FUNDS';

  pay(player, price);
  if (player.shop.freeRefreshes > 0) player.shop.freeRefreshes--;
  player.stats.refreshes++;
  player.thisRound.refreshes++;
  rollShop(seat, () => false);
  announce(seat, 'refresh');
  announce(seat, 'spend');
  return 'OK';
}

export function toggleFreeze({ player }: Seat): Outcome {
  setFrozen(player.shop, !player.shop.frozen);
  return 'OK';
}

export function levelUp(seat: Seat): Outcome {
  const { match, player } = seat;
  const { shop } = player;
  if (shop.level >= match.ruleset.shopRules.maxLevel) return 'MAX_LEVEL';
  if (player.funds < shop.upgradePrice) return 'NO_FUNDS';

  pay(player, shop.upgradePrice);
  shop.level++;
  shop.upgradePrice = upgradePriceAt(match.ruleset, shop.level);
  while (shop.slots.length <= nth(match.ruleset.shopRules.operatorSlots, shop.level))
    shop.slots.splice(-1, 0, null);
  ticker(seat, 'upgrade', { level: shop.level });
  announce(seat, 'levelUp');
  announce(seat, 'spend');
  return 'OK';
}

function pay(player: PlayerState, price: number): void {
  player.funds -= price;
  player.thisRound.spent += price;
  player.stats.gold += price;
}
