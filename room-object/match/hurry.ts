// When time is up, the bot does whatever it has still to do, without rehearsal. In a prep that is a job in slices.
import { botsToPlay, playSeat, shopFor, type Slice } from '#sim/bot/index.ts';
import { advance } from '#sim/match/index.ts';
import { nth } from '#sim/nth.ts';
import { isSilent, presentPeerOf, type EventContext } from '../runtime/event-context.ts';
import type { Hurry, Play, Room } from '../state.ts';
import { styleOf } from './bot-schedule.ts';
import { playSlice } from './bot-slice.ts';
import { afterMatchChange } from './driver.ts';
import { noteUnspent } from './round-outcome.ts';

/**
 * It also steps in for a player who has only just dropped, and would otherwise fight with the funds unspent.
 * With `endsWait`, the match then goes on without those who are not ready.
 */
export function hurryBots(ctx: EventContext, room: Room, play: Play, endsWait: boolean): void {
  const { match } = play;
  const { step } = match;
  const isGone = (playerId: string): boolean => {
    const peer = presentPeerOf(ctx, playerId);
    return !peer || isSilent(ctx, peer);
  };
  const absent = room.seats.map(({ playerId }) => playerId).filter(isGone);
  const playerIds = botsToPlay(match, ctx.env.content, absent);
  if (match.phase === 'PREP' && playerIds.length > 0) {
    play.hurry = { step, playerIds, absent, shopping: {}, endsWait };
    return;
  }
  for (const playerId of playerIds) {
    if (match.step === step) playSeat(match, ctx.env.content, playerId, styleOf({ match, absent }, playerId));
  }
  afterMatchChange(ctx, room, play);
  if (endsWait && match.step === step) endWait(ctx, room, play);
}

/** One slice. The seats act in the same order, and decide the same, as they would in one piece. */
export function hurryOn(ctx: EventContext, room: Room, play: Play, hurry: Hurry): void {
  const { match } = play;
  const playerId = nth(hurry.playerIds, 1);
  const style = styleOf({ match, absent: hurry.absent }, playerId);
  const { content } = ctx.env;
  const playOn = (slice: Slice): number => {
    const sent = shopFor(match, content, playerId, style, slice);
    // The last Ready takes the funds away.
    noteUnspent(room, { match, content });
    return sent + playSeat(match, content, playerId, style, slice);
  };
  if (playSlice(hurry.shopping, playOn))
    Object.assign(hurry, { playerIds: hurry.playerIds.slice(1), shopping: {} });
  if (hurry.playerIds.length === 0) delete play.hurry;
  afterMatchChange(ctx, room, play);
  const isStillWaiting = match.step === hurry.step && play.dueAt !== null;
  if (hurry.endsWait && !play.hurry && isStillWaiting) endWait(ctx, room, play);
}

function endWait(ctx: EventContext, room: Room, play: Play): void {
  advance(play.match, ctx.env.content);
  afterMatchChange(ctx, room, play);
}
