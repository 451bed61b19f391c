// Funds, refreshes, prices and the deploy cap.
import { bondsOfOperator } from '../../match/bonds.ts';
import { isOperator } from '../../match/holdings.ts';
import { toast } from '../../match/notices.ts';
import { isPreparing, type Card } from '../../match/state.ts';
import { nameOf, text } from '../../text.ts';
import { rollOf, sourceName } from './grants.ts';
import type { PrepAction, PrepEffect, PrepScope } from './prep-effect.ts';

/** Funds that come too late to be spent arrive with the next income. */
export function gainFunds(funds: number): PrepAction {
  return {
    text: text('prep.action.funds', { count: funds }),
    run({ match, player }) {
      if (isPreparing(match)) player.funds += funds;
      else player.pendingFunds += funds;
    },
  };
}

export function gainRandomFunds(least: number, most: number): PrepAction {
  return {
    text: text('prep.action.randomFunds', { least, most }),
    run(scope) {
      const count = least + Math.floor(rollOf(scope)() * (most - least + 1));
      gainFunds(count).run(scope);
      toast(scope, 'info', text('match.toast.funds', { source: sourceName(scope), count }));
    },
  };
}

export function setsIncome(incomes: readonly number[]): PrepEffect {
  const amounts = incomes.map((number) => text('prep.number', { number }));
  return {
    phase: 'prep',
    incomes,
    describe: () => text('prep.incomes', { rounds: incomes.length, amounts }),
  };
}

export function gainFundsNextRound(funds: number): PrepAction {
  return {
    text: text('prep.action.fundsNextRound', { count: funds }),
    run({ player }) {
      player.pendingFunds += funds;
    },
  };
}

export function gainFreeRefreshes(count: number): PrepAction {
  return {
    text: text('prep.action.freeRefreshes', { count }),
    run({ player }) {
      player.shop.freeRefreshes += count;
    },
  };
}

export function raiseDeployCapTo(cap: number): PrepAction {
  return {
    text: text('prep.action.deployCap', { cap }),
    run(scope) {
      const { player } = scope;
      if (player.deployCap < cap) player.deployCap = cap;
      else
        toast(
          scope,
          'warn',
          text('match.toast.capReached', {
            source: sourceName(scope),
            cap: player.deployCap,
          }),
        );
    },
  };
}

export const keepFunds: PrepEffect = {
  phase: 'prep',
  keepsFunds: true,
  describe: () => text('prep.keepFunds'),
};

/** A trait: what the operator itself costs. */
export function costs(funds: number): PrepEffect {
  return { phase: 'prep', ownPrice: funds, describe: () => text('prep.price.own', { count: funds }) };
}

/** A trait: the copies that make its elite. */
export function mergesFrom(copies: number): PrepEffect {
  return { phase: 'prep', mergeSize: copies, describe: () => text('prep.mergesFrom', { copies }) };
}

/** Lowers the price of a bond's members, or of every operator outside it. */
export function discount({
  funds,
  bond,
  on,
}: {
  funds: number;
  bond: string;
  on: 'members' | 'others';
}): PrepEffect {
  return {
    phase: 'prep',
    describe: () => text(`prep.price.${on}`, { count: funds, bond: nameOf('bond', bond) }),
    price: (scope, card, price) =>
      isOperator(card) && isMember(scope, card, bond) === (on === 'members') ? price - funds : price,
  };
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

function isMember({ content }: PrepScope, { id }: Pick<Card, 'id'>, bondId: string): boolean {
  return bondsOfOperator(content, id).includes(bondId);
}
