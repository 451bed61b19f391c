// What to buy, take and sell. Each function gives the next intent of its kind, or null.
import { handIsFull, isOperator, normalCopies, piecesIn } from '../match/board/holdings.ts';
import { prepEffects } from '../match/hooks.ts';
import type { Intent } from '../match/intents.ts';
import { completesElite, sellRefusal } from '../match/board/placement.ts';
import type { Card, Piece } from '../match/state.ts';
import type { CardView } from '../match/views/view-types.ts';
import { itemWorth } from './items.ts';
import { USUAL_PRICE, wantsLevel } from './levelling.ts';
import { habitsOf } from './style.ts';
import { best, fullRoundNow, isOnOffer, isShortOfRoom, recordOf, type BotView } from './bot-view.ts';
import { gainFrom, isGainTrait, powerOf, type Judge } from './team.ts';
import { leavesAlone } from './teammates.ts';
import { usualThreat } from './threat.ts';

/** A card worth fewer points than this for each fund is left for a refresh. */
export const WORTH_PER_FUND = 2;

export function takeOffer(botView: BotView, worthOf: (card: CardView) => number): Intent | null {
  const { own } = botView;
  const cards = own.shop.rewardOffer?.slots ?? [];
  // A sale that offers its own operator again could go round for ever.
  const couldRepeat = (card: Card): boolean =>
    own.shop.rewardOffer?.source === 'special' && rewardsSale(botView, card);
  const pick = best(
    cards.filter((card) => !card.sold && !couldRepeat(card)),
    worthOf,
  );
  return pick && !handIsFull(own) ? { t: 'g.reward', idx: cards.indexOf(pick.option) } : null;
}

export function spend(botView: BotView, judge: Judge): Intent | null {
  const { own } = botView;
  const { shop, funds } = own;
  const { freezes, looksAhead, refreshesPerRound } = habitsOf(botView);
  const cards = shop.slots.flatMap((card, slot) =>
    card && !card.sold && !leavesAlone(botView, card)
      ? [{ ...card, slot, worth: cardWorth(botView, judge, card) }]
      : [],
  );
  const fits = (card: Card): boolean =>
    !isShortOfRoom(botView) || (!handIsFull(own) && completesElite(own, card, botView.content));
  const affordable = cards.filter((card) => card.price <= funds && fits(card));
  const pick = best(affordable, ({ worth, price }) => worth / (price + 1))?.option;
  const purchase: Intent | null = pick ? { t: 'g.buy', slot: pick.slot } : null;
  const canLevel = shop.level < shop.maxLevel && shop.upgradePrice <= funds;

  const thirdCopy = affordable.find((card) => completesElite(own, card, botView.content));
  if (thirdCopy) return { t: 'g.buy', slot: thirdCopy.slot };
  if (canLevel && wantsLevel(botView, judge.lineup.length)) return { t: 'g.levelUp' };
  if (pick && pick.worth > pick.price * WORTH_PER_FUND) return purchase;

  const justOutOfReach = cards.some(
    ({ price, worth }) => price === funds + botView.ruleset.shopRules.sellPrice && worth > 2 * price,
  );
  const oneMoreLook =
    looksAhead && funds + botView.ruleset.shopRules.sellPrice === shop.refreshPrice + USUAL_PRICE;
  const sale =
    (justOutOfReach || oneMoreLook) && !botView.caretaker ? sellSpare(botView, judge, 'useless') : null;
  if (sale) return sale;
  const waitsForCopy = freezes && cards.some((card) => completesElite(own, card, botView.content));
  if (waitsForCopy !== shop.frozen) return { t: 'g.freeze' };
  if (waitsForCopy) return null;

  const mayRefresh = own.stats.refreshes < refreshesPerRound * fullRoundNow(botView);
  if (mayRefresh && funds >= shop.refreshPrice + USUAL_PRICE) return { t: 'g.refresh' };
  // What is left would be lost at prep end.
  if (canLevel && botView.plan !== 'reroll') return { t: 'g.levelUp' };
  return pick && pick.worth > 0 ? purchase : null;
}

/** Sells the least useful operator outside the lineup. With `useless`, neither an elite nor half of a pair. */
export function sellSpare(botView: BotView, judge: Judge, which: 'useless' | 'any'): Intent | null {
  const { own } = botView;
  const spares = [...piecesIn(own.temp), ...piecesIn(own.hand)].filter(
    (piece) =>
      isOperator(piece) &&
      !isOnOffer(botView, piece) &&
      !judge.lineup.some(({ uid }) => uid === piece.uid) &&
      !sellRefusal(own, piece.uid) &&
      (which === 'any' || (!piece.golden && normalCopies(own, piece.id).length === 1)),
  );
  const keepWorth = (piece: Piece): number =>
    gainFrom(botView, judge, piece) + (piece.golden ? 0 : 6 * normalCopies(own, piece.id).length);
  const spare = best(spares, (piece) => -keepWorth(piece));
  return spare ? { t: 'g.sell', uid: spare.option.uid } : null;
}

export function cardWorth(botView: BotView, judge: Judge, card: Card): number {
  return isOperator(card) ? operatorWorth(botView, judge, card) : itemWorth(botView, judge, card);
}

function operatorWorth(botView: BotView, judge: Judge, { id }: Card): number {
  const { match, own } = botView;
  const threat = usualThreat(botView);
  const recruit = { id, golden: false };
  const promotion = powerOf(botView, { id, golden: true }, threat) - powerOf(botView, recruit, threat);
  const fielded = judge.lineup.some((piece) => piece.id === id && !piece.golden);
  const copies = normalCopies(own, id).length;
  // A merge also brings a free operator of a higher tier.
  const arrival = arrivalWorth(botView, id);
  if (completesElite(own, { kind: 'chess', id }, botView.content))
    return 10 + arrival + (fielded ? promotion : 0);
  const pairWorth = copies === 1 && fielded && match.round < match.lastRound ? 1 + promotion / 3 : 0;
  return Math.max(gainFrom(botView, judge, recruit), 0) + pairWorth + arrival;
}

/** A trait that adds layers as its holder is gained pays even if the holder is sold again. */
function arrivalWorth(botView: BotView, id: string): number {
  const { normal, bonds, tier } = recordOf(botView, { id });
  const feeds = normal.trait.some((effect) => effect.gainsLayers && isGainTrait(effect));
  const helps = botView.own.bonds.some(({ bondId, active }) => active && bonds.includes(bondId));
  return feeds && helps ? 1 + 0.7 * tier : 0;
}

function rewardsSale(botView: BotView, card: Card): boolean {
  return isOperator(card) && prepEffects(recordOf(botView, card).normal.trait).some(({ on }) => on?.sold);
}
