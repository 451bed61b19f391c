// Every way of gaining a piece ends here, with the merges that it causes.
import { lookup } from '../../content.ts';
import { text } from '../../text.ts';
import { groundUnder } from '../board/ground.ts';
import {
  allPieces,
  deploy,
  fielded,
  isItem,
  isOperator,
  ITEM_SLOTS,
  lifted,
  locateOwned,
  normalCopies,
  refillHand,
  remove,
  stow,
  wornBy,
} from '../board/holdings.ts';
import { announce, fireTrait } from '../hooks.ts';
import { tierAndKit } from '../board/kits.ts';
import { fulfilWish } from '../market/declarations.ts';
import { cardName, ticker, toast } from '../notices.ts';
import { completesElite, eliteTile, fitsTile, takenOff } from '../board/placement.ts';
import { streamOf } from '../random.ts';
import type { Card, Holdings, Piece, PlayerContext } from '../state.ts';
import { moveItemCounts } from './item-counts.ts';
import { drawOperatorsOfTier } from './stock.ts';
import { dismissSummons, restackSummons } from '../board/summons.ts';
import type { WornItemView } from '../views/view-types.ts';

/** For a card that is in stock. False if it was lost for want of room. */
export function acquire(ctx: PlayerContext, card: Card): boolean {
  return isOperator(card) ? gainOperator(ctx, card) : gainItem(ctx, card);
}

/** Gains the card as an elite or a merged item, whatever is left of its stock. It gives no offer. */
export function acquireUpgraded(ctx: PlayerContext, card: Card): boolean {
  const piece = newPiece(ctx, card, true);
  const kept = stowOrLose(ctx, piece);
  if (kept && isOperator(piece)) welcome(ctx, piece);
  return kept;
}

/**
 * From a teammate, into a free hand slot, with this player's loadout. It merges as any copy does, but it is no gain:
 * its first owner had those rewards.
 */
export function receive(ctx: PlayerContext, from: Card & Pick<Piece, 'uid' | 'golden'>): void {
  const { uid, kind, id, golden } = from;
  const card = { kind, id };
  if (!golden && completesElite(ctx.player, card, ctx.content))
    return mergeOperators(ctx, newPiece(ctx, card, true));
  const piece = pieceOf(ctx, uid, card, golden);
  const twin = !golden && isItem(card) && twinOf(ctx, card);
  if (twin) mergeItems(ctx, id, [twin, piece]);
  else stow(ctx.player, piece);
}

/** In place, with its items. It is no gain, and gives no offer. */
export function promote(ctx: PlayerContext, operator: Piece): void {
  operator.golden = true;
  fulfilWish(ctx.player, operator.id);
  topUpSummons(ctx, operator);
  ticker(ctx, 'merge', { operator: cardName(operator) });
}

/** The operator returns to stock unpaid, and its items to the hand. */
export function discard(ctx: PlayerContext, operator: Piece): void {
  remove(ctx.player, operator.uid);
  dismissSummons(ctx.player, operator);
  refillHand(ctx.player);
  for (const item of wornBy(operator)) stowOrLose(ctx, takenOff(item, ctx.content));
}

/** Of one operator, if it is deployed, or else of all. */
export function topUpSummons(ctx: PlayerContext, only?: Piece): void {
  for (const operator of fielded(ctx.player)) {
    if (!only || only.uid === operator.uid) restackSummons(ctx.player, operator, groundUnder(ctx));
  }
}

/** After a change of terrain, the pieces that may no longer be where they are return to the hand. */
export function withdrawMisplaced(ctx: PlayerContext): void {
  const { player } = ctx;
  for (const operator of fielded(player)) {
    if (fitsTile(player, operator, operator, groundUnder(ctx))) continue;
    remove(player, operator.uid);
    dismissSummons(player, operator);
    refillHand(player);
    stowOrLose(ctx, lifted(operator));
  }
  topUpSummons(ctx);
}

/** Merges the pairs of items that prep-end effects left apart. */
export function mergeWaitingItems(ctx: PlayerContext): void {
  for (const id of new Set(normalItems(ctx.player).map((item) => item.id))) {
    if (!lookup(ctx.content.items, id).merged) continue;
    for (;;) {
      const pair = normalItems(ctx.player)
        .filter((item) => item.id === id)
        .slice(0, 2);
      if (pair.length < 2) break;
      mergeItems(ctx, id, pair);
    }
  }
}

