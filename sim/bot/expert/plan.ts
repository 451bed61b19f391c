// The core bond that the expert builds, and the strategy that it picks for the setup.
import { isInShop, type BondDef, type OperatorDef } from '../../content.ts';
import type { Intent } from '../../match/intents.ts';
import { rollOf } from '../../match/random.ts';
import { contestedBonds } from '../bond-worth.ts';
import { best, layersOf, ownedMembers, strategiesOnOffer, total, type BotView } from '../bot-view.ts';
import { forcedBond } from '../style.ts';
import { claimedBonds } from '../teammates.ts';

/** In the points of `planBond`, where a member that it owns has 1. */
const PLAN_POINTS = { memberOnSale: 0.3, layer: 0.08, strategy: 1.5, contested: -1.5 };
/** In shares of the team's strength. */
const STRATEGY_WORTH = { lp: 0.008, fund: 0.008, layer: 0.002, ownBond: 0.12, whim: 0.4 };

export function operatorsOnSale({ match, content }: BotView): OperatorDef[] {
  return [...content.operators.values()].filter(
    (each) => isInShop(each) && !match.bannedChess.includes(each.id),
  );
}

/** It needs no memory to stay committed: each member and layer that it adds strengthens the choice. */
export function planBond(botView: BotView): string | null {
  const { own, content, ruleset } = botView;
  const forced = forcedBond(botView);
  if (forced) return forced;
  const onSale = new Map<string, number>();
  for (const { bonds } of operatorsOnSale(botView))
    for (const id of bonds) onSale.set(id, (onSale.get(id) ?? 0) + 1);
  const owned = ownedMembers(botView);
  const contested = contestedBonds(botView);
  const pointsOf = ({ id }: BondDef): number =>
    (owned.get(id) ?? 0) +
    PLAN_POINTS.memberOnSale * (onSale.get(id) ?? 0) +
    PLAN_POINTS.layer * layersOf(botView, id) +
    (content.strategies.get(own.bandId ?? '')?.bond === id ? PLAN_POINTS.strategy : 0) +
    (contested.includes(id) ? PLAN_POINTS.contested : 0);
  const claimed = claimedBonds(botView);
  const cores = [...content.bonds.values()].filter(
    ({ id, kind }) => kind === 'core' && !ruleset.offBonds.includes(id) && !claimed.includes(id),
  );
  return best(cores, pointsOf)?.option.id ?? null;
}

export function pickExpertStrategy(botView: BotView): Intent | null {
  const { match, own, content, ratings } = botView;
  const taken = Object.values(match.draft?.picks ?? {});
  const forced = forcedBond(botView);
  const fits = (bond: string): boolean =>
    forced
      ? bond === forced
      : !match.disabledBonds.includes(bond) && !taken.some((id) => content.strategies.get(id)?.bond === bond);
  const setup = [own.seat, match.bossId, ...match.factions, ...match.disabledBonds].join();
  const pick = best(strategiesOnOffer(botView), ({ id, lp, bond }) => {
    if (bond && !fits(bond)) return 0;
    const { gain = 0, funds = 0, layers = {} } = ratings?.strategies[id] ?? {};
    return (
      gain +
      STRATEGY_WORTH.lp * lp +
      STRATEGY_WORTH.fund * funds +
      STRATEGY_WORTH.layer * total(Object.values(layers), Number) +
      (bond ? STRATEGY_WORTH.ownBond : 0) +
      // Ratings are rough, so among the good ones it varies its choice.
      STRATEGY_WORTH.whim * rollOf(setup + id)
    );
  });
  return pick ? { t: 'g.band', bandId: pick.option.id } : null;
}
