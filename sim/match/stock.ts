// The copies that all seats share. Stock is never stored: it is capacity less what the players own.
import { isInShop, lookup, type ItemDef, type OperatorDef } from '../content.ts';
import { allPieces, COPIES_PER_ELITE, COPIES_PER_MERGED_ITEM, isOperator, wornBy } from './holdings.ts';
import { nth } from './modes.ts';
import { draw, drawSeveral, type Roll } from './random.ts';
import type { Card, Game } from './state.ts';

/** By tier. */
const OPERATOR_COPIES = [12, 14, 18, 16, 8, 5];
const ITEM_COPIES = [4, 6, 7, 8, 7, 3];
const TIERS = [1, 2, 3, 4, 5, 6];

export const operatorCard = ({ id }: { id: string }): Card => ({ kind: 'chess', id });
export const itemCard = ({ id }: { id: string }): Card => ({ kind: 'item', id });

export function capacityOf({ match, content }: Game, card: Card): number {
  if (!isOperator(card)) {
    const { offShop, tier } = lookup(content.items, card.id);
    return offShop ? Infinity : nth(ITEM_COPIES, tier);
  }
  if (match.setup.bannedOperators.includes(card.id)) return 0;
  const operator = lookup(content.operators, card.id);
  if (operator.source === 'offShop') return Infinity;
  return nth(OPERATOR_COPIES, operator.tier) * (match.mode === 'coop' ? 2 : 1);
}

/** The copies left of any card, as of now. */
export function stockOf(game: Game): (card: Card) => number {
  const owned = { chess: new Map<string, number>(), item: new Map<string, number>() };
  const occupy = (kind: Card['kind'], { id, golden }: { id: string; golden: boolean }): void => {
    const copies = golden ? (kind === 'chess' ? COPIES_PER_ELITE : COPIES_PER_MERGED_ITEM) : 1;
    owned[kind].set(id, (owned[kind].get(id) ?? 0) + copies);
  };
  for (const piece of game.match.players.flatMap(allPieces)) {
    if (piece.kind !== 'token') occupy(piece.kind, piece);
    for (const item of wornBy(piece)) occupy('item', item);
  }
  return (card) => Math.max(0, capacityOf(game, card) - (owned[card.kind].get(card.id) ?? 0));
}

export const inStock = (game: Game, card: Card): boolean => stockOf(game)(card) > 0;

/** Up to `count` different operators, each remaining copy as likely as any other. */
export function drawOperators(
  game: Game,
  roll: Roll,
  count: number,
  fits: (operator: OperatorDef) => boolean,
): Card[] {
  return drawSeveral(
    roll,
    [...game.content.operators.values()]
      .filter((operator) => isInShop(operator) && fits(operator))
      .map(operatorCard),
    count,
    stockOf(game),
  );
}

/** Up to `count` different operators of a tier, topped up from the tiers below. */
export function drawOperatorsOfTier(game: Game, roll: Roll, count: number, tier: number): Card[] {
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
export function drawShopItem(game: Game, roll: Roll, level: number): Card | undefined {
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
