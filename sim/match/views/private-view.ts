import { lookup, type Content } from '../../content.ts';
import type { Ruleset } from '../../ruleset/index.ts';
import { artsLeft } from '../board/arts.ts';
import { battleEffectsOf } from '../rounds/battles.ts';
import { personalChoiceView } from './choice-views.ts';
import { effectViews } from './effect-views.ts';
import { copyHoldings, fielded, tempIsEmpty } from '../board/holdings.ts';
import { listenersOf } from '../hooks.ts';
import { tierAndKit } from '../board/kits.ts';
import { shownBonds } from '../board/layers.ts';
import { CUSTOM_SLOT_IDS } from '../loadouts.ts';
import { bossMateView, enemyPreviews } from './scouting.ts';
import { basePriceOf, priceOf, refreshPrice } from '../shop/shop.ts';
import { isAlive, playerOf, seatOf, type MatchState, type Seat, type ShopSlot } from '../state.ts';
import { isBanned, stockOf } from '../shop/stock.ts';
import type { BondView, OfferView, PrivateView, PublicBond, ShopSlotView, ShopView } from './view-types.ts';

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
    canReady: tempIsEmpty(player) && !player.choice,
    personalChoice: personalChoiceView(seat),
    artsLeft: artsLeft(seat),
    shop: shopView(seat),
    ...copyHoldings(player),
    deployCount: fielded(player).length,
    bonds: bondViewsOf(content, match.ruleset, shownBonds(seat)),
    effects: effectViews(seat),
    playerEffects: battleEffectsOf(seat, player),
    terrain: [...player.terrain],
    ...bossMateView(seat),
    nextEnemies: enemyPreviews(seat),
    ...player.loadouts,
    diyBanned: CUSTOM_SLOT_IDS.filter((slot) => {
      const pick = player.loadouts.diy[slot];
      return pick && isBanned(match, lookup(content.operators, pick.charId));
    }),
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
    ...tierAndKit(seat, slot),
    sold: slot.sold || copiesLeft(slot) === 0,
    price: priceOf(seat, slot, listeners),
    basePrice: basePriceOf(seat.content, seat.match.ruleset, slot),
  });
  return {
    level: shop.level,
    maxLevel: seat.match.ruleset.shopRules.maxLevel,
    upgradePrice: shop.upgradePrice,
    refreshPrice: refreshPrice(seat),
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
  const slots = cards.map((card) => ({
    ...card,
    ...tierAndKit(seat, card),
    price: 0,
    sold: copiesLeft(card) === 0,
  }));
  return { tier, source, label, queued: queue.length, slots };
}

/** Active first, then by layers, and those that are off last. */
export function bondViewsOf(
  content: Content,
  { offBonds }: Ruleset,
  states: readonly PublicBond[],
): BondView[] {
  const standing = ({ active, off }: BondView): number => (active ? 0 : off ? 2 : 1);
  return states
    .map((state): BondView => {
      const bond = lookup(content.bonds, state.bondId);
      return {
        ...state,
        thresholds: bond.tiers.map(({ count }) => count),
        countsHand: bond.counting === 'hand',
        ...(offBonds.includes(bond.id) && { off: true }),
      };
    })
    .sort((a, b) => standing(a) - standing(b) || b.layers - a.layers);
}
