// The bot's decisions. It sees only a player's views, and needs no memory between them.
import { mayPick } from '../match/drafts/turns.ts';
import { isItem, isOperator, isSummon, piecesIn, tempIsEmpty } from '../match/board/holdings.ts';
import type { Intent } from '../match/intents.ts';
import { draw, rollOf } from '../match/random.ts';
import type { Deployed } from '../match/state.ts';
import { leadingBond } from './bond-worth.ts';
import { answerChoice, pickCard, takeAnyChallenge, useArt } from './cards.ts';
import { Appraiser } from './expert/appraiser.ts';
import { equipAsExpert } from './expert/items.ts';
import { expertJudge } from './expert/judge.ts';
import { pickExpertStrategy } from './expert/plan.ts';
import { sellForRoom, spendAsExpert } from './expert/shopping.ts';
import { equipItem } from './items.ts';
import { nextMove, planLayout } from './layout.ts';
import { isShortOfRoom, strategiesOnOffer, type BotView } from './bot-view.ts';
import { cardWorth, sellSpare, spend, takeOffer, WORTH_PER_FUND } from './shopping.ts';
import { forcedBond } from './style.ts';
import { judgeAgainst } from './team.ts';
import { usualThreat } from './threat.ts';
import { buyWished, declarePlan, neededIn, offerWished, takeFromMarket, type Valuer } from './trading.ts';

/** Spares a run of intents the planning of one layout again for each of its moves. */
export interface Turn {
  layout?: Deployed[];
}

/**
 * The seat's next intent, or null while it has nothing to do. Asked again after each, it reaches Ready.
 * A caretaker stops short of Ready if only a sale would empty temp.
 */
export function nextIntent(botView: BotView, turn: Turn = {}): Intent | null {
  const { match, own } = botView;
  const vote = match.rerollVote;
  if (vote) {
    const asked = vote.voters.includes(own.playerId) && !vote.agreed.includes(own.playerId);
    return asked ? { t: 'g.rerollVote', voteId: vote.id, agree: true } : null;
  }
  if (!own.alive) return null;
  if (own.ready) return match.phase === 'PREP' && neededIn(botView) ? { t: 'g.ready', ready: false } : null;
  switch (match.phase) {
    case 'INFO_CHECK':
      return { t: 'g.infoReady', setupRevision: match.setupRevision };
    case 'BAND_DRAFT':
      return match.draft && mayPick(match.draft, own.playerId)
        ? (botView.level === 'expert' ? pickExpertStrategy : pickStrategy)(botView)
        : null;
    case 'SP_DRAFT':
      return match.sp && mayPick(match.sp, own.playerId) ? pickCard(botView, match.sp) : null;
    case 'PREP':
      return prepare(botView, turn);
    default:
      return null;
  }
}

function pickStrategy(botView: BotView): Intent | null {
  const { match, own } = botView;
  // The setup is the only thing in sight that differs from match to match.
  const roll = (): number =>
    rollOf([own.seat, match.bossId, ...match.factions, ...match.disabledBonds].join());
  const free = strategiesOnOffer(botView);
  const strategy = draw(roll, free, ({ lp, bond }) => (bond && match.disabledBonds.includes(bond) ? 1 : lp));
  return strategy ? { t: 'g.band', bandId: strategy.id } : null;
}

function shopAsRegular(botView: BotView): Intent | null {
  const judge = judgeAgainst(botView, usualThreat(botView));
  const valuer: Valuer = {
    bondId: forcedBond(botView) ?? leadingBond(botView),
    lineup: judge.lineup,
    worthOf: (card) => cardWorth(botView, judge, card) / WORTH_PER_FUND,
  };
  return (
    answerChoice(botView, judge) ??
    offerWished(botView, valuer) ??
    equipItem(botView, judge) ??
    makeRoom(botView, () => sellSpare(botView, judge, 'any')) ??
    takeOffer(botView, (card) => cardWorth(botView, judge, card)) ??
    spendInTeam(botView, valuer, () => spend(botView, judge))
  );
}

function shopAsExpert(botView: BotView): Intent | null {
  const judge = expertJudge(botView, 'match');
  const appraiser = new Appraiser(botView, judge);
  const valuer: Valuer = {
    bondId: judge.bondId,
    lineup: judge.lineup,
    worthOf: (card) => appraiser.cardGain(card) / Math.max(appraiser.gainPerFund(), Number.EPSILON),
  };
  return (
    answerChoice(botView, judge) ??
    offerWished(botView, valuer) ??
    equipAsExpert(botView, judge) ??
    makeRoom(botView, () => sellForRoom(botView, appraiser)) ??
    takeOffer(botView, (card) => appraiser.cardGain(card)) ??
    spendInTeam(botView, valuer, () => spendAsExpert(botView, appraiser))
  );
}

function spendInTeam(botView: BotView, valuer: Valuer, spendOnSelf: () => Intent | null): Intent | null {
  const trade = takeFromMarket(botView, valuer);
  if (trade) return trade;
  const next = spendOnSelf();
  return buyWished(botView, next) ?? next ?? declarePlan(botView, valuer);
}

function prepare(botView: BotView, turn: Turn): Intent | null {
  const move = turn.layout && nextMove(botView, turn.layout);
  if (move) return move;
  delete turn.layout;
  return (
    (botView.level === 'expert' ? shopAsExpert : shopAsRegular)(botView) ??
    useArt(botView) ??
    takeAnyChallenge(botView) ??
    nextMove(botView, (turn.layout = planLayout(botView))) ??
    (botView.caretaker && !tempIsEmpty(botView.own) ? null : { t: 'g.ready', ready: true })
  );
}

/** A full hand stops every purchase, and anything in temp stops Ready. */
function makeRoom(botView: BotView, sale: () => Intent | null): Intent | null {
  const { own } = botView;
  if (!isShortOfRoom(botView)) return null;
  const held = [...piecesIn(own.temp), ...piecesIn(own.hand)];
  const mayPlace = own.deployCount < own.deployCap || held.some(isSummon);
  const move = mayPlace ? nextMove(botView, planLayout(botView)) : null;
  if (botView.caretaker) return move;
  const item = held.find(isItem);
  const tidying = move ?? sale() ?? (item ? { t: 'g.destroy', uid: item.uid } : null);
  if (tidying || tempIsEmpty(own)) return tidying;
  const [last] = held.filter(isOperator).toSorted((a, b) => (a.items?.length ?? 0) - (b.items?.length ?? 0));
  return last ? { t: 'g.sell', uid: last.uid } : null;
}
