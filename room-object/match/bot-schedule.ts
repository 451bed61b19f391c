// When the bot acts for a seat.
import { ratings } from '#data/ratings.ts';
import { botsToPlay, type BotStyle } from '#sim/bot/index.ts';
import type { Intent } from '#sim/match/intents.ts';
import { playerOf } from '#sim/match/state.ts';
import { USUAL_BOT_LEVEL } from '#sim/ruleset/index.ts';
import type { BotTurn, Play, Room } from '../state.ts';
import { BOT_DELAY, forPace } from '../runtime/durations.ts';
import { roomNow, type EventContext } from '../runtime/event-context.ts';

/** The bot only looks after an absent player's seat. One who turned autoplay on has given it a free hand. */
export const styleOf = ({ match, absent }: Pick<Play, 'match' | 'absent'>, playerId: string): BotStyle => {
  const { level = USUAL_BOT_LEVEL, autoplay } = playerOf(match, playerId);
  return { level, ratings, caretaker: absent.includes(playerId) && !autoplay };
};

/** These are as good after a prep as in it. */
const TIMELESS: readonly Intent['t'][] = ['g.leave', 'g.autoplay', 'g.declare'];

/** The slices of a hurry give nobody more time, and let nobody get in the bot's way. */
export function comesTooLate({ hurry }: Play, playerId: string, { t: type }: Intent): boolean {
  return (
    hurry !== undefined && (hurry.endsWait || hurry.playerIds.includes(playerId)) && !TIMELESS.includes(type)
  );
}

/** Gives a turn to each seat that the bot has something to do for, and takes back the others. */
export function scheduleBots(ctx: EventContext, room: Room, play: Play): void {
  const { match, botTurns: before } = play;
  if (play.hurry?.step !== match.step) delete play.hurry;
  play.botTurns = botsToPlay(match, ctx.env.content, play.absent).map((playerId): BotTurn => {
    const kept = before.find((botTurn) => botTurn.playerId === playerId && botTurn.step === match.step);
    if (kept) return kept;
    const stagger = match.phase === 'PREP' ? playerOf(match, playerId).seat * BOT_DELAY.perSeat : 0;
    const at = roomNow(ctx, room) + forPace(ctx.env.settings, BOT_DELAY.first + stagger);
    return { playerId, step: match.step, at, rehearsing: false };
  });
  for (const botTurn of before) {
    if (!play.botTurns.includes(botTurn)) ctx.memory.rehearsals.delete(botTurn.playerId);
  }
}
