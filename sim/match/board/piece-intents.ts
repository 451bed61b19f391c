import { acquire } from '../shop/gains.ts';
import { cardRefusal } from '../flow/refusals.ts';
import { arranged } from './arrange.ts';
import { groundUnder } from './ground.ts';
import { locateOwned, refillHand, remove } from './holdings.ts';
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
import type { PlayerContext } from '../state.ts';
import { inStock } from '../shop/stock.ts';

export function move(ctx: PlayerContext, intent: IntentOf<'g.move'>): Outcome {
  const ground = groundUnder(ctx);
  const refusal = moveRefusal(ctx.player, intent, ground);
  if (refusal) return refusal;
  applyMove(ctx.player, intent, ground);
  return 'OK';
}

export function arrange(ctx: PlayerContext, intent: IntentOf<'g.arrange'>): Outcome {
  const next = arranged(ctx.player, intent, groundUnder(ctx));
  if (typeof next === 'string') return next;
  Object.assign(ctx.player, next);
  return 'OK';
}

export function sell(ctx: PlayerContext, { uid }: IntentOf<'g.sell'>): Outcome {
  const { content, player } = ctx;
  const refusal = sellRefusal(player, uid);
  if (refusal) return refusal;

  const { piece } = locateOwned(player, uid);
  applySell(player, uid, content);
  // Its first owner had the rewards for gaining it, so a traded operator brings the bare price.
  if (player.paidFor[uid] !== undefined) {
    player.funds += ctx.match.ruleset.shopRules.sellPrice;
    return 'OK';
  }
  if (!listenersOf(ctx).some((listener) => listener.effect.takesSale?.(scopeOf(ctx, listener), piece)))
    player.funds += ctx.match.ruleset.shopRules.sellPrice;
  fireTrait(ctx, piece, 'sold');
  announce(ctx, 'operatorSold');
  return 'OK';
}

export function equip(ctx: PlayerContext, intent: IntentOf<'g.equip'>): Outcome {
  const { content, player } = ctx;
  const refusal = equipRefusal(player, intent, content);
  if (refusal) return refusal;

  const item = locateOwned(player, intent.itemUid).piece;
  applyEquip(player, intent, content);
  player.stats.itemsEquipped++;
  fireEquipped(ctx, item, locateOwned(player, intent.targetUid).piece);
  return 'OK';
}

export function destroy({ player }: PlayerContext, { uid }: IntentOf<'g.destroy'>): Outcome {
  const refusal = destroyRefusal(player, uid);
  if (refusal) return refusal;
  remove(player, uid);
  refillHand(player);
  return 'OK';
}

export function takeOffer(ctx: PlayerContext, { idx }: IntentOf<'g.reward'>): Outcome {
  const { player } = ctx;
  const card = player.offers[0]?.cards[idx];
  if (!card) return 'BAD_TARGET';
  const refusal = cardRefusal(player, { sold: false, price: 0, inStock: inStock(ctx, card) });
  if (refusal) return refusal;

  player.offers.shift();
  acquire(ctx, card);
  return 'OK';
}
