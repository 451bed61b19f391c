// What the expert buys and sells.
import { lookup } from '../../content.ts';
import { handIsFull, piecesIn, wornBy } from '../../match/board/holdings.ts';
import { completesElite, sellRefusal } from '../../match/board/placement.ts';
import type { Intent } from '../../match/intents.ts';
import type { Card, Piece } from '../../match/state.ts';
import { best, fullRoundNow, isShortOfRoom, ownedOperators, type BotView } from '../bot-view.ts';
import { USUAL_PRICE, wantsLevel } from '../levelling.ts';
import { habitsOf } from '../style.ts';
import { leavesAlone } from '../teammates.ts';
import type { Appraiser } from './appraiser.ts';

/** The bench's operators that may be sold, with what each sale would lose, the cheapest first. */
function sparesOf(botView: BotView, appraiser: Appraiser): { piece: Piece; loss: number }[] {
  const { own } = botView;
  return ownedOperators(botView)
    .filter((piece) => !appraiser.judge.lineup.includes(piece) && !sellRefusal(own, piece.uid))
    .map((piece) => ({ piece, loss: appraiser.keepGain(piece) + piece.tier / 10_000 }))
    .sort((a, b) => a.loss - b.loss);
}

export function sellForRoom(botView: BotView, appraiser: Appraiser): Intent | null {
  const inHand = piecesIn([...botView.own.temp, ...botView.own.hand]);
  const spare = sparesOf(botView, appraiser).find(({ piece }) => inHand.includes(piece));
  return spare ? { t: 'g.sell', uid: spare.piece.uid } : null;
}

export function spendAsExpert(botView: BotView, appraiser: Appraiser): Intent | null {
  const { match, own, ruleset, content } = botView;
  const { shop, funds } = own;
  const spares = sparesOf(botView, appraiser);
  const cards = shop.slots.flatMap((card, slot) =>
    card && !card.sold && !leavesAlone(botView, card)
      ? [{ ...card, slot, gain: appraiser.cardGain(card) }]
      : [],
  );
  const rate = appraiser.gainPerFund();
  const { sellPrice } = ruleset.shopRules;
  const junk = spares.filter(({ loss }) => loss < rate * sellPrice);
  const sale: Intent | null = junk[0] ? { t: 'g.sell', uid: junk[0].piece.uid } : null;
  const budget = funds + junk.length * sellPrice;
  const paying = (price: number, intent: Intent): Intent | null => (price <= funds ? intent : sale);
  // The sale returns its items to the hand.
  const armed = junk.find(({ piece }) =>
    wornBy(piece).some(({ id }) => lookup(content.items, id).suits !== 'spare'),
  );
  if (armed) return { t: 'g.sell', uid: armed.piece.uid };

  const fits = (card: Card): boolean =>
    !isShortOfRoom(botView) || (!handIsFull(own) && completesElite(own, card, content));
  const pick = best(
    cards.filter((card) => card.price <= budget && card.gain > 0 && fits(card)),
    ({ gain, price }) => gain / (price + 0.5),
  )?.option;
  const purchase = pick ? paying(pick.price, { t: 'g.buy', slot: pick.slot }) : null;
  const isBargain = ({ gain, price }: (typeof cards)[number], times: number): boolean =>
    gain > times * rate * price;
  const canLevel = shop.level < shop.maxLevel && shop.upgradePrice <= budget;
  const levels =
    canLevel && wantsLevel({ ...botView, own: { ...own, funds: budget } }, appraiser.judge.lineup.length);

  if (pick && isBargain(pick, levels ? 3 : 1)) return purchase;
  if (levels) return paying(shop.upgradePrice, { t: 'g.levelUp' });
  const waits =
    match.round < match.lastRound && cards.some((card) => card.price > budget && isBargain(card, 1.5));
  if (waits) return purchase ?? (shop.frozen ? null : { t: 'g.freeze' });
  if (shop.frozen) return { t: 'g.freeze' };
  const mayRefresh = own.stats.refreshes < habitsOf(botView).refreshesPerRound * fullRoundNow(botView);
  if (mayRefresh && budget >= shop.refreshPrice + USUAL_PRICE)
    return paying(shop.refreshPrice, { t: 'g.refresh' });
  // What is left would be lost at prep end. A last refresh may show a card to freeze.
  if (pick && pick.price <= funds) return purchase;
  return mayRefresh && funds >= shop.refreshPrice && match.round < match.lastRound
    ? { t: 'g.refresh' }
    : null;
}
