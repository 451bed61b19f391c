// Who wants what, as the market's badges, cards and lists say it.
import { content } from '#data/index.ts';
import type { MarketOffer, MatchView, PrivateView, PublicPlayer } from '#sim/match/index.ts';
import { completesMerge } from '../prep-rules.ts';

/** The teammates who have declared this bond, or wish for this operator. */
export const othersWanting = (
  { players }: Pick<MatchView, 'players'>,
  viewerId: string | null,
  part: 'bonds' | 'wishes',
  id: string,
): PublicPlayer[] =>
  players.filter(({ playerId, declared }) => playerId !== viewerId && declared[part].includes(id));

/** Why a teammate's offer deserves a look, if it does. */
export function appealOf(
  own: PrivateView,
  wishes: readonly string[],
  offer: MarketOffer,
): 'makesElite' | 'merges' | 'wished' | null {
  if (offer.sellerId === own.playerId) return null;
  if (!offer.golden && completesMerge(own, offer, content))
    return offer.kind === 'chess' ? 'makesElite' : 'merges';
  return offer.kind === 'chess' && wishes.includes(offer.id) ? 'wished' : null;
}
