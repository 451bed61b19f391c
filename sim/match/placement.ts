// The rules for moving, equipping and selling pieces. They need only `Holdings`, which a `PrivateView` is, so
// the site checks and previews an action with the code that the server applies. To preview, change the result
// of `copyHoldings`.
import { climbs, itemEffects, lookup, type Content } from '../content.ts';
import { BOARD, byDeployOrder, inRect, type Placement, type Tile } from '../grid.ts';
import { footingAt } from '../stage.ts';
import { alteredStage, type TerrainChange } from '../terrain.ts';
import {
  COPIES_PER_ELITE,
  freeSlots,
  handIsFull,
  isOperator,
  ITEM_SLOTS,
  lifted,
  locate,
  normalCopies,
  occupantOf,
  refillHand,
  remove,
  stow,
  wornBy,
  type Location,
} from './holdings.ts';
import type { IntentOf, Refusal } from './intents.ts';
import type { Card, Holdings, Piece } from './state.ts';
import type { WornItemView } from './view-types.ts';

export const SELL_PRICE = 1;

export interface Ground {
  content: Content;
  stageId: string;
  terrain?: readonly TerrainChange[];
}

type Move = Omit<IntentOf<'g.move'>, 't'>;
type Equip = Omit<IntentOf<'g.equip'>, 't'>;

export function canStandOn({ content, stageId, terrain }: Ground, operatorId: string, tile: Tile): boolean {
  if (!inRect(BOARD, tile.row, tile.col)) return false;
  const footing = footingAt(alteredStage(lookup(content.stages, stageId), terrain), tile);
  const operator = lookup(content.operators, operatorId);
  return (
    footing === 'ground' ||
    (footing === 'high' && (operator.branch.position === 'ranged' || climbs(operator)))
  );
}

export function moveRefusal(holdings: Holdings, { uid, to }: Move, ground: Ground): Refusal | null {
  const from = locate(holdings, uid);
  if (!from) return 'BAD_TARGET';
  const displacing = (other: Piece): Refusal | null =>
    from.area !== 'board' || canStandOn(ground, other.id, from.piece) ? null : 'BAD_TILE';

  if (to.area === 'hand') {
    const held = holdings.hand[to.idx];
    if (held === undefined) return 'BAD_TARGET';
    if (held && isOperator(held)) return displacing(held);
    return from.area === 'board' && handIsFull(holdings) ? 'HAND_FULL' : null;
  }
  if (!isOperator(from.piece)) return 'BAD_TARGET';
  if (!canStandOn(ground, from.piece.id, to)) return 'BAD_TILE';
  const occupant = occupantOf(holdings, to);
  if (occupant) return displacing(occupant);
  return from.area !== 'board' && holdings.board.length >= holdings.deployCap ? 'BOARD_FULL' : null;
}

/** For a move that `moveRefusal` allows. */
export function applyMove(holdings: Holdings, { uid, to, dir }: Move): void {
  const from = locateOwned(holdings, uid);
  remove(holdings, uid);
  if (to.area === 'board') {
    const occupant = occupantOf(holdings, to);
    if (occupant) {
      remove(holdings, occupant.uid);
      if (from.area === 'board') deploy(holdings, occupant, { ...from.piece, dir: occupant.dir });
      else holdings[from.area][from.index] = lifted(occupant);
    }
    deploy(holdings, from.piece, { row: to.row, col: to.col, dir: dir ?? to.dir ?? 'RIGHT' });
  } else {
    const held = holdings.hand[to.idx];
    if (held && from.area === 'board' && !isOperator(held)) {
      stow(holdings, lifted(from.piece));
    } else {
      if (held && from.area === 'board') deploy(holdings, held, from.piece);
      else if (held && from.area !== 'board') holdings[from.area][from.index] = held;
      holdings.hand[to.idx] = lifted(from.piece);
    }
  }
  refillHand(holdings);
}

