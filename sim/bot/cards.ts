// Contingency cards, personal choices, arts and challenges.
import type { GoalSpec } from '../battle/spec.ts';
import { clamp } from '../battle/units/stats.ts';
import { lookup } from '../content.ts';
import { GOAL } from '../grid.ts';
import { artRefusal } from '../match/board/arts.ts';
import type { BountyChoice, ChoiceCard, ContingencyView } from '../match/drafts/choice-types.ts';
import { fielded, piecesIn } from '../match/board/holdings.ts';
import type { Intent } from '../match/intents.ts';
import { isArt } from '../match/board/placement.ts';
import { roundOf } from '../ruleset/index.ts';
import { itemWorth } from './items.ts';
import { best, fullRoundNow, recordOf, total, type BotView } from './bot-view.ts';
import { habitsOf } from './style.ts';
import { damageOf, judgeAgainst, type Judge } from './team.ts';
import { usualThreat } from './threat.ts';

/** How long a team can spend on one more enemy of a wave. */
const SPARE_SECONDS = 20;
/** Skills and bonds add this share to the damage of plain attacks with each round. */
const GROWTH_PER_ROUND = 0.15;
/** With this much LP or less, no drill is worth its risk. */
const CAUTIOUS_LP = 10;

export function pickCard(botView: BotView, { cards, picks, offers }: ContingencyView): Intent | null {
  const judge = judgeAgainst(botView, usualThreat(botView));
  const taken = Object.values(picks);
  const own = offers?.[botView.own.playerId]?.flatMap((idx) => cards[idx] ?? []);
  const open = (own ?? cards.filter((_, idx) => !taken.includes(idx))).filter(
    (card) => !(card.kind === 'item' && card.soldOut),
  );
  const pick = best(open, (card) => cardWorth(botView, judge, card));
  return pick ? { t: 'g.choice', idx: (own ?? cards).indexOf(pick.option) } : null;
}

export function answerChoice(botView: BotView, judge: Judge): Intent | null {
  const choice = botView.own.personalChoice;
  const pick = choice && best(choice.cards, (card) => bountyWorth(botView, judge, card));
  return pick ? { t: 'g.choice', idx: choice.cards.indexOf(pick.option), choiceId: choice.id } : null;
}

/** On its best operator, if the art needs one. */
export function useArt({ match, own, content, caretaker }: BotView): Intent | null {
  if (caretaker) return null;
  const takesRisks = own.lp > CAUTIOUS_LP && match.round < match.lastRound;
  const { row, col } = best(fielded(own), ({ tier, golden }) => tier + (golden ? 3 : 0))?.option ?? GOAL;
  const use = piecesIn([...own.temp, ...own.hand])
    .filter(
      (piece) => isArt(content, piece) && (takesRisks || !lookup(content.items, piece.id).art?.opensChoice),
    )
    .map(({ uid }) => ({ itemUid: uid, row, col }))
    .find((candidate) => !artRefusal(own, candidate, content));
  return use ? { t: 'g.art', ...use } : null;
}

/** The offers come in a random order. */
export function takeAnyChallenge(botView: BotView): Intent | null {
  const { offers: [offer] = [], taken } = botView.own.challenges ?? {};
  return offer && !taken && habitsOf(botView).challenges === 'random'
    ? { t: 'g.challenge', id: offer.goal.id }
    : null;
}

/** A caretaker stakes nothing of the player's. */
export const goalsToJudge = (botView: BotView): GoalSpec[] =>
  habitsOf(botView).challenges === 'judged' && !botView.caretaker
    ? (botView.own.challenges?.offers.map(({ goal }) => goal) ?? [])
    : [];

function cardWorth(botView: BotView, judge: Judge, card: ChoiceCard): number {
  if (card.kind === 'bounty') return bountyWorth(botView, judge, card);
  if (card.kind === 'item') return itemWorth(botView, judge, card) + card.tier / 10;
  const { match, own, content } = botView;
  const { lateWeight, bonds, terrain } = lookup(content.tactics, card.id);
  if (terrain) return 0;
  const reached = card.team ? match.players.filter(({ alive }) => alive).length : 1;
  const useful = !bonds || own.bonds.some(({ bondId, active }) => active && bonds.includes(bondId));
  // The cards that help most are the ones that the last contingency favours.
  return (1 + lateWeight + reached) * (useful ? 1 : 0.3);
}

/** A leak costs more the less LP is left. */
function bountyWorth(botView: BotView, judge: Judge, card: BountyChoice): number {
  const leaks = card.count * leakChance(botView, judge, card.enemyKey);
  return card.battles * (card.pay - leaks * (2 + 20 / Math.max(1, botView.own.lp)));
}

function leakChance(botView: BotView, { lineup }: Judge, enemyKey: string): number {
  const { match, content } = botView;
  const { stats, motion } = lookup(content.enemies, enemyKey);
  const threat = { def: stats.def, res: stats.res, air: motion === 'walk' ? 0 : 1 };
  const dps = total(lineup, (piece) => damageOf(recordOf(botView, piece), piece.golden, threat));
  const damage = Math.max(1, dps * SPARE_SECONDS * (1 + GROWTH_PER_ROUND * fullRoundNow(botView)));
  const hp = stats.hp * roundOf(botView.ruleset, match.round).enemies.hp;
  return clamp(hp / damage - 0.5, 0, 1);
}
