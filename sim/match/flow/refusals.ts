// The checks of the shop and of Ready. They read only what a player's view holds too, so the page runs them first.
import { handIsFull, tempIsEmpty } from '../board/holdings.ts';
import type { Refusal } from '../intents.ts';
import type { Holdings } from '../state.ts';

export const priceRefusal = (funds: number, price: number): Refusal | null =>
  funds < price ? 'NO_FUNDS' : null;

/** A view has no stock, and shows a card that has run out as sold. */
export function cardRefusal(
  buyer: Holdings & { funds: number },
  { sold, price, inStock = true }: { sold: boolean; price: number; inStock?: boolean },
): Refusal | null {
  if (sold) return 'SOLD_OUT';
  if (buyer.funds < price) return 'NO_FUNDS';
  if (!inStock) return 'SOLD_OUT';
  // Holds even when this copy would merge at once and free a slot.
  return handIsFull(buyer) ? 'HAND_FULL' : null;
}

export const levelRefusal = (
  { funds, shop }: { funds: number; shop: { level: number; upgradePrice: number } },
  maxLevel: number,
): Refusal | null => (shop.level >= maxLevel ? 'MAX_LEVEL' : priceRefusal(funds, shop.upgradePrice));

export const readyRefusal = (holdings: Holdings, openChoice: object | null): Refusal | null =>
  openChoice ? 'BAD_TARGET' : tempIsEmpty(holdings) ? null : 'TEMP_NOT_EMPTY';
