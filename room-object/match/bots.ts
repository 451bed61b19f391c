// The bot's work for bot seats and for humans who have stepped away or are absent.
import {
  advanceRehearsal,
  botsToPlay,
  finishPrep,
  MAX_INTENTS,
  playSeat,
  shopFor,
  startRehearsal,
} from '#sim/bot/index.ts';
import { playerOf } from '#sim/match/state.ts';
import { styleOf } from './bot-schedule.ts';
import { afterMatchChange } from './driver.ts';
import type { BotTurn, Play, Room } from '../state.ts';
import { isSilent, presentPeerOf, type EventContext } from '../runtime/event-context.ts';

/** About as much work as a slice of ticks. */
const INTENTS_PER_ALARM = 8;

/** A prep may take several slices. The last leaves a whole board, which the rehearsal may still improve. */
export function playBotTurn(ctx: EventContext, room: Room, play: Play, botTurn: BotTurn): void {
  const { match } = play;
  const style = styleOf(play, botTurn.playerId);
  if (match.phase === 'PREP') {
    const sent = shopFor(match, ctx.env.content, botTurn.playerId, INTENTS_PER_ALARM, style);
    botTurn.rehearsing = sent < INTENTS_PER_ALARM;
    botTurn.intentsSent = (botTurn.intentsSent ?? 0) + sent;
    if (botTurn.intentsSent > MAX_INTENTS)
      throw new Error(`The bot was not ready after ${MAX_INTENTS} intents`);
    afterMatchChange(ctx, room, play);
  } else {
    playSeat(match, ctx.env.content, botTurn.playerId, style);
    closeTurn(ctx, room, play, botTurn);
  }
}

/** Returns the ticks that it used. */
export function rehearse(
  ctx: EventContext,
  room: Room,
  play: Play,
  botTurn: BotTurn,
  maxTicks: number,
): number {
  const { rehearsals } = ctx.memory;
  const { content } = ctx.env;
  const { playerId } = botTurn;
  const style = styleOf(play, playerId);
  const rehearsal = rehearsals.get(playerId) ?? startRehearsal(play.match, content, playerId, style);
  rehearsals.set(playerId, rehearsal);
  const ticks = advanceRehearsal(rehearsal, maxTicks);
  if (rehearsal.done) {
    finishPrep(play.match, content, playerId, rehearsal, style);
    if (style.caretaker && play.match.step === botTurn.step && !playerOf(play.match, playerId).ready) {
      Object.assign(botTurn, { rehearsing: false, stuck: true });
    }
    // An offer may bring a ready bot back to its shop, in a turn of its own.
    if (playerOf(play.match, playerId).ready) {
      play.botTurns = play.botTurns.filter((turn) => turn !== botTurn);
      rehearsals.delete(playerId);
    }
    closeTurn(ctx, room, play, botTurn);
  }
  return ticks;
}

/**
 * Time is up, so whatever the bot has still to do is done now, without rehearsal. It also steps in for a player
 * who has only just dropped, and would otherwise fight with the funds unspent.
 */
export function hurryBots(ctx: EventContext, room: Room, play: Play): void {
  const { match } = play;
  const { step } = match;
  const isGone = (playerId: string): boolean => {
    const peer = presentPeerOf(ctx, playerId);
    return !peer || isSilent(ctx, peer);
  };
  const absent = room.seats.map(({ playerId }) => playerId).filter(isGone);
  for (const playerId of botsToPlay(match, ctx.env.content, absent)) {
    if (match.step === step) playSeat(match, ctx.env.content, playerId, styleOf({ match, absent }, playerId));
  }
  afterMatchChange(ctx, room, play);
}

function closeTurn(ctx: EventContext, room: Room, play: Play, botTurn: BotTurn): void {
  afterMatchChange(ctx, room, play);
  // A turn that stayed due would wake the room for ever.
  if (play.botTurns.includes(botTurn) && !botTurn.stuck)
    throw new Error(`The bot could not finish ${play.match.phase}`);
}
