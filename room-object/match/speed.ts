// How fast battles play. It changes when a result is shown, and never the result.
import { isAlive, playerOf } from '#sim/match/state.ts';
import { BATTLE_SPEEDS, type BattleSpeed } from '#protocol/index.ts';
import type { Play, Room, Seat } from '../state.ts';
import { audience, roomNow, type EventContext } from '../runtime/event-context.ts';

/** Game seconds per real second: the lowest wish of the connected living humans, or else of the eliminated. */
export function speedOf({ env }: EventContext, room: Room, { match }: Play): number {
  const connected = room.seats.filter(({ droppedAt }) => droppedAt === null);
  const living = connected.filter(({ playerId }) => isAlive(playerOf(match, playerId)));
  const wishes = (living.length > 0 ? living : connected).map(({ speed }) => speed);
  return (wishes.length > 0 ? Math.min(...wishes) : BATTLE_SPEEDS[0]) * env.settings.TIME_SCALE;
}

export function wishSpeed(ctx: EventContext, room: Room, seat: Seat, wish: BattleSpeed): null {
  seat.speed = wish;
  const { play } = room;
  if (!play || room.seats.length > 1) return null;

  const now = roomNow(ctx, room);
  const speed = speedOf(ctx, room, play);
  for (const battle of play.battles.filter((running) => running.speed !== speed)) {
    battle.startAt = now - Math.round(((now - battle.startAt) * battle.speed) / speed);
    battle.speed = speed;
    for (const peer of audience(ctx)) peer.refocus = true;
  }
  return null;
}
