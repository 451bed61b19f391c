// What the page can tell of an intent before the server answers.
import { lookup, type Content, type Placeable } from '#sim/content.ts';
import type { Range } from '#sim/grid.ts';
import {
  allPieces,
  applyEquip,
  applyMove,
  applySell,
  arranged,
  artRefusal,
  cardRefusal,
  completesElite,
  copyHoldings,
  destroyRefusal,
  equipRefusal,
  fielded,
  isOperator,
  levelRefusal,
  locate,
  moveRefusal,
  occupantOf,
  placeableOf,
  priceRefusal,
  readyRefusal,
  sellRefusal,
  setFrozen,
  wornBy,
  type Card,
  type Ground,
  type Holdings,
  type Intent,
  type PieceView,
  type PrivateView,
  type Refusal,
} from '#sim/match/index.ts';
import type { Ruleset } from '#sim/ruleset/index.ts';
import { nameOf, text, type Text } from '#sim/text.ts';

/** Null if the intent looks fine. The server has the last word, since only it knows the stock. */
export function refusalOf(view: PrivateView, intent: Intent, ground: Ground): Refusal | null {
  const { shop, funds } = view;
  switch (intent.t) {
    case 'g.buy':
    case 'g.reward': {
      const card = intent.t === 'g.buy' ? shop.slots[intent.slot] : shop.rewardOffer?.slots[intent.idx];
      return card ? cardRefusal(view, card) : 'BAD_TARGET';
    }
    case 'g.refresh':
      return priceRefusal(funds, shop.refreshPrice);
    case 'g.levelUp':
      return levelRefusal(view, shop.maxLevel);
    case 'g.move':
      return moveRefusal(view, intent, ground);
    case 'g.arrange': {
      const next = arranged(view, intent, ground);
      return typeof next === 'string' ? next : null;
    }
    case 'g.equip':
      return equipRefusal(view, intent, ground.content);
    case 'g.art':
      return artRefusal(view, intent, ground.content);
    case 'g.sell':
      return sellRefusal(view, intent.uid);
    case 'g.destroy':
      return destroyRefusal(view, intent.uid);
    case 'g.ready':
      return intent.ready ? readyRefusal(view, view.personalChoice) : null;
    default:
      return null;
  }
}

/** The view with moves, equips, sales, freezes and challenges shown as done. What draws from the stock has to wait. */
export function withPending(
  confirmed: PrivateView,
  pending: readonly Intent[],
  ground: Ground,
  ruleset: Ruleset,
): PrivateView {
  if (pending.length === 0) return confirmed;
  const view = { ...confirmed, ...copyHoldings(confirmed) };
  for (const intent of pending) {
    if (refusalOf(view, intent, ground)) continue;
    if (intent.t === 'g.move') applyMove(view, intent, ground);
    else if (intent.t === 'g.arrange') Object.assign(view, arranged(view, intent, ground));
    else if (intent.t === 'g.equip') applyEquip(view, intent, ground.content);
    else if (intent.t === 'g.sell') {
      applySell(view, intent.uid, ground.content);
      view.funds += ruleset.shopRules.sellPrice;
    } else if (intent.t === 'g.freeze') {
      view.shop = { ...view.shop, slots: view.shop.slots.map((slot) => slot && { ...slot }) };
      setFrozen(view.shop, !view.shop.frozen);
    } else if (intent.t === 'g.challenge' && view.challenges) {
      view.challenges = { ...view.challenges, taken: intent.id };
    }
  }
  return { ...view, deployCount: fielded(view).length, canReady: !readyRefusal(view, view.personalChoice) };
}

/** A summon as its owner brings it. */
export function placeableIn(
  content: Content,
  { board }: Pick<PrivateView, 'board'>,
  summon: PieceView,
): Placeable | undefined {
  const owner = board.find(({ uid }) => uid === summon.ownerUid);
  return owner && placeableOf(content, owner, summon.id);
}

/** Why an intent was refused. For a summon's move, that is the rule which it broke. */
export function refusalText(content: Content, view: Holdings, refusal: Refusal, intent?: Intent): Text {
  const general = text(`ui.error.${refusal}`);
  if (refusal !== 'BAD_TILE' || intent?.t !== 'g.move' || intent.to.area !== 'board') return general;
  const piece = locate(view, intent.uid)?.piece;
  const placeable = piece && placeableIn(content, view, piece);
  if (!placeable) return general;
  const name = nameOf('summon', piece.id);
  const occupant = occupantOf(view, intent.to);
  if (occupant && occupant.uid !== piece.uid) return text('ui.summon.refusal.taken', { name });
  const { tiles, summon } = placeable;
  const blocks = summon.stats.block > 0 && tiles !== 'ground' && tiles !== 'high';
  return text(blocks ? 'ui.summon.refusal.blocker' : 'ui.summon.refusal.tile', {
    name,
    tiles: text(`ui.summon.tiles.${tiles}`),
  });
}

export function artRangeOf(content: Content, { kind, id }: PieceView): Range | null {
  return (kind === 'item' && lookup(content.items, id).art?.range) || null;
}

export const isConsumable = (content: Content, { kind, id }: PieceView): boolean =>
  kind === 'item' && lookup(content.items, id).consumable === true;

/** Normal copies only, worn ones included. */
export function copiesOwned(view: PrivateView, card: Card): number {
  const pieces = allPieces(view);
  const candidates = card.kind === 'chess' ? pieces : [...pieces, ...pieces.flatMap(wornBy)];
  return candidates.filter(({ id, golden }) => id === card.id && !golden).length;
}

export function completesMerge(view: PrivateView, card: Card, content: Content): boolean {
  if (card.kind === 'chess') return completesElite(view, card, content);
  return lookup(content.items, card.id).merged !== null && copiesOwned(view, card) > 0;
}

/** What the end of this prep would take away. */
export function forfeits(view: PrivateView, content: Content): { fundsLost: number; picksLost: number } {
  const effects = view.bandId ? lookup(content.strategies, view.bandId).effects : [];
  const keepsFunds = effects.some((effect) => effect.phase === 'prep' && effect.keepsFunds);
  const offer = view.shop.rewardOffer;
  return { fundsLost: keepsFunds ? 0 : view.funds, picksLost: offer ? offer.queued + 1 : 0 };
}

/** Why the player may not mean to be ready yet. */
export function readyWarnings(view: PrivateView, content: Content): Text[] {
  const { fundsLost, picksLost } = forfeits(view, content);
  const inHand = view.hand.filter((piece) => piece && isOperator(piece)).length;
  const counts = {
    empty: Number(view.deployCount === 0),
    benched: Math.min(inHand, view.deployCap - view.deployCount),
    funds: fundsLost,
    picks: picksLost,
  };
  return Object.entries(counts).flatMap(([key, count]) =>
    count > 0 ? text(`ui.ready.${key}`, { count }) : [],
  );
}
