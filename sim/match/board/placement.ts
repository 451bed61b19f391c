// The rules for placing, equipping and selling pieces. They need only `Holdings`, which a `PrivateView` is, so
// the site checks and previews an action with the code that the server applies. To preview, change the result
// of `copyHoldings`.
import { itemEffects, lookup, type Content } from '../../content.ts';
import { byDeployOrder, type Placement } from '../../grid.ts';
import {
  COPIES_PER_ELITE,
  fielded,
  freeSlots,
  isItem,
  isOperator,
  ITEM_SLOTS,
  locate,
  locateOwned,
  normalCopies,
  piecesIn,
  refillHand,
  remove,
  stow,
  wornBy,
} from './holdings.ts';
import type { IntentOf, Refusal } from '../intents.ts';
import type { Holdings, Piece } from '../state.ts';
import { dismissSummons, summonsOf } from './summons.ts';
import type { WornItemView } from '../views/view-types.ts';

export { canStandOn, footingOn, type Ground } from './ground.ts';
export { applyMove, fitsTile, moveRefusal } from './moves.ts';

type Named = Pick<Piece, 'kind' | 'id'>;
type Equip = Omit<IntentOf<'g.equip'>, 't'>;

/** Where the elite would stand if this card were gained; null if nothing merges or the elite goes to the hand. */
export function eliteTile(holdings: Holdings, card: Named, content: Content): Placement | null {
  if (!completesElite(holdings, card, content)) return null;
  const [first] = fielded(holdings)
    .filter(({ id, golden }) => id === card.id && !golden)
    .sort(byDeployOrder);
  return first ? { row: first.row, col: first.col, dir: first.dir } : null;
}

export function completesElite(holdings: Holdings, card: Named, content: Content): boolean {
  if (!isOperator(card)) return false;
  const { trait } = lookup(content.operators, card.id).normal;
  const rule = trait.find((effect) => effect.phase === 'prep' && effect.mergeSize);
  const size = (rule?.phase === 'prep' && rule.mergeSize) || COPIES_PER_ELITE;
  return normalCopies(holdings, card.id).length === size - 1;
}

export const isArt = (content: Content, card: Named): boolean =>
  isItem(card) && lookup(content.items, card.id).art !== undefined;

export function equipRefusal(
  holdings: Holdings,
  { itemUid, targetUid, replaceUid }: Equip,
  content: Content,
): Refusal | null {
  const item = locate(holdings, itemUid)?.piece;
  const wearer = locate(holdings, targetUid)?.piece;
  if (!item || !isItem(item) || isArt(content, item) || !wearer || !isOperator(wearer)) return 'BAD_TARGET';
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
  const stacks = summonsOf(piecesIn([...holdings.hand, ...holdings.temp]), location.piece);
  const room = freeSlots(holdings) + (location.area === 'board' ? stacks.length : 1);
  return wornBy(location.piece).length > room ? 'HAND_FULL' : null;
}

/** For a sale that `sellRefusal` allows. Moves the pieces, and pays nothing. */
export function applySell(holdings: Holdings, uid: number, content: Content): void {
  const { piece } = locateOwned(holdings, uid);
  remove(holdings, uid);
  dismissSummons(holdings, piece);
  refillHand(holdings);
  for (const item of wornBy(piece)) stow(holdings, takenOff(item, content));
}

export function destroyRefusal(holdings: Holdings, uid: number): Refusal | null {
  const piece = locate(holdings, uid)?.piece;
  return piece && isItem(piece) ? null : 'BAD_TARGET';
}

export function takenOff({ uid, id, golden }: WornItemView, content: Content): Piece {
  return { uid, kind: 'item', id, golden, tier: lookup(content.items, id).tier };
}
