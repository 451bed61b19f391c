// Effects that change what the shop shows, or take from it.
import { lookup } from '../../content.ts';
import { bondsOfOperator } from '../../match/bonds.ts';
import { acquire } from '../../match/gains.ts';
import { isOperator } from '../../match/holdings.ts';
import { cardName, toast } from '../../match/notices.ts';
import { draw } from '../../match/random.ts';
import type { Card, ShopSlot } from '../../match/state.ts';
import { inStock } from '../../match/stock.ts';
import { nameOf, text } from '../../text.ts';
import { perLayer } from '../values.ts';
import { grant, rollOf, sourceName } from './grants.ts';
import { claim, counterName, ownLayers, type Keyed } from './counters.ts';
import { drawFitting } from './operator-filter.ts';
import type { PrepAction, PrepEffect, PrepScope } from './prep-effect.ts';

const operatorsOnShow = ({ player }: PrepScope): ShopSlot[] =>
  player.shop.slots.flatMap((slot) => (slot && !slot.sold && isOperator(slot) ? slot : []));

const drawOnShow = (scope: PrepScope): ShopSlot | undefined =>
  draw(
    rollOf(scope),
    operatorsOnShow(scope).filter((slot) => inStock(scope, slot)),
  );

function showInstead(scope: PrepScope, slots: readonly ShopSlot[], bond: string): void {
  for (const slot of slots) {
    const [card] = drawFitting(scope, rollOf(scope), 1, { bond });
    if (!card) return toast(scope, 'warn', text('match.toast.noOperator', { source: sourceName(scope) }));
    slot.id = card.id;
  }
}

export function takeFromShop(count: number): PrepAction {
  return grant(text('prep.shop.take', { count }), count, 'chess', (scope): Card | undefined => {
    const slot = drawOnShow(scope);
    return slot && Object.assign(slot, { sold: true, frozen: false });
  });
}

export function showMember(bond: string): PrepAction {
  return {
    text: text('prep.shop.showMember', { bond: nameOf('bond', bond) }),
    run(scope) {
      const shown = operatorsOnShow(scope);
      if (!shown.some(({ id }) => bondsOfOperator(scope.content, id).includes(bond)))
        showInstead(scope, shown.slice(0, 1), bond);
    },
  };
}

export const doubleBestOffer: PrepAction = {
  text: text('prep.shop.doubleBest'),
  run(scope) {
    const tierOf = ({ id }: Card): number => lookup(scope.content.operators, id).tier;
    const [best, ...others] = operatorsOnShow(scope).sort((a, b) => tierOf(b) - tierOf(a));
    const copy = draw(rollOf(scope), others);
    if (best && copy) Object.assign(copy, { id: best.id, frozen: true });
  },
};

/** Each of these shop levels is good for one refresh. */
export function fillsAfterLevels({
  key,
  levels,
  bond,
}: Keyed & { levels: readonly number[]; bond: string }): PrepEffect {
  return {
    phase: 'prep',
    describe: () =>
      text('prep.shop.fillsAfterLevels', {
        levels: levels.map((number) => text('prep.number', { number })),
        bond: nameOf('bond', bond),
      }),
    on: {
      refresh(scope) {
        const { counters, shop } = scope.player;
        const reached = levels.filter((level) => level <= shop.level).length;
        if (claim(counters, counterName(scope, key), reached))
          showInstead(scope, operatorsOnShow(scope), bond);
      },
    },
  };
}

/** With nothing on show to swap for, the sale is an ordinary one and the round's swap is kept. */
export function bartersFirstSale({ key }: Keyed): PrepEffect {
  return {
    phase: 'prep',
    describe: () => text('prep.shop.barter'),
    takesSale(scope, sold) {
      const { counters } = scope.player.thisRound;
      const name = counterName(scope, key);
      const slot = sold.golden || counters[name] ? undefined : drawOnShow(scope);
      if (!slot) return false;
      counters[name] = 1;
      const card = { kind: slot.kind, id: slot.id };
      slot.id = sold.id;
      if (acquire(scope, card))
        toast(
          scope,
          'info',
          text('match.toast.granted', { source: sourceName(scope), piece: cardName(card) }),
        );
      return true;
    },
  };
}

/** For a bond. */
export function banksRefreshes(odds: { percent: number; perLayer: number }): PrepEffect {
  return {
    phase: 'prep',
    describe: (reading) =>
      text('prep.shop.banksRefreshes', { percent: perLayer(odds.percent, odds.perLayer).describe(reading) }),
    on: {
      refresh(scope) {
        const { shop } = scope.player;
        const percent = odds.percent + odds.perLayer * ownLayers(scope);
        if (shop.freeRefreshes === 0 && rollOf(scope)() * 100 < percent) shop.freeRefreshes = 1;
      },
    },
  };
}
