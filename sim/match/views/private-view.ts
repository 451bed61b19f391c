import { lookup, type Content } from '../../content.ts';
import { ownStats } from './own-stats.ts';
import type { Ruleset } from '../../ruleset/index.ts';
import { artsLeft } from '../board/arts.ts';
import { battleEffectsOf, planOf } from '../rounds/battles.ts';
import { challengesView } from './challenge-views.ts';
import { personalChoiceView } from './choice-views.ts';
import { effectViews } from './effect-views.ts';
import { copyHoldings, fielded } from '../board/holdings.ts';
import { readyRefusal } from '../flow/refusals.ts';
import { tierAndKit } from '../board/kits.ts';
import { shownBonds } from '../board/layers.ts';
import { CUSTOM_SLOT_IDS } from '../loadouts.ts';
import { bossMateView, enemyPreviews } from './scouting.ts';
import { tradeView } from './market-views.ts';
import { basePriceOf } from '../shop/prices.ts';
import { priceListeners, priceOf, refreshPrice } from '../shop/shop.ts';
import {
  isAlive,
  living,
  playerOf,
  playerContext,
  type MatchState,
  type PlayerContext,
  type ShopSlot,
} from '../state.ts';
import { isBanned, stockOf } from '../shop/stock.ts';
import type { BondView, OfferView, PrivateView, PublicBond, ShopSlotView, ShopView } from './view-types.ts';

/** For that player's eyes only. */
export function privateView(match: MatchState, content: Content, playerId: string): PrivateView {
  const player = playerOf(match, playerId);
  const ctx = playerContext({ match, content }, player);
  const { dmgDealt, kills, leaks, gold, refreshes, merges } = ownStats(player);
  const { operatorsGained } = player.thisRound;
  return {
    playerId,
    seat: player.seat,
    alive: isAlive(player),
    lp: player.lp,
    funds: player.funds,
    bandId: player.strategyId,
    ready: player.ready,
    canReady: !readyRefusal(player, player.choice),
    personalChoice: personalChoiceView(ctx),
    artsLeft: artsLeft(ctx),
    shop: shopView(ctx),
    ...copyHoldings(player),
    deployCount: fielded(player).length,
    bonds: bondViewsOf(content, match.ruleset, shownBonds(ctx)),
    effects: effectViews(ctx),
    playerEffects: battleEffectsOf(ctx, player),
    ...challengesView(ctx),
    ...tradeView(ctx),
    ...(operatorsGained > 0 && { operatorsGained }),
    terrain: [...player.terrain],
    ...bossMateView(ctx),
    nextEnemies: enemyPreviews(ctx),
    ...player.loadouts,
    diyBanned: CUSTOM_SLOT_IDS.filter((slot) => {
      const pick = player.loadouts.diy[slot];
      return pick && isBanned(match, lookup(content.operators, pick.charId));
    }),
    stats: { dmgDealt, kills, leaks, gold, refreshes, merges },
  };
}

/**
 * All that `privateView` reads and that can change within a prep, so the view stands while this does. It is
 * cheaper than the view. Null in any other phase.
 */
export function privateViewKey(match: MatchState, content: Content, playerId: string): string | null {
  const player = playerOf(match, playerId);
  const plan = match.phase === 'PREP' && planOf(match, player);
  if (!plan) return null;
  const copiesLeft = stockOf({ match, content, player });
  const cards = [...player.shop.slots, ...(player.offers[0]?.cards ?? [])];
  return JSON.stringify([
    match.matchNo,
    match.step,
    living(match).map(({ seat }) => seat),
    cards.map((card) => card && copiesLeft(card) === 0),
    plan.playerIds.map((id) => playerOf(match, id)),
  ]);
}

function shopView(ctx: PlayerContext): ShopView {
  const { shop } = ctx.player;
  const listeners = priceListeners(ctx);
  const copiesLeft = stockOf(ctx);
  // Cards on show hold no stock, so one can sell out without being bought.
  const slotView = (slot: ShopSlot): ShopSlotView => {
    const dealt = tierAndKit(ctx, slot);
    return Object.assign({}, slot, dealt, {
      sold: slot.sold || copiesLeft(slot) === 0,
      price: priceOf(ctx, slot, listeners),
      basePrice: basePriceOf(ctx.content, ctx.match.ruleset, slot, dealt.tier),
    });
  };
  return {
    level: shop.level,
    maxLevel: ctx.match.ruleset.shopRules.maxLevel,
    upgradePrice: shop.upgradePrice,
    refreshPrice: refreshPrice(ctx),
    freeRefreshes: shop.freeRefreshes,
    frozen: shop.frozen,
    slots: shop.slots.map((slot) => slot && slotView(slot)),
    rewardOffer: offerView(ctx),
  };
}

function offerView(ctx: PlayerContext): OfferView | null {
  const [offer, ...queue] = ctx.player.offers;
  if (!offer) return null;
  const { tier, source, label, cards } = offer;
  const copiesLeft = stockOf(ctx);
  const slots = cards.map((card) => ({
    ...card,
    ...tierAndKit(ctx, card),
    price: 0,
    sold: copiesLeft(card) === 0,
  }));
  return { tier, source, label, queued: queue.length, slots };
}

/** Active first, then by layers, and those that are off last. */
export function bondViewsOf(
  content: Content,
  { offBonds }: Pick<Ruleset, 'offBonds'>,
  states: readonly PublicBond[],
): BondView[] {
  const standing = ({ active, off }: BondView): number => (active ? 0 : off ? 2 : 1);
  return states
    .map((state): BondView => {
      const bond = lookup(content.bonds, state.bondId);
      const view: BondView = Object.assign({}, state, {
        thresholds: bond.tiers.map(({ count }) => count),
        countsHand: bond.counting === 'hand',
      });
      if (offBonds.includes(bond.id)) view.off = true;
      return view;
    })
    .sort((a, b) => standing(a) - standing(b) || b.layers - a.layers);
}
