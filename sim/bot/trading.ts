// The bot on the market: what it declares, gives and takes. Its own funds lapse at prep end, so it asks no price.
import type { OperatorDef } from '../content.ts';
import {
  allPieces,
  handIsFull,
  isOperator,
  normalCopies,
  piecesIn,
  wornBy,
} from '../match/board/holdings.ts';
import { offerRefusal } from '../match/flow/refusals.ts';
import type { Intent } from '../match/intents.ts';
import { DECLARE_LIMITS } from '../match/market/conditions.ts';
import { isSameDeclaration } from '../match/market/declarations.ts';
import { basePriceOf } from '../match/shop/prices.ts';
import type { Card, Holdings, Piece } from '../match/state.ts';
import type { MarketOffer, PublicPlayer } from '../match/views/view-types.ts';
import { best, isShortOfRoom, ownedOperators, recordOf, type BotView } from './bot-view.ts';
import { operatorsOnSale } from './expert/plan.ts';
import { selfOf, teammatesOf } from './teammates.ts';

/** What trading needs to know of a level's judgement. */
export interface Valuer {
  /** The core bond that it builds. */
  bondId: string | null;
  lineup: readonly Piece[];
  /** In funds. */
  worthOf(card: Card): number;
}

type Trader = Pick<PublicPlayer, 'playerId' | 'isBot' | 'declared'>;
type Buyer = Holdings & { playerId: string; funds: number };

/** Besides third copies, it wishes for an operator that is worth this many times its price, since a teammate will pay that price. */
const WISH_WORTH = 1.5;

/** A human's seat keeps that human's declaration and pieces, also while the bot plays it. */
const speaksForItself = (botView: BotView): boolean =>
  botView.ruleset.market !== null && botView.trading !== 'none' && selfOf(botView)?.isBot === true;

const isFeeding = ({ match, own, trading }: BotView): boolean =>
  trading === 'feed' && match.players.find(({ alive }) => alive)?.playerId !== own.playerId;

export function declarePlan(botView: BotView, valuer: Valuer): Intent | null {
  const self = selfOf(botView);
  if (!self || !speaksForItself(botView)) return null;
  const bonds = valuer.bondId ? [valuer.bondId] : [];
  const declared = { bonds, wishes: isFeeding(botView) ? [] : wishesOf(botView, valuer) };
  return isSameDeclaration(self.declared, declared) ? null : { t: 'g.declare', ...declared };
}

function wishesOf(botView: BotView, { bondId, lineup, worthOf }: Valuer): string[] {
  const { own, content, ruleset, trading } = botView;
  const topTier = Math.max(0, ...teammatesOf(botView).map(({ shopLevel }) => shopLevel));
  const mayHelp = ({ id, bonds, tier }: OperatorDef): boolean =>
    tier <= topTier &&
    (bonds.includes(bondId ?? '') ||
      normalCopies(own, id).length > 1 ||
      lineup.some((piece) => piece.id === id && !piece.golden));
  return operatorsOnSale(botView)
    .filter(mayHelp)
    .map(({ id }): Card => ({ kind: 'chess', id }))
    .map((card) => ({ ...card, worth: worthOf(card) / basePriceOf(content, ruleset, card) }))
    .filter(
      ({ id, worth }) => worth > (trading === 'feed' || normalCopies(own, id).length > 1 ? 0 : WISH_WORTH),
    )
    .sort((a, b) => b.worth - a.worth)
    .slice(0, DECLARE_LIMITS.wishes)
    .map(({ id }) => id)
    .sort();
}

/** Who wishes for an operator that is not on offer yet and that the bot does not want itself, and could still take it. A human comes first. */
function wisherOf(botView: BotView, { kind, id }: Card): PublicPlayer | undefined {
  if (kind !== 'chess' || !speaksForItself(botView) || !botView.own.trade?.offersLeft) return undefined;
  const { market } = botView.match;
  const canTake = ({ playerId, declared, takesLeft = 0 }: PublicPlayer): boolean =>
    market.filter((offer) => offer.sellerId !== playerId && declared.wishes.includes(offer.id)).length <
    takesLeft;
  const wishers = teammatesOf(botView).filter((mate) => mate.declared.wishes.includes(id) && canTake(mate));
  if (wishers.length === 0 || market.some((offer) => offer.id === id)) return undefined;
  const wantsIt = selfOf(botView)?.declared.wishes.includes(id);
  return wishers.find(({ isBot }) => !isBot) ?? (wantsIt ? undefined : wishers[0]);
}

/** Whether a team of this size will do for the round. */
const keepsUp = ({ match, own }: BotView, size: number): boolean =>
  size >= Math.min(match.round, own.deployCap - 1);

