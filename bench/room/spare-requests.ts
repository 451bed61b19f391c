// What a person does in a prep that the bot does not: they trade, and try an operator out of the line and back.
import type { BotView } from '#sim/bot/index.ts';
import { offerRefusal, takeRefusal, type Intent } from '#sim/match/index.ts';

function trade({ match, own, ruleset, content }: BotView): Intent | undefined {
  const offer = match.market.find((open) => !takeRefusal(own, open));
  if (offer) return { t: 'g.take', offerId: offer.offerId };
  if (!own.trade || own.trade.offersLeft !== ruleset.market?.offersPerRound) return undefined;
  return own.hand
    .flatMap((piece) => (piece ? [{ t: 'g.offer', uid: piece.uid, price: 0 } as const] : []))
    .findLast((intent) => !offerRefusal(own, intent, match.market, ruleset, content));
}

function bench({ own }: BotView): Intent | undefined {
  const piece = own.board.findLast(({ kind }) => kind === 'chess');
  const idx = own.hand.indexOf(null);
  return piece && idx >= 0 ? { t: 'g.move', uid: piece.uid, to: { area: 'hand', idx } } : undefined;
}

/** For a player who could get ready, and has `spare` more requests to send first. */
export function spareRequest(view: BotView, spare: number): Intent {
  // Each of the first two may take another request to put the line right.
  return (spare > 1 ? (trade(view) ?? bench(view)) : undefined) ?? { t: 'g.freeze' };
}
