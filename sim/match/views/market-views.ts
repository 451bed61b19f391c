import type { MatchState, PlayerContext, PlayerState } from '../state.ts';
import type { MarketOffer, PrivateView } from './view-types.ts';

/** Oldest first. */
export const marketView = ({ phase, players }: MatchState): MarketOffer[] =>
  (phase === 'PREP' ? players : [])
    .flatMap(({ playerId, listings }) => listings.map((listing) => ({ ...listing, sellerId: playerId })))
    .sort((a, b) => a.offerId - b.offerId);

export const takesLeftOf = ({ ruleset, round }: MatchState, { takes = 0 }: PlayerState): number =>
  (ruleset.market?.takeRounds ?? []).filter((earnedIn) => earnedIn <= round).length - takes;

/** An offer that ends untaken can be made again. */
export function tradeView({ match, player }: PlayerContext): Pick<PrivateView, 'trade'> {
  const { market } = match.ruleset;
  if (!market) return {};
  const used = player.listings.length + (player.thisRound.offersTaken ?? 0);
  return {
    trade: {
      offersLeft: Math.max(0, market.offersPerRound - used),
      takesLeft: takesLeftOf(match, player),
      paidFor: { ...player.paidFor },
    },
  };
}
