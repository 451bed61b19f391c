// The copies that all seats share, and each seat's own copies of its custom operators.
// Stock is never stored: it is capacity less what the players own.
import { isCustom, isInShop, lookup, type ItemDef, type OperatorDef, type Tier } from '../../content.ts';
import { nth } from '../../nth.ts';
import {
  allPieces,
  COPIES_PER_ELITE,
  COPIES_PER_MERGED_ITEM,
  isOperator,
  wornBy,
} from '../board/holdings.ts';
import { CUSTOM_SLOTS, slotsOf } from '../loadouts.ts';
import { draw, drawSeveral, type Roll } from '../random.ts';
import type { Card, Game, MatchState, PlayerState } from '../state.ts';

const TIERS = [1, 2, 3, 4, 5, 6];

export const operatorCard = ({ id }: { id: string }): Card => ({ kind: 'chess', id });
export const itemCard = ({ id }: { id: string }): Card => ({ kind: 'item', id });

/** Without a player, no custom operator is in stock. */
type Shopper = Game & { player?: PlayerState };

export const isBanned = ({ setup }: MatchState, { bonds }: OperatorDef): boolean =>
  bonds.every((bondId) => setup.disabledBonds.includes(bondId));

const slotTiers = (player: PlayerState | undefined, operatorId: string): Tier[] =>
  player ? slotsOf(player.loadouts, operatorId).map((slot) => CUSTOM_SLOTS[slot]) : [];

const copiesOfTiers = ({ ruleset }: MatchState, tiers: readonly Tier[]): number =>
  tiers.reduce((total, tier) => total + nth(ruleset.stock.customCopies, tier), 0);

export function capacityOf({ match, content, player }: Shopper, card: Card): number {
  if (!isOperator(card)) {
    const { offShop, tier } = lookup(content.items, card.id);
    return offShop ? Infinity : nth(match.ruleset.stock.itemCopies, tier);
  }
  if (match.setup.bannedOperators.includes(card.id)) return 0;
  const operator = lookup(content.operators, card.id);
  if (operator.source === 'offShop') return Infinity;
  if (isCustom(operator))
    return isBanned(match, operator) ? 0 : copiesOfTiers(match, slotTiers(player, card.id));
  return nth(match.ruleset.stock.operatorCopies, operator.tier);
}

/** The copies left of any card, as of now. */
export function stockOf(game: Shopper): (card: Card) => number {
  const owned = { chess: new Map<string, number>(), item: new Map<string, number>() };
  const occupy = (kind: Card['kind'], { id, golden }: { id: string; golden: boolean }): void => {
    const copies = golden ? (kind === 'chess' ? COPIES_PER_ELITE : COPIES_PER_MERGED_ITEM) : 1;
    owned[kind].set(id, (owned[kind].get(id) ?? 0) + copies);
  };
  for (const player of game.match.players) {
    for (const piece of allPieces(player)) {
      const isPrivate = isOperator(piece) && player !== game.player && slotTiers(player, piece.id).length > 0;
      if (piece.kind !== 'token' && !isPrivate) occupy(piece.kind, piece);
      for (const item of wornBy(piece)) occupy('item', item);
    }
  }
  return (card) => Math.max(0, capacityOf(game, card) - (owned[card.kind].get(card.id) ?? 0));
}

export const inStock = (game: Shopper, card: Card): boolean => stockOf(game)(card) > 0;

/** A custom slot joins the shop and the offers at the level of its tier, and random grants at any. */
export type Purpose = 'choice' | 'grant';

/** Up to `count` different operators, each remaining copy as likely as any other. */
export function drawOperators(
  game: Shopper,
  roll: Roll,
  count: number,
  fits: (operator: OperatorDef) => boolean,
  purpose: Purpose = 'choice',
): Card[] {
  const { match, content, player } = game;
  // A prototype may fill a slot of each tier, of which only one fits.
  const fittingShare = (operator: OperatorDef): number => {
    if (!isCustom(operator)) return Number(isInShop(operator) && fits(operator));
    const tiers = slotTiers(player, operator.id);
    const open = tiers.filter((tier) => purpose === 'grant' || tier <= (player?.shop.level ?? 0));
    return (
      open.length &&
      copiesOfTiers(
        match,
        open.filter((tier) => fits({ ...operator, tier })),
      ) / copiesOfTiers(match, tiers)
    );
  };
  const copiesLeft = stockOf(game);
  const candidates: { card: Card; share: number }[] = [];
  for (const operator of content.operators.values()) {
    const share = fittingShare(operator);
    if (share > 0) candidates.push({ card: operatorCard(operator), share });
  }
  return drawSeveral(roll, candidates, count, ({ card, share }) => share * copiesLeft(card)).map(
    ({ card }) => card,
  );
}

/** Up to `count` different operators of a tier, topped up from the tiers below. */
export function drawOperatorsOfTier(game: Shopper, roll: Roll, count: number, tier: number): Card[] {
  const cards: Card[] = [];
  for (let from = tier; from >= 1 && cards.length < count; from--) {
    cards.push(...drawOperators(game, roll, count - cards.length, (operator) => operator.tier === from));
  }
  return cards;
}

export function shopItemsInStock(game: Game): ItemDef[] {
  const copiesLeft = stockOf(game);
  return [...game.content.items.values()].filter((item) => !item.offShop && copiesLeft(itemCard(item)) > 0);
}

/** Its tier is that of a random operator. A tier with no item falls back to lower tiers, then higher. */
export function drawShopItem({ match, content }: Game, roll: Roll, level: number): Card | undefined {
  const game = { match, content };
  const [operator] = drawOperators(game, roll, 1, ({ tier }) => tier <= level);
  const wanted = operator ? lookup(game.content.operators, operator.id).tier : level;
  const items = shopItemsInStock(game);
  for (const tier of [...TIERS.slice(0, wanted).reverse(), ...TIERS.slice(wanted)]) {
    const item = draw(
      roll,
      items.filter((candidate) => candidate.tier === tier),
    );
    if (item) return itemCard(item);
  }
  return undefined;
}
