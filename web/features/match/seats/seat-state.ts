// What a page reads off its session about seats that can change hands.
import type { RoomState } from '#protocol/index.ts';
import type { PublicPlayer } from '#sim/match/index.ts';
import type { Session } from '#web/lib/state/session.svelte.ts';

type Spectator = RoomState['spectators'][number];

export const ownPlace = ({ room, playerId }: Session): Spectator | undefined =>
  room?.spectators.find((spectator) => spectator.playerId === playerId);

export const aiSeats = ({ publicView, room }: Session): PublicPlayer[] =>
  room?.daily ? [] : (publicView?.players.filter(({ isBot, alive }) => isBot && alive) ?? []);

/** For the host. One who is offline cannot be seated, and so is not put to them. */
export const askers = ({ room, isHost }: Session): Spectator[] =>
  (isHost && room?.spectators.filter(({ ask, connected }) => ask && connected)) || [];
