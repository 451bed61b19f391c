// The bot's decisions. It keeps no memory and sees only a player's views, so the same views always give the same intent.
import { isItem, isOperator, isSummon, piecesIn, tempIsEmpty } from '../match/board/holdings.ts';
import type { Intent } from '../match/intents.ts';
import { draw, rollOf } from '../match/random.ts';
import { answerChoice, pickCard, useArt } from './cards.ts';
import { equipItem } from './items.ts';
import { nextMove, planLayout } from './layout.ts';
import { isShortOfRoom, type BotView } from './bot-view.ts';
import { sellSpare, spend, takeOffer } from './shopping.ts';
import { judgeAgainst, type Judge } from './team.ts';
import { usualThreat } from './threat.ts';

/**
 * The seat's next intent, or null while it has nothing to do. Asked again after each, it reaches Ready.
 * A caretaker stops short of Ready if only a sale would empty temp.
 */
export function nextIntent(botView: BotView): Intent | null {
  const { match, own } = botView;
  const vote = match.rerollVote;
  if (vote) {
    const asked = vote.voters.includes(own.playerId) && !vote.agreed.includes(own.playerId);
    return asked ? { t: 'g.rerollVote', voteId: vote.id, agree: true } : null;
  }
  if (!own.alive || own.ready) return null;
  switch (match.phase) {
    case 'INFO_CHECK':
      return { t: 'g.infoReady', setupRevision: match.setupRevision };
    case 'BAND_DRAFT':
      return match.draft?.turn === own.playerId ? pickStrategy(botView) : null;
    case 'SP_DRAFT':
      return match.sp?.turn === own.playerId ? pickCard(botView, match.sp) : null;
    case 'PREP':
      return prepare(botView);
    default:
      return null;
  }
}

function pickStrategy({ match, own, content }: BotView): Intent | null {
  const taken = Object.values(match.draft?.picks ?? {});
  // The setup is the only thing in sight that differs from match to match.
  const roll = (): number =>
    rollOf([own.seat, match.bossId, ...match.factions, ...match.disabledBonds].join());
  const free = [...content.strategies.values()].filter(({ id }) => !taken.includes(id));
  const strategy = draw(roll, free, ({ lp, bond }) => (bond && match.disabledBonds.includes(bond) ? 1 : lp));
  return strategy ? { t: 'g.band', bandId: strategy.id } : null;
}

function prepare(botView: BotView): Intent | null {
  const judge = judgeAgainst(botView, usualThreat(botView));
  return (
    answerChoice(botView, judge) ??
    equipItem(botView, judge) ??
    makeRoom(botView, judge) ??
    takeOffer(botView, judge) ??
    spend(botView, judge) ??
    useArt(botView) ??
    nextMove(botView, planLayout(botView)) ??
    (botView.caretaker && !tempIsEmpty(botView.own) ? null : { t: 'g.ready', ready: true })
  );
}

/** A full hand stops every purchase, and anything in temp stops Ready. */
function makeRoom(botView: BotView, judge: Judge): Intent | null {
  const { own } = botView;
  if (!isShortOfRoom(botView)) return null;
  const held = [...piecesIn(own.temp), ...piecesIn(own.hand)];
  const mayPlace = own.deployCount < own.deployCap || held.some(isSummon);
  const move = mayPlace ? nextMove(botView, planLayout(botView)) : null;
  if (botView.caretaker) return move;
  const item = held.find(isItem);
  const tidying =
    move ?? sellSpare(botView, judge, 'any') ?? (item ? { t: 'g.destroy', uid: item.uid } : null);
  if (tidying || tempIsEmpty(own)) return tidying;
  const [last] = held.filter(isOperator).toSorted((a, b) => (a.items?.length ?? 0) - (b.items?.length ?? 0));
  return last ? { t: 'g.sell', uid: last.uid } : null;
}
