// The checks of the shop, the market and Ready. They read only what a player's view holds too, so the page runs them first.
import type { Content } from '../../content.ts';
import type { Ruleset } from '../../ruleset/index.ts';
import { handIsFull, tempIsEmpty } from '../board/holdings.ts';
import type { IntentOf, Refusal } from '../intents.ts';
import { priceRange, tradeBar } from '../market/conditions.ts';
import type { Holdings } from '../state.ts';
import type { MarketOffer, PrivateView } from '../views/view-types.ts';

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

export function offerRefusal(
  { hand, trade }: Pick<PrivateView, 'hand' | 'trade'>,
  { uid, price }: Omit<IntentOf<'g.offer'>, 't'>,
  open: readonly MarketOffer[],
  ruleset: Ruleset,
  content: Content,
): Refusal | null {
  const piece = hand.find((held) => held?.uid === uid);
  if (!piece) return 'BAD_TARGET';
  if (!ruleset.market || !trade || tradeBar(content, ruleset.market, piece)) return 'NOT_TRADABLE';
  if (open.some((offer) => offer.uid === uid)) return 'ALREADY';
  const { least, most } = priceRange(content, ruleset, trade, piece);
  if (!Number.isInteger(price) || price < least || price > most) return 'BAD_PRICE';
  return trade.offersLeft > 0 ? null : 'ROUND_LIMIT';
}

export function takeRefusal(
  buyer: Holdings & Pick<PrivateView, 'playerId' | 'funds' | 'trade'>,
  { sellerId, price }: MarketOffer,
): Refusal | null {
  if (sellerId === buyer.playerId) return 'BAD_TARGET';
  return buyer.trade?.takesLeft ? cardRefusal(buyer, { sold: false, price }) : 'ROUND_LIMIT';
}