function gainOperator(ctx: PlayerContext, card: Card): boolean {
  const merges = completesElite(ctx.player, card, ctx.content);
  const piece = newPiece(ctx, card, merges);
  if (merges) mergeOperators(ctx, piece);
  else if (!stowOrLose(ctx, piece)) return false;
  welcome(ctx, piece);
  return true;
}

function welcome(ctx: PlayerContext, { uid }: Piece): void {
  ctx.player.thisRound.operatorsGained++;
  fireTrait(ctx, locateOwned(ctx.player, uid).piece, 'gained');
  announce(ctx, 'operatorGained');
}

function mergeOperators(ctx: PlayerContext, elite: Piece): void {
  const { player } = ctx;
  const tile = eliteTile(player, elite, ctx.content);
  const copies = normalCopies(player, elite.id);
  for (const copy of copies) {
    remove(player, copy.uid);
    dismissSummons(player, copy);
  }
  if (tile) deploy(player, elite, tile);
  else stow(player, elite);
  refillHand(player);

  const kept = wornBy(locateOwned(player, elite.uid).piece);
  for (const item of copies.flatMap(wornBy)) {
    const piece = takenOff(item, ctx.content);
    if (stow(player, piece)) continue;
    if (kept.length < ITEM_SLOTS) kept.push(item);
    else reportLoss(ctx, piece);
  }
  topUpSummons(ctx, elite);

  player.stats.merges++;
  fulfilWish(player, elite.id);
  ticker(ctx, 'merge', { operator: cardName(elite) });
  queueMergeOffer(ctx);
}

function queueMergeOffer(ctx: PlayerContext): void {
  const { maxLevel, mergeOfferSize } = ctx.match.ruleset.shopRules;
  const tier = Math.min(ctx.player.shop.level + 1, maxLevel);
  const cards = drawOperatorsOfTier(ctx, streamOf(ctx.match, 'shop'), mergeOfferSize, tier);
  const label = text('match.mergeOffer');
  if (cards.length > 0) ctx.player.offers.push({ source: 'merge', label, tier, cards });
  else toast(ctx, 'warn', text('match.toast.noOperator', { source: label }));
}

/** The item that this one would merge with. */
function twinOf(ctx: PlayerContext, card: Card): WornItemView | undefined {
  const mayMerge = !ctx.closingPrep && lookup(ctx.content.items, card.id).merged !== null;
  return mayMerge ? normalItems(ctx.player).find(({ id }) => id === card.id) : undefined;
}

function gainItem(ctx: PlayerContext, card: Card): boolean {
  const twin = twinOf(ctx, card);
  if (!twin) return stowOrLose(ctx, newPiece(ctx, card, false));
  mergeItems(ctx, card.id, [twin]);
  return true;
}

/** The merged item keeps its copies' counts. With no room in the hand, it stays where a copy was worn. */
function mergeItems(ctx: PlayerContext, id: string, consumed: readonly WornItemView[]): void {
  const { player } = ctx;
  const merged = newPiece(ctx, { kind: 'item', id }, true);
  const isConsumed = (item: WornItemView): boolean => consumed.some(({ uid }) => uid === item.uid);
  const wearers = allPieces(player).filter((piece) => wornBy(piece).some(isConsumed));
  for (const wearer of wearers) wearer.items = wornBy(wearer).filter((item) => !isConsumed(item));
  for (const { uid } of consumed) {
    remove(player, uid);
    moveItemCounts(player, id, uid, merged.uid);
  }
  if (!stow(player, merged)) wearers[0]?.items?.push({ uid: merged.uid, id, golden: true });
  refillHand(player);
}

/** Loose ones first, so that a merge strips no operator if it need not. */
function normalItems(holdings: Holdings): WornItemView[] {
  const pieces = allPieces(holdings);
  return [...pieces.filter(isItem), ...pieces.flatMap(wornBy)].filter(({ golden }) => !golden);
}

function newPiece(ctx: PlayerContext, card: Card, golden: boolean): Piece {
  return pieceOf(ctx, ++ctx.match.lastUid, card, golden);
}

function pieceOf(ctx: PlayerContext, uid: number, { kind, id }: Card, golden: boolean): Piece {
  const piece = { uid, kind, id, golden, ...tierAndKit(ctx, { kind, id }) };
  return kind === 'chess' ? { ...piece, items: [] } : piece;
}

function stowOrLose(ctx: PlayerContext, piece: Piece): boolean {
  const stowed = stow(ctx.player, piece);
  if (!stowed) reportLoss(ctx, piece);
  return stowed;
}

function reportLoss(ctx: PlayerContext, piece: Piece): void {
  toast(ctx, 'warn', text('match.toast.noRoom', { piece: cardName(piece) }));
}
