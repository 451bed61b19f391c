import type { RoomState } from '#protocol/index.ts';

/** An id for whoever has this `playerId` now, which stays with them when seats change hands. */
export function personOf(room: Pick<RoomState, 'seats' | 'spectators'> | null, playerId: string): string {
  const seat = room?.seats.find((taken) => taken?.playerId === playerId);
  if (seat?.isBot) return `ai:${playerId}`;
  return (seat ?? room?.spectators.find((each) => each.playerId === playerId))?.firstId ?? playerId;
}
