import { acquire } from '../shop/gains.ts';
import { groundUnder } from './ground.ts';
import { handIsFull, locateOwned, refillHand, remove } from './holdings.ts';
import { announce, fireEquipped, fireTrait, listenersOf, scopeOf } from '../hooks.ts';
import type { IntentOf, Outcome } from '../intents.ts';
import {
  applyEquip,
  applyMove,
  applySell,
  destroyRefusal,
  equipRefusal,
  moveRefusal,
  sellRefusal,
} from './placement.ts';
import type { Seat } from '../state.ts';
import { inStock } from '../shop/stock.ts';

export function move(seat: Seat, intent: IntentOf<'g.move'>): Outcome {
  const ground = groundUnder(seat);
  const refusal = moveRefusal(seat.player, intent, ground);
  if (refusal) return refusal;
  applyMove(seat.player, intent, ground);
  return 'OK';
}

export function sell(seat: Seat, { uid }: IntentOf<'g.sell'>): Outcome {
  const { content, player } = seat;
  const refusal = sellRefusal(player, uid);
  if (refusal) return refusal;

  const { piece } = locateOwned(player, uid);
  applySell(player, uid, content);
  if (!listenersOf(seat).some((listener) => listener.effect.takesSale?.(scopeOf(seat, listener), piece)))
    player.funds += seat.match.ruleset.shopRules.sellPrice;
  fireTrait(seat, piece, 'sold');
  announce(seat, 'operatorSold');
  return 'OK';
}

export function equip(seat: Seat, intent: IntentOf<'g.equip'>): Outcome {
  const { content, player } = seat;
  const refusal = equipRefusal(player, intent, content);
  if (refusal) return refusal;

  const item = locateOwned(player, intent.itemUid).piece;
  applyEquip(player, intent, content);
  player.stats.itemsEquipped++;
  fireEquipped(seat, item, locateOwned(player, intent.targetUid).piece);
  return 'OK';
}

export function destroy({ player }: Seat, { uid }: IntentOf<'g.destroy'>): Outcome {
  const refusal = destroyRefusal(player, uid);
  if (refusal) return refusal;
  remove(player, uid);
  refillHand(player);
  return 'OK';
}

export function takeOffer(seat: Seat, { idx }: IntentOf<'g.reward'>): Outcome {
  const { player } = seat;
  const card = player.offers[0]?.cards[idx];
  if (!card) return 'BAD_TARGET';
  if (!inStock(seat, card)) return 'SOLD_OUT';
  if (handIsFull(player)) return 'HAND_FULL';

  player.offers.shift();
  acquire(seat, card);
  return 'OK';
}