export function deploy(holdings: Holdings, piece: Piece, { row, col, dir }: Placement): void {
  holdings.board.push({ ...piece, row, col, dir });
}

/** Where the elite would stand if this card were gained; null if nothing merges or the elite goes to the hand. */
export function eliteTile(holdings: Holdings, card: Card, content: Content): Placement | null {
  if (!completesElite(holdings, card, content)) return null;
  const [first] = holdings.board.filter(({ id, golden }) => id === card.id && !golden).sort(byDeployOrder);
  return first ? { row: first.row, col: first.col, dir: first.dir } : null;
}

export function completesElite(holdings: Holdings, card: Card, content: Content): boolean {
  if (!isOperator(card)) return false;
  const { trait } = lookup(content.operators, card.id).normal;
  const [size = COPIES_PER_ELITE] = trait.flatMap(
    (effect) => (effect.phase === 'prep' && effect.mergeSize) || [],
  );
  return normalCopies(holdings, card.id).length === size - 1;
}

export const isArt = (content: Content, card: Card): boolean =>
  !isOperator(card) && lookup(content.items, card.id).art !== undefined;

export function equipRefusal(
  holdings: Holdings,
  { itemUid, targetUid, replaceUid }: Equip,
  content: Content,
): Refusal | null {
  const item = locate(holdings, itemUid)?.piece;
  const wearer = locate(holdings, targetUid)?.piece;
  if (!item || isOperator(item) || isArt(content, item) || !wearer || !isOperator(wearer))
    return 'BAD_TARGET';
  const effects = itemEffects(lookup(content.items, item.id), item.golden);
  if (effects.some((effect) => effect.phase === 'prep' && effect.refuses?.(wearer, content)))
    return 'BAD_TARGET';
  return replaceUid === undefined || wornBy(wearer).some(({ uid }) => uid === replaceUid)
    ? null
    : 'BAD_TARGET';
}

/** For an equip that `equipRefusal` allows. A consumable vanishes; its effect is the server's to run. */
export function applyEquip(
  holdings: Holdings,
  { itemUid, targetUid, replaceUid }: Equip,
  content: Content,
): void {
  const { uid, id, golden } = locateOwned(holdings, itemUid).piece;
  const wearer = locateOwned(holdings, targetUid).piece;
  const worn = wornBy(wearer);
  const destroyedUid = worn.length < ITEM_SLOTS ? undefined : (replaceUid ?? worn[0]?.uid);
  wearer.items = worn.filter((item) => item.uid !== destroyedUid);
  if (!lookup(content.items, id).consumable) wearer.items.push({ uid, id, golden });
  remove(holdings, itemUid);
  refillHand(holdings);
}

export function sellRefusal(holdings: Holdings, uid: number): Refusal | null {
  const location = locate(holdings, uid);
  if (!location || !isOperator(location.piece)) return 'BAD_TARGET';
  const room = freeSlots(holdings) + (location.area === 'board' ? 0 : 1);
  return wornBy(location.piece).length > room ? 'HAND_FULL' : null;
}

/** For a sale that `sellRefusal` allows. Moves the pieces, and pays nothing. */
export function applySell(holdings: Holdings, uid: number, content: Content): void {
  const { piece } = locateOwned(holdings, uid);
  remove(holdings, uid);
  refillHand(holdings);
  for (const item of wornBy(piece)) stow(holdings, takenOff(item, content));
}

export function destroyRefusal(holdings: Holdings, uid: number): Refusal | null {
  const piece = locate(holdings, uid)?.piece;
  return piece && !isOperator(piece) ? null : 'BAD_TARGET';
}

export function takenOff({ uid, id, golden }: WornItemView, content: Content): Piece {
  return { uid, kind: 'item', id, golden, tier: lookup(content.items, id).tier };
}

export function locateOwned(holdings: Holdings, uid: number): Location {
  const location = locate(holdings, uid);
  if (!location) throw new Error(`The player has no piece ${uid}`);
  return location;
}
