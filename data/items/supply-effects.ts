// The effects that only one supply has.
import { isCustom, lookup, type Tier } from '#sim/content.ts';
import {
  describeOperators,
  drawMatching,
  gainFunds,
  grant,
  grantOperator,
  holdersCounter,
  offer,
  offerOperators,
  prepAction,
  prepTrigger,
  report,
  rollOf,
  type Keyed,
  type OneOrMore,
  type OperatorFilter,
  type PrepAction,
  type PrepEffect,
  type PrepScope,
} from '#sim/effects/prep/index.ts';
import { discard, promote } from '#sim/match/shop/gains.ts';
import { wornBy } from '#sim/match/board/holdings.ts';
import { completesElite } from '#sim/match/board/placement.ts';
import { inStock, operatorCard } from '#sim/match/shop/stock.ts';
import { text } from '#sim/text.ts';

export function gainRandomFunds(least: number, most: number): PrepAction {
  return prepAction(text('prep.action.randomFunds', { least, most }), (scope) => {
    const count = least + Math.floor(rollOf(scope)() * (most - least + 1));
    gainFunds(count).run(scope);
    report(scope, 'info', 'match.toast.funds', { count });
  });
}

export function raiseDeployCapTo(cap: number): PrepAction {
  return prepAction(text('prep.action.deployCap', { cap }), (scope) => {
    const { player } = scope;
    if (player.deployCap < cap) player.deployCap = cap;
    else report(scope, 'warn', 'match.toast.capReached', { cap: player.deployCap });
  });
}

export function offerMatchingOperators({
  choices,
  ...filter
}: OperatorFilter & { choices: number }): PrepAction {
  return {
    text: text('prep.action.offerOperators', { operators: describeOperators(filter, choices) }),
    run: (scope) => offer(scope, 'chess', drawMatching(scope, rollOf(scope), choices, filter, 'choice')),
  };
}

/** Each item counts the sales that it has seen, whoever wore it. */
export function everyOperatorsSold(
  { key, count }: Keyed & { count: number },
  actions: OneOrMore,
): PrepEffect {
  return prepTrigger('operatorSold', text('prep.when.operatorsSold', { count }), actions, (scope) => {
    const { counters } = scope.player;
    const name = holdersCounter(scope, key);
    const sales = (counters[name] ?? 0) + 1;
    counters[name] = sales % count;
    return sales >= count;
  });
}

const grantBondmate = grantOperator({ sharingBond: true });

export const grantCopyOrBondmate: PrepAction = {
  text: text('prep.carrier.completeOrMatch', { otherwise: grantBondmate.text }),
  run(scope) {
    const card = scope.holder && operatorCard(scope.holder);
    const completes = card && completesElite(scope.player, card, scope.content) && inStock(scope, card);
    (completes ? grant(this.text, 1, 'chess', () => card) : grantBondmate).run(scope);
  },
};

export function promotesCarrier(when: 'roundStart' | 'equipped'): PrepEffect {
  return {
    phase: 'prep',
    describe: () => text(`prep.carrier.promotes.${when}`),
    refuses: ({ golden }) => golden,
    on: {
      [when](scope: PrepScope) {
        const { holder, source } = scope;
        if (!holder || holder.golden) return;
        const worn = wornBy(holder);
        const spent = worn.find(({ id, golden }) => id === source.id && golden === (when === 'equipped'));
        holder.items = worn.filter((item) => item !== spent);
        promote(scope, holder);
      },
    },
  };
}

const TOP_TIER = 6;

export const exchangeForHigherTier = prepAction(text('prep.carrier.exchange'), (scope) => {
  if (!scope.holder) return;
  const tier = Math.min(TOP_TIER, scope.holder.tier + 1) as Tier;
  discard(scope, scope.holder);
  grantOperator({ tiers: [tier, tier] }).run(scope);
});

export function transferCarrier({ choices }: { choices: number }): PrepEffect {
  return {
    phase: 'prep',
    describe: () => text('prep.carrier.transfer', { choices }),
    refuses: ({ id }, content) => isCustom(lookup(content.operators, id)),
    on: {
      equipped(scope) {
        const { holder, player, content } = scope;
        if (!holder) return;
        discard(scope, holder);
        player.parcels.push({ id: holder.id, golden: holder.golden });
        offerOperators({ choices, tier: lookup(content.operators, holder.id).tier }).run(scope);
      },
    },
  };
}
