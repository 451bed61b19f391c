// Offers between teammates. An offered piece stays in its seller's hand until it is taken.
import { text } from '../../text.ts';
import { isOperator, locate, locateOwned, refillHand, remove, wornBy } from '../board/holdings.ts';
import { offerRefusal, takeRefusal } from '../flow/refusals.ts';
import { announce } from '../hooks.ts';
import type { IntentOf, Outcome } from '../intents.ts';
import { cardName, ticker, toast } from '../notices.ts';
import { receive } from '../shop/gains.ts';
import { handOverCounts } from '../shop/item-counts.ts';
import { playerContext, playerOf, type PlayerContext, type PlayerState } from '../state.ts';
import { marketView, tradeView } from '../views/market-views.ts';
import { taxOn } from './conditions.ts';

export function listOffer(ctx: PlayerContext, intent: IntentOf<'g.offer'>): Outcome {
  const { match, content, player } = ctx;
  const seller = { hand: player.hand, ...tradeView(ctx) };
  const refusal = offerRefusal(seller, intent, marketView(match), match.ruleset, content);
  if (refusal) return refusal;

  const { piece } = locateOwned(player, intent.uid);
  const { uid, id, golden } = piece;
  const kind = isOperator(piece) ? 'chess' : 'item';
  player.listings.push({ offerId: ++match.lastOfferId, uid, kind, id, golden, price: intent.price });
  return 'OK';
}

export function withdrawOffer(
  { match, player }: PlayerContext,
  { offerId }: IntentOf<'g.withdraw'>,
): Outcome {
  const offer = marketView(match).find((open) => open.offerId === offerId);
  if (!offer) return 'OFFER_GONE';
  if (offer.sellerId !== player.playerId) return 'BAD_TARGET';
  player.listings = player.listings.filter((listing) => listing.offerId !== offerId);
  return 'OK';
}

/** The price is not counted as spent, so it earns no reward for spending. */
export function trade(ctx: PlayerContext, { offerId }: IntentOf<'g.take'>): Outcome {
  const { match, player: buyer } = ctx;
  const { market } = match.ruleset;
  const offer = marketView(match).find((open) => open.offerId === offerId);
  if (!market || !offer) return 'OFFER_GONE';
  const refusal = takeRefusal({ ...buyer, ...tradeView(ctx) }, offer);
  if (refusal) return refusal;

  const { uid, price } = offer;
  const seller = playerOf(match, offer.sellerId);
  const { piece } = locateOwned(seller, uid);
  const proceeds = price - taxOn(market, price);
  remove(seller, uid);
  refillHand(seller);
  seller.funds += proceeds;
  seller.thisRound.offersTaken = (seller.thisRound.offersTaken ?? 0) + 1;
  seller.paidFor = Object.fromEntries(Object.entries(seller.paidFor).filter(([key]) => key !== `${uid}`));
  buyer.funds -= price;
  buyer.takes = (buyer.takes ?? 0) + 1;
  buyer.paidFor[uid] = price;
  handOverCounts(seller, buyer, piece);

  const sellerCtx = playerContext(ctx, seller);
  const params = { piece: cardName(piece), player: buyer.name, count: proceeds };
  toast(sellerCtx, 'info', text(proceeds > 0 ? 'match.toast.offerSold' : 'match.toast.offerTaken', params));
  ticker(ctx, 'trade', { piece: params.piece, seller: seller.name });
  receive(ctx, offer);
  // A piece may have come up from the overflow into the freed slot.
  announce(sellerCtx, 'bondsChanged');
  return 'OK';
}

/** An offer ends once its piece has left the hand, or is no longer as it was offered. */
export function dropStaleOffers(player: PlayerState): void {
  if (player.listings.length === 0) return;
  player.listings = player.listings.filter(({ uid, golden }) => {
    const place = locate(player, uid);
    return place?.area === 'hand' && place.piece.golden === golden && wornBy(place.piece).length === 0;
  });
}
