// What items and arts do to the operator that they are given to.
import { isCustom, lookup, type Tier } from '../../content.ts';
import { acquire, acquireUpgraded, discard, promote } from '../../match/gains.ts';
import { wornBy } from '../../match/holdings.ts';
import { cardName, toast } from '../../match/notices.ts';
import { completesElite } from '../../match/placement.ts';
import type { Card } from '../../match/state.ts';
import { inStock, itemCard, operatorCard } from '../../match/stock.ts';
import { text } from '../../text.ts';
import { grant, grantOperator, offerOperators, sourceName } from './grants.ts';
import type { PrepAction, PrepEffect, PrepScope } from './prep-effect.ts';

const TOP_TIER = 6;

/** The wording of the `wildcard` flag, which `bondsWith` reads. */
export const joinsOtherItemsBond: PrepEffect = {
  phase: 'prep',
  describe: () => text('prep.carrier.wildcard'),
};

const grantKin = grantOperator({ sharingBond: true });

export const completeOrMatch: PrepAction = {
  text: text('prep.carrier.completeOrMatch', { otherwise: grantKin.text }),
  run(scope) {
    const card = scope.holder && operatorCard(scope.holder);
    const completes = card && completesElite(scope.player, card, scope.content) && inStock(scope, card);
    (completes ? grant(this.text, 1, 'chess', () => card) : grantKin).run(scope);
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

export const exchangeUpwards: PrepAction = {
  text: text('prep.carrier.exchange'),
  run(scope) {
    if (!scope.holder) return;
    const tier = Math.min(TOP_TIER, scope.holder.tier + 1) as Tier;
    discard(scope, scope.holder);
    grantOperator({ tiers: [tier, tier] }).run(scope);
  },
};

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

/** For an art. */
export const copyTarget: PrepAction = {
  text: text('prep.carrier.copy'),
  run(scope) {
    const { holder } = scope;
    if (!holder) return;
    const copies = [
      { card: operatorCard(holder), golden: holder.golden },
      ...wornBy(holder).map((item) => ({ card: itemCard(item), golden: item.golden })),
    ];
    for (const { card, golden } of copies) gainCopy(scope, card, golden);
  },
};

function gainCopy(scope: PrepScope, card: Card, golden: boolean): void {
  const params = { source: sourceName(scope), piece: cardName(card) };
  if (!inStock(scope, card)) toast(scope, 'warn', text('match.toast.noCopy', params));
  else if ((golden ? acquireUpgraded : acquire)(scope, card))
    toast(scope, 'info', text('match.toast.granted', params));
}
