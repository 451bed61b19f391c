// How fast battles play. It changes when a result is shown, and never the result.
import { isAlive, playerOf } from '#sim/match/state.ts';
import { BATTLE_SPEEDS, type BattleSpeed } from '#protocol/index.ts';
import type { Play, Room, RunningBattle, Seat } from '../state.ts';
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

  const speed = speedOf(ctx, room, play);
  for (const battle of play.battles) changeSpeed(ctx, room, battle, speed);
  return null;
}

/** The battles that others wait for, if the ruleset says so. A lone human keeps nobody waiting, and sets the speed. */
export function speedUpBattles(ctx: EventContext, room: Room, { match, battles }: Play): void {
  const { speedUp } = match.ruleset;
  const othersAreDone = match.battles.length > battles.length;
  if (!speedUp || !othersAreDone || battles.length > speedUp.fieldsLeft || room.seats.length < 2) return;
  const speed = speedUp.speed * ctx.env.settings.TIME_SCALE;
  for (const battle of battles) changeSpeed(ctx, room, battle, Math.max(battle.speed, speed));
}

/** The field's clock goes on from where it stands, and every deadline of the battle is read from that clock. */
function changeSpeed(ctx: EventContext, room: Room, battle: RunningBattle, speed: number): void {
  if (battle.speed === speed) return;
  const now = roomNow(ctx, room);
  battle.startAt = now - Math.round(((now - battle.startAt) * battle.speed) / speed);
  battle.speed = speed;
  for (const peer of audience(ctx)) peer.refocus = true;
}
