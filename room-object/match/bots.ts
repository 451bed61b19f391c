// The bot's work for bot seats and for humans who have stepped away or are absent.
import { advanceRehearsal, finishPrep, playSeat, shopFor, startRehearsal } from '#sim/bot/index.ts';
import { playerOf } from '#sim/match/state.ts';
import { styleOf } from './bot-schedule.ts';
import { playSlice } from './bot-slice.ts';
import { afterMatchChange } from './driver.ts';
import type { BotTurn, Play, Room } from '../state.ts';
import type { EventContext } from '../runtime/event-context.ts';

/** A prep may take several slices. The last leaves a whole board, which the rehearsal may still improve. */
export function playBotTurn(ctx: EventContext, room: Room, play: Play, botTurn: BotTurn): void {
  const { match } = play;
  const style = styleOf(play, botTurn.playerId);
  if (match.phase === 'PREP') {
    botTurn.rehearsing = playSlice(botTurn, (slice) =>
      shopFor(match, ctx.env.content, botTurn.playerId, style, slice),
    );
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

function closeTurn(ctx: EventContext, room: Room, play: Play, botTurn: BotTurn): void {
  afterMatchChange(ctx, room, play);
  // A turn that stayed due would wake the room for ever.
  if (play.botTurns.includes(botTurn) && !botTurn.stuck)
    throw new Error(`The bot could not finish ${play.match.phase}`);
}
