import type { ItemDef } from '#sim/content.ts';
import {
  onUse,
  prepAction,
  report,
  rollOf,
  type PrepAction,
  type PrepScope,
} from '#sim/effects/prep/index.ts';
import { drawRange } from '#sim/grid.ts';
import { bountiesOfKind } from '#sim/match/drafts/dealing.ts';
import { acquire, acquireUpgraded } from '#sim/match/shop/gains.ts';
import { wornBy } from '#sim/match/board/holdings.ts';
import { cardName } from '#sim/match/notices.ts';
import { drawSeveral } from '#sim/match/random.ts';
import type { Card } from '#sim/match/state.ts';
import { inStock, itemCard, operatorCard } from '#sim/match/shop/stock.ts';
import { text } from '#sim/text.ts';

function gainCopy(scope: PrepScope, card: Card, golden: boolean): void {
  const params = { piece: cardName(card) };
  if (!inStock(scope, card)) report(scope, 'warn', 'match.toast.noCopy', params);
  else if ((golden ? acquireUpgraded : acquire)(scope, card))
    report(scope, 'info', 'match.toast.granted', params);
}

/** For an art. */
const copyTarget = prepAction(text('prep.carrier.copy'), (scope) => {
  const { holder } = scope;
  if (!holder) return;
  const copies = [
    { card: operatorCard(holder), golden: holder.golden },
    ...wornBy(holder).map((item) => ({ card: itemCard(item), golden: item.golden })),
  ];
  for (const { card, golden } of copies) gainCopy(scope, card, golden);
});

/** For an art that `opensChoice`. */
export function offerDrills({ choices }: { choices: number }): PrepAction {
  return prepAction(text('prep.action.offerDrills', { choices }), (scope) => {
    const { match, player, source } = scope;
    const bountyIds = drawSeveral(rollOf(scope), bountiesOfKind(scope, 'drill'), choices).map(({ id }) => id);
    // Without the match's number, so that a practice match takes the log of the one that it came from.
    const id = `${match.round}.${player.thisRound.artsUsed}`;
    if (bountyIds.length > 0) player.choice = { id, sourceItemId: source.id, bountyIds };
  });
}

function art(id: string, rules: NonNullable<ItemDef['art']>, effects: ItemDef['normal']): ItemDef {
  return { id, tier: 6, price: 2, offShop: true, art: rules, normal: effects, merged: null };
}

export const arts: ItemDef[] = [
  art('mirage', { range: drawRange('O#'), needsOperator: true }, [onUse(copyTarget)]),
  art('gauntlet', { range: drawRange('O'), opensChoice: true }, [onUse(offerDrills({ choices: 3 }))]),
];
