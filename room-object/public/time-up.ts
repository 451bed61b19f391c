// What a public room does when its countdown ends.
import { text } from '#sim/text.ts';
import { limitDenial, startLimit } from '../budget/halts.ts';
import { awaitsNews } from '../budget/starts.ts';
import { expel, hasSpectatorPlace, vacate } from '../lobby/membership.ts';
import { awaitedGuests, fillWithBots } from '../lobby/start.ts';
import { hurryBots } from '../match/hurry.ts';
import { playIntent, startPlay } from '../match/driver.ts';
import { endPause } from '../match/pause.ts';
import type { Deadline } from '../runtime/deadlines.ts';
import { OUTAGE } from '../runtime/durations.ts';
import { broadcast, tell, type EventContext } from '../runtime/event-context.ts';
import type { Countdown, Play, Room, Seat } from '../state.ts';
import { undecided } from './countdown.ts';
import { putOnAutoplay } from './idle.ts';

/** In real time. */
export function countdownDeadlines(ctx: EventContext, room: Room): Deadline[] {
  const { countdown, play, seats, hostId } = room;
  if (!countdown) return [];
  if (play) return [{ at: countdown.at, run: () => timeUp(ctx, room, countdown) }];
  const isAgreed =
    seats.some(({ playerId, ready }) => playerId === hostId && ready) && !awaitedGuests(room).length;
  const run = (): void => {
    if (awaitsNews(ctx)) return;
    if (isAgreed) startUnlessRefused(ctx, room, startPlay);
    else timeUp(ctx, room, countdown);
  };
  return [{ at: Math.max(isAgreed ? ctx.now : countdown.at, ctx.books.news.dueAt), run }];
}

function timeUp(ctx: EventContext, room: Room, { kind, at }: Countdown): void {
  delete room.countdown;
  // Nobody could act while the server was down, so the countdown begins again.
  if (kind !== 'pause' && ctx.now - at > OUTAGE) return;
  const { play } = room;
  if (!play) startUnlessRefused(ctx, room, startWithoutUnready);
  else if (kind === 'pause') endPause(ctx, room, play);
  else if (kind === 'vote') dropVote(ctx, room, play);
  else {
    putOnAutoplay(ctx, room, play, undecided(ctx, room, play));
    // At once, or turning autoplay off again would hold the others for another countdown.
    hurryBots(ctx, room, play, false);
  }
}

/** The day's budget may refuse a new match, as it would `room.start`. Nobody then loses a seat. */
function startUnlessRefused(
  ctx: EventContext,
  room: Room,
  start: (ctx: EventContext, room: Room) => void,
): void {
  const limit = startLimit(ctx);
  if (!limit) return start(ctx, room);
  for (const seat of room.seats) seat.ready = false;
  broadcast(ctx, { t: 'error', ...limitDenial(ctx, limit) });
}

/** The host keeps the seat, having perhaps only hoped for more players. An idle one is found out in the match. */
function startWithoutUnready(ctx: EventContext, room: Room): void {
  for (const guest of awaitedGuests(room)) if (!guest.ready) makeSpectator(ctx, room, guest);
  fillWithBots(ctx, room);
  startPlay(ctx, room);
}

function makeSpectator(ctx: EventContext, room: Room, seat: Seat): void {
  const { seat: _seat, ready: _ready, speed: _speed, loadouts: _loadouts, ...member } = seat;
  if (member.droppedAt !== null || !hasSpectatorPlace(room)) return void expel(ctx, room, seat, 'unready');
  vacate(ctx, room, seat);
  room.spectators.push(member);
  tell(ctx, member.playerId, { t: 'm.toast', kind: 'warn', text: text('ui.public.leftOut') });
}

/** Silence counts as a no. */
function dropVote(ctx: EventContext, room: Room, play: Play): void {
  const { vote } = play.match;
  const silent = vote?.voters.find((playerId) => !vote.agreed.includes(playerId));
  if (vote && silent)
    playIntent(ctx, room, play, silent, { t: 'g.rerollVote', voteId: vote.id, agree: false });
}
