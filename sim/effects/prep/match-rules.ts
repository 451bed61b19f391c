// Effects that set a field of `PrepEffect`, which the match itself then obeys.
import type { Card } from '../../match/state.ts';
import { nameOf, text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { ownLayers } from './counters.ts';
import type { Couriers, PrepEffect } from './prep-effect.ts';

export const keepFunds: PrepEffect = {
  phase: 'prep',
  keepsFunds: true,
  describe: () => text('prep.keepFunds'),
};

export function setsIncome(incomes: readonly number[]): PrepEffect {
  const amounts = incomes.map((number) => text('prep.number', { number }));
  return {
    phase: 'prep',
    incomes,
    describe: () => text('prep.incomes', { rounds: incomes.length, amounts }),
  };
}

/** A trait: what the operator itself costs. */
export function costs(funds: number): PrepEffect {
  return { phase: 'prep', ownPrice: funds, describe: () => text('prep.price.own', { count: funds }) };
}

/** A trait: the copies that make its elite. */
export function mergesFrom(copies: number): PrepEffect {
  return { phase: 'prep', mergeSize: copies, describe: () => text('prep.mergesFrom', { copies }) };
}

/** For `lasts`. */
export function upgradesNextBuy(kind: Card['kind']): PrepEffect {
  return { phase: 'prep', upgradesBuy: kind, describe: () => text(`prep.upgradesBuy.${kind}`) };
}

/** For a bond. */
export function repeatsGainTraits({ thriceFrom }: { thriceFrom: number }): PrepEffect {
  return {
    phase: 'prep',
    describe: () => text('prep.repeatsGainTraits', { layers: thriceFrom }),
    gainTraitRuns: (scope) => (ownLayers(scope) >= thriceFrom ? 3 : 2),
  };
}

export function forTheTeam(key: string, effect: BattleEffect): PrepEffect {
  return {
    phase: 'prep',
    lasting: { key, effect },
    forTeam: true,
    describe: (reading) => text('prep.team.shared', { effect: effect.describe(reading) }),
  };
}

export function sendsCouriers(couriers: Couriers): PrepEffect {
  const { from, most, pay, enemies } = couriers;
  return {
    phase: 'prep',
    couriers,
    describe: () =>
      text('prep.team.couriers', {
        from,
        most,
        count: pay,
        enemies: enemies.map((id) => nameOf('enemy', id)),
      }),
  };
}
