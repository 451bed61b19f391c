// In a public room every wait for a person has an end. This keeps the one countdown; `time-up.ts` ends it.
import { PAUSE_HELD_MS, PUBLIC_WAITS_MS } from '#protocol/index.ts';
import { botsToPlay } from '#sim/bot/index.ts';
import { playerOf } from '#sim/match/state.ts';
import { forPeople } from '../runtime/durations.ts';
import type { EventContext } from '../runtime/event-context.ts';
import type { Countdown, Play, Room } from '../state.ts';
import { selfPlayers } from './idle.ts';

/** The humans whose decision the match waits for. */
export function undecided({ env }: EventContext, { seats }: Room, { match }: Play): string[] {
  const humans = seats.map(({ playerId }) => playerId);
  return botsToPlay(match, env.content, humans).filter((playerId) => {
    const { autoplay, ready } = playerOf(match, playerId);
    // The bot would also go back to a ready seat, for an offer.
    return humans.includes(playerId) && !autoplay && !(match.phase === 'PREP' && ready);
  });
}

/** The countdown that would begin now, if somebody who is there is being kept waiting. */
function neededCountdown(ctx: EventContext, room: Room): Countdown | null {
  const { play, seats, endedAt = -Infinity } = room;
  if (!room.isPublic || seats.length < 2 || room.attendedSince === null) return null;
  const after = (ms: number, from = ctx.now): number => from + forPeople(ctx.env.settings, ms);
  const countdown = (kind: Countdown['kind'], of: number, at: number): Countdown => ({ kind, of, at });

  if (!play) {
    if (!seats.some(({ ready, droppedAt }) => ready && droppedAt === null)) return null;
    const at = Math.max(after(PUBLIC_WAITS_MS.start), after(PUBLIC_WAITS_MS.result, endedAt));
    return { ...countdown('start', room.matchNo, at), latest: after(PUBLIC_WAITS_MS.start, at) };
  }
  const { pause, match } = play;
  if (pause) return pause.by ? countdown('pause', pause.at, after(PAUSE_HELD_MS, pause.at)) : null;
  if (match.vote) return countdown('vote', match.vote.id, after(PUBLIC_WAITS_MS.vote));
  if (!match.untimed) return null;
  const late = undecided(ctx, room, play);
  const isWaiting =
    late.length > 0 && selfPlayers(room, play).some(({ playerId }) => !late.includes(playerId));
  return isWaiting ? countdown('turn', match.step, after(PUBLIC_WAITS_MS.turn)) : null;
}

/** After every event and deadline. A countdown keeps its end for as long as its cause lasts. */
export function reviewCountdown(ctx: EventContext, room: Room): void {
  const needed = neededCountdown(ctx, room);
  if (!needed) delete room.countdown;
  else if (needed.kind !== room.countdown?.kind || needed.of !== room.countdown.of) room.countdown = needed;

  if (!room.isPublic || room.play) delete room.aiOfferAt;
  else room.aiOfferAt ??= ctx.now + forPeople(ctx.env.settings, PUBLIC_WAITS_MS.aiOffer);
}

/** One who sits down late has time to get ready. It is capped, or coming and going would hold the room. */
export function allowForNewcomer({ now, env }: EventContext, { countdown }: Room): void {
  if (countdown?.latest === undefined) return;
  const wanted = now + forPeople(env.settings, PUBLIC_WAITS_MS.newcomer);
  countdown.at = Math.max(countdown.at, Math.min(wanted, countdown.latest));
}
