import type { Content } from '../../content.ts';
import { answerChoice, useArt } from '../board/arts.ts';
import { pendingSpecs } from '../rounds/battles.ts';
import { takeChallenge } from '../rounds/challenges.ts';
import { cardPickerOf, pickCard } from '../drafts/contingency.ts';
import {
  confirmBriefing,
  focusStrategy,
  pickerOf,
  pickStrategy,
  skipTurn,
} from '../drafts/strategy-draft.ts';
import { end, moveOn } from './phases.ts';
import { readyRefusal } from './refusals.ts';
import { announce } from '../hooks.ts';
import type { Intent, IntentOf, Outcome } from '../intents.ts';
import { outfitFault } from '../loadouts.ts';
import { declare, isSameDeclaration } from '../market/declarations.ts';
import { dropStaleOffers, listOffer, trade, withdrawOffer } from '../market/trades.ts';
import { arrange, destroy, equip, move, sell, takeOffer } from '../board/piece-intents.ts';
import { cancelReroll, castVote, dropVote, proposeReroll } from '../drafts/reroll.ts';
import { eliminate } from '../rounds/settlement.ts';
import { buy, levelUp, refresh, toggleFreeze } from '../shop/shop.ts';
import {
  isAlive,
  living,
  playerOf,
  playerContext,
  type MatchState,
  type PlayerState,
  type PlayerContext,
} from '../state.ts';

/** A refused intent changes nothing, and is not logged. Nor is a declaration that repeats the last. */
export function applyIntent(match: MatchState, content: Content, playerId: string, intent: Intent): Outcome {
  if (match.phase === 'RESULT') return 'WRONG_PHASE';
  const ctx = playerContext({ match, content }, playerOf(match, playerId));
  if (intent.t === 'g.declare' && isAlive(ctx.player) && isSameDeclaration(ctx.player.declared, intent))
    return 'OK';
  const outcome = act(ctx, intent);
  if (outcome !== 'OK') return outcome;
  match.log.push({ t: 'intent', playerId, intent });
  // A bond that has just become active pays what it owes.
  if (match.phase === 'PREP' && isAlive(ctx.player)) announce(ctx, 'bondsChanged');
  match.players.forEach(dropStaleOffers);
  moveOn(ctx);
  return 'OK';
}

function act(ctx: PlayerContext, intent: Intent): Outcome {
  if (intent.t === 'g.leave') return leave(ctx);
  if (!isAlive(ctx.player)) return 'ELIMINATED';
  if (intent.t === 'g.choice' && intent.choiceId === undefined) return pickCard(ctx, intent);
  switch (intent.t) {
    case 'g.autoplay':
      ctx.player.autoplay = intent.on;
      return 'OK';
    case 'room.loadout':
      return setLoadout(ctx, intent);
    case 'room.rerollSetup':
      return proposeReroll(ctx, intent);
    case 'room.cancelReroll':
      return cancelReroll(ctx, intent);
    case 'g.rerollVote':
      return castVote(ctx, intent);
    case 'g.infoReady':
      return confirmBriefing(ctx, intent);
    case 'g.band':
      return pickStrategy(ctx, intent);
    case 'g.bandSkip':
      return skipTurn(ctx);
    case 'g.bandFocus':
      return focusStrategy(ctx, intent);
    case 'g.declare':
      return declare(ctx, intent);
    // A ready player may still make and withdraw offers, which leave the board as it is.
    case 'g.offer':
      return ctx.match.phase === 'PREP' ? listOffer(ctx, intent) : 'WRONG_PHASE';
    case 'g.withdraw':
      return ctx.match.phase === 'PREP' ? withdrawOffer(ctx, intent) : 'WRONG_PHASE';
  }

  const withdrawsReady = intent.t === 'g.ready' && !intent.ready;
  if (ctx.match.phase !== 'PREP' || (ctx.player.ready && !withdrawsReady)) return 'WRONG_PHASE';
  switch (intent.t) {
    case 'g.buy':
      return buy(ctx, intent);
    case 'g.refresh':
      return refresh(ctx);
    case 'g.freeze':
      return toggleFreeze(ctx);
    case 'g.levelUp':
      return levelUp(ctx);
    case 'g.sell':
      return sell(ctx, intent);
    case 'g.move':
      return move(ctx, intent);
    case 'g.arrange':
      return arrange(ctx, intent);
    case 'g.equip':
      return equip(ctx, intent);
    case 'g.art':
      return useArt(ctx, intent);
    case 'g.choice':
      return answerChoice(ctx, intent);
    case 'g.destroy':
      return destroy(ctx, intent);
    case 'g.reward':
      return takeOffer(ctx, intent);
    case 'g.challenge':
      return takeChallenge(ctx, intent);
    case 'g.take':
      return trade(ctx, intent);
    case 'g.ready':
      return setReady(ctx, intent.ready);
  }
}

function setLoadout(
  { match, content, player }: PlayerContext,
  { entries, ops = {} }: IntentOf<'room.loadout'>,
): Outcome {
  if (match.phase !== 'INFO_CHECK') return 'WRONG_PHASE';
  if (outfitFault(content, { loadout: entries, ops })) return 'BAD_TARGET';
  player.loadouts = { ...player.loadouts, loadout: entries, ops };
  return 'OK';
}

function setReady({ player }: PlayerContext, ready: boolean): Outcome {
  const refusal = ready && readyRefusal(player, player.choice);
  if (refusal) return refusal;
  player.ready = ready;
  return 'OK';
}

const whoseTurn = (match: MatchState): PlayerState | undefined =>
  match.phase === 'BAND_DRAFT' ? pickerOf(match) : cardPickerOf(match);

function leave(ctx: PlayerContext): Outcome {
  const { match, player } = ctx;
  if (player.left) return 'ALREADY';
  const wasPicking = whoseTurn(match) === player;
  const wasFighting = pendingSpecs(match).length > 0;

  player.left = true;
  dropVote(match, player, 'left');
  if (isAlive(player)) eliminate(ctx, match.phase === 'SETTLE' ? match.round : Math.max(0, match.round - 1));
  // A unite or a leader battle is shared, so the leaver's operators finish it.
  if (match.phase === 'COMBAT') {
    match.battles = match.battles.filter(({ spec }) => spec.players[0]?.playerId !== player.playerId);
  }

  if (match.players.every(({ isBot, left }) => isBot || left)) end(match, 'abandoned');
  else if (living(match).length === 0) end(match, 'eliminated');
  else if (wasPicking || (wasFighting && pendingSpecs(match).length === 0)) match.step++;
  return 'OK';
}