export function offerWished(botView: BotView, { bondId, lineup }: Valuer): Intent | null {
  const { match, own, ruleset, content } = botView;
  const canSpare = (piece: Piece, wisher: PublicPlayer): boolean => {
    if (isFeeding(botView)) return true;
    if (normalCopies(own, piece.id).length > 1) return false;
    if (!wisher.isBot) return keepsUp(botView, ownedOperators(botView).length - 1);
    return !lineup.includes(piece) && !recordOf(botView, piece).bonds.includes(bondId ?? '');
  };
  const gift = piecesIn(own.hand).find((piece) => {
    const wisher = isOperator(piece) && !piece.golden && wisherOf(botView, { kind: 'chess', id: piece.id });
    return (
      wisher &&
      // What it was given stays, or two bots could pass it to and fro.
      own.trade?.paidFor[piece.uid] === undefined &&
      canSpare(piece, wisher) &&
      !offerRefusal(own, { uid: piece.uid, price: 0 }, match.market, ruleset, content)
    );
  });
  return gift ? { t: 'g.offer', uid: gift.uid, price: 0 } : null;
}

/**
 * Buys a card that a teammate wishes for, in place of `next`, the bot's own next step in the shop.
 * A human's wish comes before its own wants while its board keeps up, and a bot's only before a refresh.
 */
export function buyWished(botView: BotView, next: Intent | null): Intent | null {
  const { own } = botView;
  if (isShortOfRoom(botView)) return null;
  const hasNoBetterUse = next === null || next.t === 'g.refresh' || isFeeding(botView);
  const slot = own.shop.slots.findIndex((card) => {
    const wisher = card && !card.sold && card.price <= own.funds && wisherOf(botView, card);
    if (!wisher || normalCopies(own, card.id).length > 0) return false;
    return wisher.isBot ? hasNoBetterUse : keepsUp(botView, ownedOperators(botView).length);
  });
  return slot < 0 ? null : { t: 'g.buy', slot };
}

/** Bench operators beyond a full team, which it sells if that is what it takes to pay for an offer. */
function changeOf(buyer: Buyer, offers: readonly MarketOffer[], offer: MarketOffer): Piece[] {
  const surplus = allPieces(buyer).filter(isOperator).length - buyer.deployCap;
  const isSpare = (piece: Piece): boolean =>
    isOperator(piece) &&
    !piece.golden &&
    piece.id !== offer.id &&
    wornBy(piece).length === 0 &&
    normalCopies(buyer, piece.id).length === 1 &&
    offers.every(({ uid }) => uid !== piece.uid);
  return piecesIn(buyer.hand)
    .filter(isSpare)
    .sort((a, b) => a.tier - b.tier)
    .slice(0, Math.max(0, surplus));
}

const isWishedByHuman = (offer: MarketOffer, others: readonly Trader[]): boolean =>
  others.some(
    ({ playerId, isBot, declared }) =>
      !isBot && playerId !== offer.sellerId && declared.wishes.includes(offer.id),
  );

/**
 * An offer that a bot takes even if it is ready: one that it wished for, a third copy, or a human's gift that
 * no other human could take. It is cheap to work out, since a room asks after every change.
 */
export function neededOffer(
  buyer: Buyer,
  offers: readonly MarketOffer[],
  living: readonly Trader[],
  sellPrice: number,
): MarketOffer | undefined {
  const self = living.find(({ playerId }) => playerId === buyer.playerId);
  const others = living.filter((player) => player !== self);
  const humans = others.filter(({ isBot }) => !isBot);
  return offers.find((offer) => {
    const { sellerId, kind, id, golden, price } = offer;
    if (!self?.isBot || sellerId === self.playerId || isWishedByHuman(offer, others)) return false;
    const isWanted = others.some(({ declared }) => declared.wishes.includes(id));
    const isNeeded =
      self.declared.wishes.includes(id) ||
      (!isWanted && kind === 'chess' && !golden && normalCopies(buyer, id).length > 1) ||
      (!isWanted && price === 0 && humans.length === 1 && humans[0]?.playerId === sellerId);
    if (!isNeeded) return false;
    const sales = changeOf(buyer, offers, offer).length;
    return price <= buyer.funds + sales * sellPrice && (sales > 0 || !handIsFull(buyer));
  });
}

export function neededIn({ match, own, ruleset }: BotView): MarketOffer | undefined {
  if (!own.trade?.takesLeft) return undefined;
  const living = match.players.filter(({ alive }) => alive);
  return neededOffer(own, match.market, living, ruleset.shopRules.sellPrice);
}

export function takeFromMarket(botView: BotView, { lineup, worthOf }: Valuer): Intent | null {
  const { match, own } = botView;
  const needed = neededIn(botView);
  if (needed) {
    const spares = needed.price > own.funds || handIsFull(own) ? changeOf(own, match.market, needed) : [];
    const sale = best(spares, (piece) => (lineup.includes(piece) ? 0 : 1))?.option;
    return sale ? { t: 'g.sell', uid: sale.uid } : { t: 'g.take', offerId: needed.offerId };
  }
  if (!own.trade?.takesLeft || isShortOfRoom(botView)) return null;
  const others = teammatesOf(botView);
  const self = selfOf(botView);
  const pick = match.market.find((offer) => {
    if (offer.sellerId === own.playerId || offer.price > own.funds) return false;
    if (!self?.isBot) return self?.declared.wishes.includes(offer.id);
    // A gift is meant for somebody, and a price says that anybody may have it.
    const isFree = offer.price > 0 && others.every(({ declared }) => !declared.wishes.includes(offer.id));
    return isFree && worthOf({ kind: offer.kind, id: offer.id }) > offer.price;
  });
  return pick ? { t: 'g.take', offerId: pick.offerId } : null;
}
