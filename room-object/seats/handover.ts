// Passes a seat of a running match between a person and the AI.
import { LIMITS } from '#protocol/index.ts';
import { canPassToAi, changeSeat, type PlayerState, type SeatChange } from '#sim/match/index.ts';
import { playerOf } from '#sim/match/state.ts';
import { text } from '#sim/text.ts';
import { replaceAuthorities } from '../battles/authority.ts';
import { aiName } from '../lobby/distinct-names.ts';
import { expel, freeSeats, newBot, newSeat, vacate } from '../lobby/membership.ts';
import { newPlayerId } from '../lobby/sessions.ts';
import { afterMatchChange } from '../match/driver.ts';
import { markResultsSeen } from '../match/waiting-results.ts';
import { noteMove } from '../public/idle.ts';
import { sessionOf } from '../runtime/attachment.ts';
import { deny, denyIntent, type Denial } from '../runtime/denial.ts';
import { broadcast, log, type EventContext } from '../runtime/event-context.ts';
import type { Play, Room, Seat, Spectator } from '../state.ts';
import { changeId } from './identity.ts';

/** The host's request. The player stays in the room as a spectator. */
export function unseat(ctx: EventContext, room: Room, play: Play, playerId: string): Denial | null {
  if (playerId === room.hostId) return deny('BAD_TARGET', 'The host leaves with room.leave.');
  const seat = room.seats.find((taken) => taken.playerId === playerId);
  if (!seat) return deny('BAD_TARGET', 'No human player has this id.');
  const player = playerOf(play.match, playerId);
  if (!canPassToAi(play.match, player)) return denyIntent('room.seatToAi', 'ELIMINATED');

  const unseated = room.spectators.filter(({ extraPlace }) => extraPlace === 'unseated');
  const [oldest] = unseated;
  if (oldest && unseated.length >= LIMITS.extraPlaces) expel(ctx, room, oldest, 'noSeat');
  const { firstId, token, droppedAt } = seat;
  const spectator: Spectator = {
    ...sessionOf(seat),
    ...{ firstId, droppedAt, watch: null },
    extraPlace: 'unseated',
    lostSeat: { seat: player.seat, was: droppedAt === null ? 'present' : 'absent' },
  };
  play.lastHolders = { ...play.lastHolders, [player.seat]: token };
  seatAi(ctx, room, play, seat, spectator);
  return null;
}

/** False, and nothing changes, for the match's last human and for a player who is out. */
export function leaveToAi(ctx: EventContext, room: Room, play: Play, seat: Seat): boolean {
  if (!canPassToAi(play.match, playerOf(play.match, seat.playerId))) return false;
  markResultsSeen(ctx, room, seat.playerId);
  seatAi(ctx, room, play, seat);
  return true;
}

function seatAi(ctx: EventContext, room: Room, play: Play, seat: Seat, staysAs?: Spectator): void {
  const { playerId, name } = seat;
  const bot = { ...newBot(ctx, seat.seat), playerId };
  vacate(ctx, room, seat);
  room.bots.push(bot);
  // While the socket still has the id by which it is told to stop reporting.
  replaceAuthorities(ctx, room, play);
  broadcast(ctx, { t: 'm.toast', kind: 'info', text: text('ui.seats.news.toAi', { name }) });
  if (staysAs) room.spectators.push(staysAs);
  changeId(ctx, room, play, staysAs ?? seat, newPlayerId(ctx));
  const player = playerOf(play.match, playerId);
  // In a practice match the lobby's seat may have the number of another AI.
  applyChange(ctx, room, play, player, { name: aiName(player.seat), isBot: true, level: bot.level });
}

export function seatSpectator(
  ctx: EventContext,
  room: Room,
  play: Play,
  spectator: Spectator,
  player: PlayerState,
): void {
  const { playerId, firstId, token, name } = spectator;
  const seat = { ...newSeat(freeLobbySeat(room, play, player), sessionOf(spectator)), firstId };
  markResultsSeen(ctx, room, playerId);
  room.spectators = room.spectators.filter((other) => other !== spectator);
  room.seats = [...room.seats, seat].sort((a, b) => a.seat - b.seat);
  changeId(ctx, room, play, seat, player.playerId);
  noteMove(room, player.playerId);
  const news = text('ui.seats.news.toHuman', { name, ai: player.name });
  broadcast(ctx, { t: 'm.toast', kind: 'info', text: news });

  const { [player.seat]: lastHolder, ...ofOtherSeats } = play.lastHolders ?? {};
  play.lastHolders = ofOtherSeats;
  applyChange(ctx, room, play, player, {
    name,
    isBot: false,
    ...(lastHolder === token && { returns: true }),
  });
}

/** The AI's own. That of a practice match may have none, and an AI that sits the match out then makes way. */
function freeLobbySeat(room: Room, { match }: Play, { playerId }: PlayerState): number {
  const [free] = freeSeats(room);
  const idle = room.bots.find((bot) => match.players.every((player) => player.playerId !== bot.playerId));
  const seat = room.bots.find((bot) => bot.playerId === playerId)?.seat ?? free ?? idle?.seat;
  if (seat === undefined) throw new Error('The match has more players than the room has seats');
  room.bots = room.bots.filter((bot) => bot.seat !== seat);
  return seat;
}

function applyChange(
  ctx: EventContext,
  room: Room,
  play: Play,
  { playerId, seat }: PlayerState,
  holder: Omit<SeatChange, 't' | 'seat'>,
): void {
  if (!changeSeat(play.match, ctx.env.content, { t: 'seat', seat, ...holder })) {
    throw new Error(`The match did not let seat ${seat} change hands`);
  }
  play.absent = play.absent.filter((absent) => absent !== playerId);
  // A caretaker's turn was played by narrower rules, so the AI starts afresh.
  play.botTurns = play.botTurns.filter((botTurn) => botTurn.playerId !== playerId);
  ctx.memory.rehearsals.delete(playerId);
  log(ctx, room, 'seat.changed', { matchNo: room.matchNo, seat, isBot: holder.isBot });
  afterMatchChange(ctx, room, play);
}
