// What happens to each player as a round starts, and as its prep opens and closes.
import { roundOf } from '../../ruleset/index.ts';
import { text } from '../../text.ts';
import { timeOutChoice } from '../board/arts.ts';
import { offerChallenges } from './challenges.ts';
import { expireByRound } from './effect-expiry.ts';
import { mergeWaitingItems, topUpSummons } from '../shop/gains.ts';
import { isSummon, piecesIn, wornBy } from '../board/holdings.ts';
import { announce, listenersOf } from '../hooks.ts';
import { cardName, toast } from '../notices.ts';
import { deliverParcels } from '../shop/parcels.ts';
import { rollShop, setFrozen } from '../shop/shop.ts';
import { emptyTally, livingContexts, playerContext, type Game, type PlayerContext } from '../state.ts';
import { itemCard } from '../shop/stock.ts';

export function startRound(game: Game): void {
  game.match.round++;
  game.match.battles = [];
  game.match.uniteResult = null;
  const seats = livingContexts(game);
  seats.forEach(restock);
  // A parcel is on its way, whatever has become of its sender.
  for (const player of game.match.players) deliverParcels(playerContext(game, player));
  for (const ctx of seats) announce(ctx, 'roundStart');
}

function restock(ctx: PlayerContext): void {
  const { match, player } = ctx;
  const { shop } = player;
  player.ready = false;
  player.thisRound = emptyTally();
  expireByRound(player, match.round);
  if (match.round > 1) shop.upgradePrice = Math.max(0, shop.upgradePrice - 1);
  announce(ctx, 'income');
  const incomes = listenersOf(ctx).find(({ effect }) => effect.incomes)?.effect.incomes;
  const income = incomes?.[match.round - 1] ?? roundOf(match.ruleset, match.round).income;
  player.funds += Math.max(0, income + player.pendingFunds);
  player.pendingFunds = 0;
  topUpSummons(ctx);
  rollShop(ctx, ({ frozen }) => frozen);
  setFrozen(shop, false);
}

export function openPrep(ctx: PlayerContext): void {
  mergeWaitingItems(ctx);
  announce(ctx, 'bondsChanged');
  offerChallenges(ctx);
}

/** Ready needs an empty temp, so whatever a ready player has there came too late to be due. */
export function forceReady(ctx: PlayerContext): void {
  const { player } = ctx;
  if (player.ready) return;
  timeOutChoice(ctx);
  // A summon stack comes back with the next round.
  const lost = piecesIn(player.temp)
    .filter((piece) => !isSummon(piece))
    .flatMap((piece) => [piece, ...wornBy(piece).map(itemCard)]);
  if (lost.length > 0) toast(ctx, 'warn', text('match.toast.tempLost', { pieces: lost.map(cardName) }));
  player.temp.fill(null);
  player.ready = true;
}

export function closePrep(ctx: PlayerContext): void {
  const { player } = ctx;
  announce({ ...ctx, closingPrep: true }, 'prepEnd');
  if (player.offers.length > 0)
    toast(ctx, 'warn', text('match.toast.offersLapsed', { count: player.offers.length }));
  player.offers = [];
  player.listings = [];
  player.shop.slots = player.shop.slots.map((slot) => (slot?.frozen ? slot : null));
  if (!listenersOf(ctx).some(({ effect }) => effect.keepsFunds)) player.funds = 0;
}
