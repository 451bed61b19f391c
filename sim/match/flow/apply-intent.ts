import type { Content } from '../../content.ts';
import { answerChoice, useArt } from '../board/arts.ts';
import { pendingSpecs } from '../rounds/battles.ts';
import { cardPickerOf, pickCard } from '../drafts/contingency.ts';
import { confirmBriefing, focusStrategy, pickerOf, pickStrategy, skipTurn } from '../drafts/strategy-draft.ts';
import { end, moveOn } from './phases.ts';
import { tempIsEmpty } from '../board/holdings.ts';
import { announce } from '../hooks.ts';
import type { Intent, IntentOf, Outcome } from '../intents.ts';
import { outfitFault } from '../loadouts.ts';
import { destroy, equip, move, sell, takeOffer } from '../board/piece-intents.ts';
import { cancelReroll, castVote, proposeReroll } from '../drafts/reroll.ts';
import { eliminate } from '../rounds/settlement.ts';
import { buy, levelUp, refresh, toggleFreeze } from '../shop/shop.ts';
import { isAlive, living, playerOf, seatOf, type MatchState, type PlayerState, type Seat } from '../state.ts';

/** A refused intent changes nothing, and is not logged. */
export function applyIntent(match: MatchState, content: Content, playerId: string, intent: Intent): Outcome {
  if (match.phase === 'RESULT') return 'WRONG_PHASE';
  const seat = seatOf({ match, content }, playerOf(match, playerId));
  const outcome = act(seat, intent);
  if (outcome !== 'OK') return outcome;
  match.log.push({ t: 'intent', playerId, intent });
  // A bond that has just become active pays what it owes.
  if (match.phase === 'PREP' && isAlive(seat.player)) announce(seat, 'bondsChanged');
  moveOn(seat);
  return 'OK';
}

function act(seat: Seat, intent: Intent): Outcome {
  if (intent.t === 'g.leave') return leave(seat);
  if (!isAlive(seat.player)) return 'ELIMINATED';
  if (intent.t === 'g.choice' && intent.choiceId === undefined) return pickCard(seat, intent);
  switch (intent.t) {
    case 'g.autoplay':
      seat.player.autoplay = intent.on;
      return 'OK';
    case 'room.loadout':
      return setLoadout(seat, intent);
    case 'room.rerollSetup':
      return proposeReroll(seat, intent);
    case 'room.cancelReroll':
      return cancelReroll(seat, intent);
    case 'g.rerollVote':
      return castVote(seat, intent);
    case 'g.infoReady':
      return confirmBriefing(seat, intent);
    case 'g.band':
      return pickStrategy(seat, intent);
    case 'g.bandSkip':
      return skipTurn(seat);
    case 'g.bandFocus':
      return focusStrategy(seat, intent);
  }

  const withdrawsReady = intent.t === 'g.ready' && !intent.ready;
  if (seat.match.phase !== 'PREP' || (seat.player.ready && !withdrawsReady)) return 'WRONG_PHASE';
  switch (intent.t) {
    case 'g.buy':
      return buy(seat, intent);
    case 'g.refresh':
      return refresh(seat);
    case 'g.freeze':
      return toggleFreeze(seat);
    case 'g.levelUp':
      return levelUp(seat);
    case 'g.sell':
      return sell(seat, intent);
    case 'g.move':
      return move(seat, intent);
    case 'g.equip':
      return equip(seat, intent);
    case 'g.art':
      return useArt(seat, intent);
    case 'g.choice':
      return answerChoice(seat, intent);
    case 'g.destroy':
      return destroy(seat, intent);
    case 'g.reward':
      return takeOffer(seat, intent);
    case 'g.ready':
      return setReady(seat, intent.ready);
  }
}

function setLoadout(
  { match, content, player }: Seat,
  { entries, ops = {} }: IntentOf<'room.loadout'>,
): Outcome {
  if (match.phase !== 'INFO_CHECK') return 'WRONG_PHASE';
  if (outfitFault(content, { loadout: entries, ops })) return 'BAD_TARGET';
  player.loadouts = { ...player.loadouts, loadout: entries, ops };
  return 'OK';
}

function setReady({ player }: Seat, ready: boolean): Outcome {
  if (ready && player.choice) return 'BAD_TARGET';
  if (ready && !tempIsEmpty(player)) return 'TEMP_NOT_EMPTY';
  player.ready = ready;
  return 'OK';
}

const whoseTurn = (match: MatchState): PlayerState | undefined =>
  match.phase === 'BAND_DRAFT' ? pickerOf(match) : cardPickerOf(match);

function leave(seat: Seat): Outcome {
  const { match, player } = seat;
  if (player.left) return 'ALREADY';
  const wasPicking = whoseTurn(match) === player;
  const wasFighting = pendingSpecs(match).length > 0;

  player.left = true;
  match.vote = null;
  if (isAlive(player)) eliminate(seat, match.phase === 'SETTLE' ? match.round : Math.max(0, match.round - 1));
  // A unite or a leader battle is shared, so the leaver's operators finish it.
  if (match.phase === 'COMBAT') {
    match.battles = match.battles.filter(({ spec }) => spec.players[0]?.playerId !== player.playerId);
  }

  if (match.players.every(({ isBot, left }) => isBot || left)) end(match, 'abandoned');
  else if (living(match).length === 0) end(match, 'eliminated');
  else if (wasPicking || (wasFighting && pendingSpecs(match).length === 0)) match.step++;
  return 'OK';
}
