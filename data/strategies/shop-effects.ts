// The effects that only one shop strategy has.
import { lookup } from '#sim/content.ts';
import {
  claimUse,
  counterName,
  drawMatching,
  drawOnShow,
  isMember,
  limitedPerRound,
  operatorsOnShow,
  prepAction,
  report,
  rollOf,
  type Keyed,
  type OneOrMore,
  type PerRound,
  type PrepAction,
  type PrepEffect,
  type PrepScope,
} from '#sim/effects/prep/index.ts';
import { bondsOfOperator } from '#sim/match/board/bonds.ts';
import { acquire } from '#sim/match/shop/gains.ts';
import { isOperator } from '#sim/match/board/holdings.ts';
import { cardName } from '#sim/match/notices.ts';
import { draw } from '#sim/match/random.ts';
import type { Card, ShopSlot } from '#sim/match/state.ts';
import { nameOf, text } from '#sim/text.ts';

export function everyRefreshes(limit: PerRound & { count: number }, actions: OneOrMore): PrepEffect {
  const { count } = limit;
  const when = text('prep.when.everyRefreshes', { count });
  return limitedPerRound(
    'refresh',
    when,
    limit,
    actions,
    ({ player }) => player.stats.refreshes % count === 0,
  );
}

export function onMemberBought(limit: PerRound & { bond: string }, actions: OneOrMore): PrepEffect {
  const when = text('prep.when.memberBought', { bond: nameOf('bond', limit.bond) });
  return limitedPerRound('operatorBought', when, limit, actions, ({ content, player }) =>
    player.thisRound.operatorsBought
      .slice(-1)
      .some((id) => bondsOfOperator(content, id).includes(limit.bond)),
  );
}

export function firstMemberCostsAtMost({ funds, bond }: { funds: number; bond: string }): PrepEffect {
  return {
    phase: 'prep',
    describe: () => text('prep.price.firstMember', { count: funds, bond: nameOf('bond', bond) }),
    price(scope, card, price) {
      const used = scope.player.thisRound.operatorsBought.some((id) => isMember(scope, { id }, bond));
      return isOperator(card) && isMember(scope, card, bond) && !used ? Math.min(price, funds) : price;
    },
  };
}

function showInstead(scope: PrepScope, slots: readonly ShopSlot[], bond: string): void {
  for (const slot of slots) {
    const [card] = drawMatching(scope, rollOf(scope), 1, { bond });
    if (!card) return report(scope, 'warn', 'match.toast.noOperator');
    slot.id = card.id;
  }
}

export function showMember(bond: string): PrepAction {
  return prepAction(text('prep.shop.showMember', { bond: nameOf('bond', bond) }), (scope) => {
    const shown = operatorsOnShow(scope);
    if (!shown.some(({ id }) => bondsOfOperator(scope.content, id).includes(bond)))
      showInstead(scope, shown.slice(0, 1), bond);
  });
}

export const doubleBestOffer = prepAction(text('prep.shop.doubleBest'), (scope) => {
  const tierOf = ({ id }: Card): number => lookup(scope.content.operators, id).tier;
  const [best, ...others] = operatorsOnShow(scope).sort((a, b) => tierOf(b) - tierOf(a));
  const copy = draw(rollOf(scope), others);
  if (best && copy) Object.assign(copy, { id: best.id, frozen: true });
});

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
        if (claimUse(counters, counterName(scope, key), reached))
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
      if (acquire(scope, card)) report(scope, 'info', 'match.toast.granted', { piece: cardName(card) });
      return true;
    },
  };
}
