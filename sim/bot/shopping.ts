// What to buy, take and sell. Each function gives the next intent of its kind, or null.
import { handIsFull, isOperator, normalCopies, piecesIn } from '../match/board/holdings.ts';
import { prepEffects } from '../match/hooks.ts';
import type { Intent } from '../match/intents.ts';
import { completesElite, sellRefusal } from '../match/board/placement.ts';
import type { Card, Piece } from '../match/state.ts';
import type { CardView } from '../match/views/view-types.ts';
import { itemWorth } from './items.ts';
import { best, isShortOfRoom, recordOf, type Outlook } from './bot-view.ts';
import { gainFrom, isGainTrait, powerOf, type Judge } from './team.ts';
import { usualThreat } from './threat.ts';

/** The round by which a 14-round match wants each shop level from 2. */
const LEVEL_ROUNDS = [3, 5, 7, 10, 12];
const FULL_LENGTH = 14;
/** A card worth fewer points than this for each fund is left for a refresh. */
const WORTH_PER_FUND = 0.9;
const USUAL_PRICE = 3;
/** Bounds a prep, whatever free refreshes the content gives. */
const REFRESHES_PER_ROUND = 8;

export function takeOffer(outlook: Outlook, judge: Judge): Intent | null {
  const { own } = outlook;
  const cards = own.shop.rewardOffer?.slots ?? [];
  // A sale that offers its own operator again could go round for ever.
  const couldRepeat = (card: Card): boolean =>
    own.shop.rewardOffer?.source === 'special' && rewardsSale(outlook, card);
  const pick = best(
    cards.filter((card) => !card.sold && !couldRepeat(card)),
    (card) => cardWorth(outlook, judge, card),
  );
  return pick && !handIsFull(own) ? { t: 'g.reward', idx: cards.indexOf(pick.option) } : null;
}

export function spend(outlook: Outlook, judge: Judge): Intent | null {
  const { match, own } = outlook;
  const { shop, funds } = own;
  const cards = shop.slots.flatMap((card, slot) =>
    card && !card.sold ? [{ ...card, slot, worth: cardWorth(outlook, judge, card) }] : [],
  );
  const fits = (card: Card): boolean =>
    !isShortOfRoom(outlook) || (!handIsFull(own) && completesElite(own, card, outlook.content));
  const affordable = cards.filter((card) => card.price <= funds && fits(card));
  const pick = best(affordable, ({ worth, price }) => worth / (price + 1))?.option;
  const purchase: Intent | null = pick ? { t: 'g.buy', slot: pick.slot } : null;
  const canLevel = shop.level < shop.maxLevel && shop.upgradePrice <= funds;

  const thirdCopy = affordable.find((card) => completesElite(own, card, outlook.content));
  if (thirdCopy) return { t: 'g.buy', slot: thirdCopy.slot };
  if (canLevel && wantsLevel(outlook, judge)) return { t: 'g.levelUp' };
  if (pick && pick.worth > pick.price * WORTH_PER_FUND) return purchase;

  const justOutOfReach = cards.some(
    ({ price, worth }) => price === funds + outlook.ruleset.shopRules.sellPrice && worth > 2 * price,
  );
  const sale = justOutOfReach && !outlook.caretaker ? sellSpare(outlook, judge, 'useless') : null;
  if (sale) return sale;
  const waitsForCopy = cards.some((card) => completesElite(own, card, outlook.content));
  if (waitsForCopy !== shop.frozen) return { t: 'g.freeze' };
  if (waitsForCopy) return null;

  const mayRefresh = own.stats.refreshes < REFRESHES_PER_ROUND * match.round;
  if (mayRefresh && funds >= shop.refreshPrice + USUAL_PRICE) return { t: 'g.refresh' };
  // What is left would be lost at prep end.
  if (canLevel) return { t: 'g.levelUp' };
  return pick && pick.worth > 0 ? purchase : null;
}

/** Sells the least useful operator outside the lineup. With `useless`, neither an elite nor half of a pair. */
export function sellSpare(outlook: Outlook, judge: Judge, which: 'useless' | 'any'): Intent | null {
  const { own } = outlook;
  const spares = [...piecesIn(own.temp), ...piecesIn(own.hand)].filter(
    (piece) =>
      isOperator(piece) &&
      !judge.lineup.some(({ uid }) => uid === piece.uid) &&
      !sellRefusal(own, piece.uid) &&
      (which === 'any' || (!piece.golden && normalCopies(own, piece.id).length === 1)),
  );
  const keepWorth = (piece: Piece): number =>
    gainFrom(outlook, judge, piece) + (piece.golden ? 0 : 6 * normalCopies(own, piece.id).length);
  const spare = best(spares, (piece) => -keepWorth(piece));
  return spare ? { t: 'g.sell', uid: spare.option.uid } : null;
}

function wantsLevel({ match, own }: Outlook, { lineup }: Judge): boolean {
  const { level, upgradePrice } = own.shop;
  const due = (LEVEL_ROUNDS[level - 1] ?? Infinity) * match.lastRound <= match.round * FULL_LENGTH;
  const boardKeepsUp =
    lineup.length + Math.floor((own.funds - upgradePrice) / USUAL_PRICE) >=
    Math.min(match.round + 1, own.deployCap - 1);
  return upgradePrice === 0 || (boardKeepsUp && (due || upgradePrice === 1));
}

function cardWorth(outlook: Outlook, judge: Judge, card: CardView): number {
  return isOperator(card) ? operatorWorth(outlook, judge, card) : itemWorth(outlook, judge, card);
}

function operatorWorth(outlook: Outlook, judge: Judge, { id }: Card): number {
  const { match, own } = outlook;
  const threat = usualThreat(outlook);
  const recruit = { id, golden: false };
  const promotion = powerOf(outlook, { id, golden: true }, threat) - powerOf(outlook, recruit, threat);
  const fielded = judge.lineup.some((piece) => piece.id === id && !piece.golden);
  const copies = normalCopies(own, id).length;
  // A merge also brings a free operator of a higher tier.
  const arrival = arrivalWorth(outlook, id);
  if (completesElite(own, { kind: 'chess', id }, outlook.content))
    return 10 + arrival + (fielded ? promotion : 0);
  const pairWorth = copies === 1 && fielded && match.round < match.lastRound ? 1 + promotion / 3 : 0;
  return Math.max(gainFrom(outlook, judge, recruit), 0) + pairWorth + arrival;
}

/** A trait that adds layers as its holder is gained pays even if the holder is sold again. */
function arrivalWorth(outlook: Outlook, id: string): number {
  const { normal, bonds, tier } = recordOf(outlook, { id });
  const feeds = normal.trait.some((effect) => effect.gainsLayers && isGainTrait(effect));
  const helps = outlook.own.bonds.some(({ bondId, active }) => active && bonds.includes(bondId));
  return feeds && helps ? 1 + 0.7 * tier : 0;
}

function rewardsSale(outlook: Outlook, card: Card): boolean {
  return isOperator(card) && prepEffects(recordOf(outlook, card).normal.trait).some(({ on }) => on?.sold);
}
