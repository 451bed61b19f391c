// What must be in storage by the time that a request is answered with `ok`.
import { isDeepStrictEqual } from 'node:util';
import type { ClientMessage } from '#protocol/index.ts';
import type { Room } from '#room/state.ts';
import { isRepeat } from '#room/match/repeats.ts';
import { intent } from '#protocol/client.ts';
import type { LogEntry } from '#sim/match/index.ts';

const STORE_NOTHING: readonly ClientMessage['t'][] = [
  'hello',
  'g.watch',
  'g.emote',
  'room.chat',
  'room.phrase',
  'g.ping',
  'g.unitStats',
];

/** An intent that asks for what is stored already is confirmed, and not logged. */
function isAlreadySo(request: ClientMessage, playerId: string, { play }: Room): boolean {
  const { data } = intent.safeParse(request);
  return play !== null && data !== undefined && isRepeat(play.match, playerId, data);
}

/** `logged` holds the entries that the request's event added to the match's log. */
export function isStored(
  request: ClientMessage,
  playerId: string,
  room: Room | null,
  logged: readonly LogEntry[],
): boolean {
  if (STORE_NOTHING.includes(request.t)) return true;
  const members = room ? [...room.seats, ...room.spectators] : [];
  if (request.t === 'room.leave') return members.every((member) => member.playerId !== playerId);
  if (!room) return false;
  const seat = room.seats.find((taken) => taken.playerId === playerId);
  switch (request.t) {
    case 'room.create':
    case 'room.join':
      return seat !== undefined;
    case 'room.spectate':
      return room.spectators.some((spectator) => spectator.playerId === playerId);
    case 'room.ready':
      return seat?.ready === request.ready;
    case 'room.loadout':
      return isDeepStrictEqual(seat?.loadouts.ops, request.ops);
    case 'g.speed':
      return seat?.speed === request.speed;
    case 'room.setHost':
      return room.hostId === request.playerId;
    case 'room.setPublic':
      return (room.isPublic ?? false) === request.on;
    case 'room.setFreeChat':
      return (room.freeChat ?? false) === request.on;
    case 'room.setAiPicksLast':
      return room.aiPicksLast === request.on;
    case 'room.setHouse':
      return room.house.format === request.house.format;
    case 'room.addBot':
      return room.bots.length > 0;
    case 'room.removeBot':
      return room.bots.every((bot) => bot.seat !== request.seat);
    case 'room.kick':
      return members.every((member) => member.playerId !== request.playerId);
    case 'room.askSeat':
      return room.spectators.some((spectator) => spectator.playerId === playerId && spectator.ask);
    case 'room.cancelAsk':
      return room.spectators.every((spectator) => spectator.playerId !== playerId || !spectator.ask);
    case 'room.answerAsk':
      return (
        room.spectators.every((spectator) => spectator.playerId !== request.playerId || !spectator.ask) &&
        logged.some((entry) => entry.t === 'seat') === request.accept
      );
    case 'room.seatToAi':
      return (
        room.bots.some((bot) => bot.playerId === request.playerId) && logged.some(({ t }) => t === 'seat')
      );
    case 'room.start':
      return room.play !== null || (room.isPublic === true && seat?.ready === true);
    // One that repeats the last is not logged.
    case 'g.declare':
      return isDeepStrictEqual(
        room.play?.match.players.find((player) => player.playerId === playerId)?.declared,
        { bonds: request.bonds, wishes: request.wishes },
      );
    case 'g.pause':
      return request.on ? Boolean(room.play?.pause?.by) : room.play?.pause === null;
    default:
      return (
        isAlreadySo(request, playerId, room) ||
        logged.some(
          (entry) => entry.t === 'intent' && entry.playerId === playerId && entry.intent.t === request.t,
        )
      );
  }
}
