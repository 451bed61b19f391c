// Actions on funds and the shop.
import { bondsOfOperator } from '../../match/board/bonds.ts';
import { isOperator } from '../../match/board/holdings.ts';
import { draw } from '../../match/random.ts';
import { isPreparing, type Card, type ShopSlot } from '../../match/state.ts';
import { inStock } from '../../match/shop/stock.ts';
import { text } from '../../text.ts';
import { grant, rollOf } from './grants.ts';
import { prepAction, type PrepAction, type PrepScope } from './prep-effect.ts';

/** Funds that come too late to be spent arrive with the next income. */
export function gainFunds(funds: number): PrepAction {
  return prepAction(text('prep.action.funds', { count: funds }), ({ match, player }) => {
    if (isPreparing(match)) player.funds += funds;
    else player.pendingFunds += funds;
  });
}

export function gainFundsNextRound(funds: number): PrepAction {
  return prepAction(text('prep.action.fundsNextRound', { count: funds }), ({ player }) => {
    player.pendingFunds += funds;
  });
}

export function gainFreeRefreshes(count: number): PrepAction {
  return prepAction(text('prep.action.freeRefreshes', { count }), ({ player }) => {
    player.shop.freeRefreshes += count;
  });
}

export const operatorsOnShow = ({ player }: PrepScope): ShopSlot[] =>
  player.shop.slots.flatMap((slot) => (slot && !slot.sold && isOperator(slot) ? slot : []));

export const drawOnShow = (scope: PrepScope): ShopSlot | undefined =>
  draw(
    rollOf(scope),
    operatorsOnShow(scope).filter((slot) => inStock(scope, slot)),
  );

export function takeFromShop(count: number): PrepAction {
  return grant(text('prep.shop.take', { count }), count, 'chess', (scope): Card | undefined => {
    const slot = drawOnShow(scope);
    return slot && Object.assign(slot, { sold: true, frozen: false });
  });
}

export function isMember({ content }: PrepScope, { id }: Pick<Card, 'id'>, bondId: string): boolean {
  return bondsOfOperator(content, id).includes(bondId);
}
