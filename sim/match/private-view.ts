import type { SpawnSpec } from '../battle/spec.ts';
import { lookup, type Content } from '../content.ts';
import { describeAll } from '../effects/effect.ts';
import { fieldToBoard, UPPER_GATE } from '../grid.ts';
import { nameOf, text, type Text } from '../text.ts';
import { fieldPlans } from './battles.ts';
import { isOff } from './bonds.ts';
import { copyHoldings, tempIsEmpty } from './holdings.ts';
import { lastingListeners, listenersOf } from './hooks.ts';
import { shownBonds } from './layers.ts';
import { MAX_SHOP_LEVEL, nth } from './modes.ts';
import { basePriceOf, priceOf, refreshPrice } from './shop.ts';
import {
  isAlive,
  playerOf,
  seatOf,
  type MatchState,
  type Seat,
  type ShopSlot,
  type Source,
} from './state.ts';
import { stockOf } from './stock.ts';
import type {
  BondView,
  EffectView,
  EnemyPreview,
  OfferView,
  PrivateView,
  ShopSlotView,
  ShopView,
} from './view-types.ts';
import { waveOf } from './waves.ts';

const ICON_KINDS: Record<Source['kind'], EffectView['iconKind']> = {
  strategy: 'band',
  bond: 'team',
  operator: 'garrison',
  item: 'item',
};

/** For that player's eyes only. */
export function privateView(match: MatchState, content: Content, playerId: string): PrivateView {
  const player = playerOf(match, playerId);
  const seat = seatOf({ match, content }, player);
  const { dmgDealt, kills, leaks, gold, refreshes, merges } = player.stats;
  return {
    playerId,
    seat: player.seat,
    alive: isAlive(player),
    lp: player.lp,
    funds: player.funds,
    bandId: player.strategyId,
    ready: player.ready,
    canReady: tempIsEmpty(player),
    shop: shopView(seat),
    ...copyHoldings(player),
    deployCount: player.board.length,
    bonds: bondViews(seat),
    effects: effectViews(seat),
    nextEnemies: enemyPreviews(seat),
    stats: { dmgDealt, kills, leaks, gold, refreshes, merges },
  };
}

function shopView(seat: Seat): ShopView {
  const { shop } = seat.player;
  const listeners = listenersOf(seat);
  const copiesLeft = stockOf(seat);
  // Cards on show hold no stock, so one can sell out without being bought.
  const slotView = (slot: ShopSlot): ShopSlotView => ({
    ...slot,
    sold: slot.sold || copiesLeft(slot) === 0,
    price: priceOf(seat, slot, listeners),
    basePrice: basePriceOf(seat, slot),
  });
  return {
    level: shop.level,
    maxLevel: MAX_SHOP_LEVEL,
    upgradePrice: shop.upgradePrice,
    refreshPrice: refreshPrice(shop),
    freeRefreshes: shop.freeRefreshes,
    frozen: shop.frozen,
    slots: shop.slots.map((slot) => slot && slotView(slot)),
    rewardOffer: offerView(seat),
  };
}

function offerView(seat: Seat): OfferView | null {
  const [offer, ...queue] = seat.player.offers;
  if (!offer) return null;
  const { tier, source, label, cards } = offer;
  const copiesLeft = stockOf(seat);
  const slots = cards.map((card) => ({ ...card, price: 0, sold: copiesLeft(card) === 0 }));
  return { tier, source, label, queued: queue.length, slots };
}

function bondViews(seat: Seat): BondView[] {
  const standing = ({ active, off }: BondView): number => (active ? 0 : off ? 2 : 1);
  return shownBonds(seat)
    .map((state): BondView => {
      const bond = lookup(seat.content.bonds, state.bondId);
      return {
        ...state,
        thresholds: bond.tiers.map(({ count }) => count),
        countsHand: bond.counting === 'hand',
        ...(isOff(bond, seat.match.difficulty) && { off: true }),
      };
    })
    .sort((a, b) => standing(a) - standing(b) || b.layers - a.layers);
}

function effectViews({ content, player }: Seat): EffectView[] {
  const view = ({ kind, id }: Source, viewId: string, desc: Text): EffectView => ({
    id: viewId,
    name: nameOf(kind, id),
    desc,
    iconKind: ICON_KINDS[kind],
    iconId: id,
  });
  const lasting = lastingListeners(content, player).map(({ source, key, effect }) =>
    view(source, `${source.id}:${key}`, effect.describe({})),
  );
  const id = player.strategyId;
  if (!id) return lasting;
  return [
    view({ kind: 'strategy', id }, id, paragraph(describeAll(lookup(content.strategies, id).effects))),
    ...lasting,
  ];
}

function paragraph([first, ...rest]: Text[]): Text {
  if (!first) return text('match.noEffect');
  return rest.length === 0 ? first : text('match.sentences', { first, rest: paragraph(rest) });
}

function enemyPreviews(seat: Seat): EnemyPreview[] {
  const plan = fieldPlans(seat.match).find(({ playerIds }) => playerIds.includes(seat.player.playerId));
  if (!plan) return [];
  const { spawns, routes } = waveOf(seat, plan.playerIds.length);
  const previewOf = ({ enemyKey, count, tag, routeIndex }: SpawnSpec): EnemyPreview => {
    const { start } = nth(routes, routeIndex + 1);
    const upper = fieldToBoard({ ...start, dir: 'RIGHT' }, plan.kind, 'L').row === UPPER_GATE.row;
    const preview: EnemyPreview = { enemyKey, count, tag: tag ?? null, gate: upper ? 'upper' : 'lower' };
    return tag === 'boss' ? { ...preview, start: [start.row, start.col] } : preview;
  };

  const previews: EnemyPreview[] = [];
  for (const preview of spawns.map(previewOf)) {
    const same = previews.find(
      ({ enemyKey, gate, tag }) => enemyKey === preview.enemyKey && gate === preview.gate && !tag,
    );
    if (same && !preview.tag) same.count += preview.count;
    else previews.push(preview);
  }
  return previews;
}
