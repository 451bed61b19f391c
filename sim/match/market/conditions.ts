// What may be traded, and for how much. It needs only what a player's view holds, so the page and the bot use it too.
import { isCustom, isInShop, lookup, type Content } from '../../content.ts';
import type { MarketRules, Ruleset } from '../../ruleset/index.ts';
import { isOperator, wornBy } from '../board/holdings.ts';
import { basePriceOf } from '../shop/prices.ts';
import type { Piece } from '../state.ts';
import type { Declared, TradeView } from '../views/view-types.ts';

/** `perRound` bounds the log. */
export const DECLARE_LIMITS = { bonds: 2, wishes: 3, perRound: 40 } as const;

export const nothingDeclared = (): Declared => ({ bonds: [], wishes: [] });

/** The part of the price that the seller does not get. */
export const taxOn = ({ taxPercent }: MarketRules, price: number): number =>
  Math.round((price * taxPercent) / 100);

export type TradeBar = 'kind' | 'tier' | 'custom' | 'equipped';

/** Why the market does not take this piece. Null if it does. */
export function tradeBar(content: Content, { kinds, topTier }: MarketRules, piece: Piece): TradeBar | null {
  if (!kinds.some((kind) => kind === piece.kind)) return 'kind';
  // Its copies are its owner's alone.
  if (isOperator(piece) && isCustom(lookup(content.operators, piece.id))) return 'custom';
  if (piece.tier > topTier) return 'tier';
  return wornBy(piece).length > 0 ? 'equipped' : null;
}

/**
 * Up to the shop's price for one copy. A piece that came by trade goes on only at the price that it came for,
 * or two players could pass it to and fro to move funds.
 */
export function priceRange(
  content: Content,
  ruleset: Ruleset,
  { paidFor }: Pick<TradeView, 'paidFor'>,
  piece: Piece,
): { least: number; most: number } {
  const paid = paidFor[piece.uid];
  if (paid !== undefined) return { least: paid, most: paid };
  const kind = isOperator(piece) ? 'chess' : 'item';
  return { least: 0, most: basePriceOf(content, ruleset, { kind, id: piece.id }) };
}

/** Only what a teammate's shop can show. */
export function canWishFor(content: Content, bannedIds: readonly string[], operatorId: string): boolean {
  const operator = content.operators.get(operatorId);
  return operator !== undefined && isInShop(operator) && !bannedIds.includes(operatorId);
}
