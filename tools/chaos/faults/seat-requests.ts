// Spectators ask for an AI's seat or think better of it, and the host answers, or takes a seat away.
import type { ClientMessage, RoomState } from '#protocol/index.ts';
import type { Dice } from '../dice.ts';

export function seatRequest(dice: Dice, room: RoomState, playerId: string): ClientMessage | null {
  if (!room.inMatch) return null;
  const own = room.spectators.find((spectator) => spectator.playerId === playerId);
  if (own?.ask) return dice.chance(0.05) ? { t: 'room.cancelAsk' } : null;
  if (own) return dice.chance(0.1) ? { t: 'room.askSeat', seat: dice.pick([null, null, 1, 2]) } : null;
  if (room.hostId !== playerId) return null;
  if (dice.chance(0.02)) {
    return { t: 'room.seatToAi', playerId: dice.pick(room.seats.filter((seat) => seat !== null)).playerId };
  }
  const asker = room.spectators.find(({ ask }) => ask);
  if (!asker || dice.chance(0.6)) return null;
  return { t: 'room.answerAsk', playerId: asker.playerId, accept: dice.chance(0.8) };
}
