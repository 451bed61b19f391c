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
import { isCaretaker } from './bot-schedule.ts';
import { follow } from './driver.ts';
import type { BotTurn, Play, Room } from '../state.ts';
import type { Turn } from '../runtime/event-context.ts';

/** About as much work as a slice of ticks. */
const INTENTS_PER_ALARM = 8;

/** A prep may take several slices. The last leaves a whole board, which the rehearsal may still improve. */
export function playBotTurn(turn: Turn, room: Room, play: Play, botTurn: BotTurn): void {
  const { match } = play;
  const caretaker = isCaretaker(play, botTurn.playerId);
  if (match.phase === 'PREP') {
    const sent = shopFor(match, turn.env.content, botTurn.playerId, INTENTS_PER_ALARM, caretaker);
    botTurn.rehearsing = sent < INTENTS_PER_ALARM;
    botTurn.intentsSent = (botTurn.intentsSent ?? 0) + sent;
    if (botTurn.intentsSent > MAX_INTENTS)
      throw new Error(`The bot was not ready after ${MAX_INTENTS} intents`);
    follow(turn, room, play);
  } else {
    playSeat(match, turn.env.content, botTurn.playerId, caretaker);
    closeTurn(turn, room, play, botTurn);
  }
}

/** Returns the ticks that it used. */
export function rehearse(turn: Turn, room: Room, play: Play, botTurn: BotTurn, maxTicks: number): number {
  const { rehearsals } = turn.memory;
  const { content } = turn.env;
  const { playerId } = botTurn;
  const rehearsal = rehearsals.get(playerId) ?? startRehearsal(play.match, content, playerId);
  rehearsals.set(playerId, rehearsal);
  const ticks = advanceRehearsal(rehearsal, maxTicks);
  if (rehearsal.done) {
    const caretaker = isCaretaker(play, playerId);
    finishPrep(play.match, content, playerId, rehearsal, caretaker);
    if (caretaker && play.match.step === botTurn.step && !playerOf(play.match, playerId).ready) {
      Object.assign(botTurn, { rehearsing: false, stuck: true });
    }
    closeTurn(turn, room, play, botTurn);
  }
  return ticks;
}

/** Time is up, so whatever the bot has still to do is done now, without rehearsal. */
export function hurryBots(turn: Turn, room: Room, play: Play): void {
  const { match } = play;
  const { step } = match;
  for (const playerId of botsToPlay(match, play.absent)) {
    if (match.step === step) playSeat(match, turn.env.content, playerId, isCaretaker(play, playerId));
  }
  follow(turn, room, play);
}

function closeTurn(turn: Turn, room: Room, play: Play, botTurn: BotTurn): void {
  follow(turn, room, play);
  // A turn that stayed due would wake the room for ever.
  if (play.botTurns.includes(botTurn) && !botTurn.stuck)
    throw new Error(`The bot could not finish ${play.match.phase}`);
}
