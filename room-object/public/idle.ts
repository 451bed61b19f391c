// In a public match, the AI steps in for a player who is connected and does nothing.
import { isAlive, playerOf, type PlayerState } from '#sim/match/state.ts';
import { text } from '#sim/text.ts';
import { playIntent } from '../match/driver.ts';
import { broadcast, type EventContext } from '../runtime/event-context.ts';
import type { Play, Room } from '../state.ts';

export function noteMove({ isPublic, play }: Room, playerId: string): void {
  if (isPublic && play) play.movedIn = { ...play.movedIn, [playerId]: play.match.round };
}

/** The connected humans who are in the match and make their own decisions. */
export function selfPlayers({ seats }: Room, { match }: Play): PlayerState[] {
  return seats
    .filter(({ droppedAt }) => droppedAt === null)
    .map(({ playerId }) => playerOf(match, playerId))
    .filter((player) => isAlive(player) && !player.autoplay);
}

/** They take the seat back by turning autoplay off. A host is needed for requests and kicks, so that passes on. */
export function putOnAutoplay(ctx: EventContext, room: Room, play: Play, playerIds: string[]): void {
  for (const playerId of playerIds) {
    playIntent(ctx, room, play, playerId, { t: 'g.autoplay', on: true });
    const { name } = playerOf(play.match, playerId);
    broadcast(ctx, { t: 'm.toast', kind: 'info', text: text('ui.public.autoplay', { name }) });
  }
  const [heir] = selfPlayers(room, play);
  if (heir && playerIds.includes(room.hostId)) room.hostId = heir.playerId;
}

/** As a prep runs out. Otherwise those who are ready would sit out the whole of every prep. */
export function relieveIdlePlayers(ctx: EventContext, room: Room, play: Play): void {
  const { match, movedIn = {} } = play;
  if (!room.isPublic || match.phase !== 'PREP') return;
  const players = selfPlayers(room, play);
  if (!players.some(({ ready }) => ready)) return;
  const idle = players.filter(({ playerId, ready }) => !ready && movedIn[playerId] !== match.round);
  putOnAutoplay(
    ctx,
    room,
    play,
    idle.map(({ playerId }) => playerId),
  );
}
