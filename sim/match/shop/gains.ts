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
import { cardName, ticker, toast } from '../notices.ts';
import { completesElite, eliteTile, fitsTile, takenOff } from '../board/placement.ts';
import { streamOf } from '../random.ts';
import type { Card, Holdings, Piece, Seat } from '../state.ts';
import { drawOperatorsOfTier } from './stock.ts';
import { dismissSummons, restackSummons } from '../board/summons.ts';
import type { WornItemView } from '../views/view-types.ts';

/** For a card that is in stock. False if it was lost for want of room. */
export function acquire(seat: Seat, card: Card): boolean {
  return isOperator(card) ? gainOperator(seat, card) : gainItem(seat, card);
}

/** Gains the card as an elite or a merged item, whatever is left of its stock. It gives no offer. */
export function acquireUpgraded(seat: Seat, card: Card): boolean {
  const piece = newPiece(seat, card, true);
  const kept = stowOrLose(seat, piece);
  if (kept && isOperator(piece)) welcome(seat, piece);
  return kept;
}

/** In place, with its items. It is no gain, and gives no offer. */
export function promote(seat: Seat, operator: Piece): void {
  operator.golden = true;
  topUpSummons(seat, operator);
  ticker(seat, 'merge', { operator: cardName(operator) });
}

/** The operator returns to stock unpaid, and its items to the hand. */
export function discard(seat: Seat, operator: Piece): void {
  remove(seat.player, operator.uid);
  dismissSummons(seat.player, operator);
  refillHand(seat.player);
  for (const item of wornBy(operator)) stowOrLose(seat, takenOff(item, seat.content));
}

/** Of one operator, if it is deployed, or else of all. */
export function topUpSummons(seat: Seat, only?: Piece): void {
  for (const operator of fielded(seat.player)) {
    if (!only || only.uid === operator.uid) restackSummons(seat.player, operator, groundUnder(seat));
  }
}

/** After a change of terrain, the pieces that may no longer be where they are return to the hand. */
export function withdrawMisplaced(seat: Seat): void {
  const { player } = seat;
  for (const operator of fielded(player)) {
    if (fitsTile(player, operator, operator, groundUnder(seat))) continue;
    remove(player, operator.uid);
    dismissSummons(player, operator);
    refillHand(player);
    stowOrLose(seat, lifted(operator));
  }
  topUpSummons(seat);
}

/** Merges the pairs of items that prep-end effects left apart. */
export function mergeWaitingItems(seat: Seat): void {
  for (const id of new Set(normalItems(seat.player).map((item) => item.id))) {
    if (!lookup(seat.content.items, id).merged) continue;
    for (;;) {
      const pair = normalItems(seat.player)
        .filter((item) => item.id === id)
        .slice(0, 2);
      if (pair.length < 2) break;
      mergeItems(seat, id, pair);
    }
  }
}

function gainOperator(seat: Seat, card: Card): boolean {
  const merges = completesElite(seat.player, card, seat.content);
  const piece = newPiece(seat, card, merges);
  if (merges) mergeOperators(seat, piece);
  else if (!stowOrLose(seat, piece)) return false;
  welcome(seat, piece);
  return true;
}

function welcome(seat: Seat, { uid }: Piece): void {
  seat.player.thisRound.operatorsGained++;
  fireTrait(seat, locateOwned(seat.player, uid).piece, 'gained');
  announce(seat, 'operatorGained');
}

function mergeOperators(seat: Seat, elite: Piece): void {
  const { player } = seat;
  const tile = eliteTile(player, elite, seat.content);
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
    const piece = takenOff(item, seat.content);
    if (stow(player, piece)) continue;
    if (kept.length < ITEM_SLOTS) kept.push(item);
    else reportLoss(seat, piece);
  }
  topUpSummons(seat, elite);

  player.stats.merges++;
  ticker(seat, 'merge', { operator: cardName(elite) });
  queueMergeOffer(seat);
}

function queueMergeOffer(seat: Seat): void {
  const { maxLevel, mergeOfferSize } = seat.match.ruleset.shopRules;
  const tier = Math.min(seat.player.shop.level + 1, maxLevel);
  const cards = drawOperatorsOfTier(seat, streamOf(seat.match, 'shop'), mergeOfferSize, tier);
  const label = text('match.mergeOffer');
  if (cards.length > 0) seat.player.offers.push({ source: 'merge', label, tier, cards });
  else toast(seat, 'warn', text('match.toast.noOperator', { source: label }));
}

function gainItem(seat: Seat, card: Card): boolean {
  const mayMerge = !seat.closingPrep && lookup(seat.content.items, card.id).merged !== null;
  const twin = mayMerge ? normalItems(seat.player).find(({ id }) => id === card.id) : undefined;
  return twin ? mergeItems(seat, card.id, [twin]) : stowOrLose(seat, newPiece(seat, card, false));
}

function mergeItems(seat: Seat, id: string, consumed: readonly WornItemView[]): boolean {
  const { player } = seat;
  for (const { uid } of consumed) {
    remove(player, uid);
    for (const wearer of allPieces(player).filter(isOperator)) {
      wearer.items = wornBy(wearer).filter((item) => item.uid !== uid);
    }
  }
  const kept = stowOrLose(seat, newPiece(seat, { kind: 'item', id }, true));
  refillHand(player);
  return kept;
}

/** Loose ones first, so that a merge strips no operator if it need not. */
function normalItems(holdings: Holdings): WornItemView[] {
  const pieces = allPieces(holdings);
  return [...pieces.filter(isItem), ...pieces.flatMap(wornBy)].filter(({ golden }) => !golden);
}

function newPiece(seat: Seat, { kind, id }: Card, golden: boolean): Piece {
  const piece = { uid: ++seat.match.lastUid, kind, id, golden, ...tierAndKit(seat, { kind, id }) };
  return kind === 'chess' ? { ...piece, items: [] } : piece;
}

function stowOrLose(seat: Seat, piece: Piece): boolean {
  const stowed = stow(seat.player, piece);
  if (!stowed) reportLoss(seat, piece);
  return stowed;
}

function reportLoss(seat: Seat, piece: Piece): void {
  toast(seat, 'warn', text('match.toast.noRoom', { piece: cardName(piece) }));
}
