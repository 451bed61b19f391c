// A token belongs to a person, and in a match a `playerId` belongs to a seat. So whoever changes seats changes id.
import { welcome } from '../lobby/sessions.ts';
import { NOTHING_SHOWN, sessionOf } from '../runtime/attachment.ts';
import { peerOf, type EventContext } from '../runtime/event-context.ts';
import type { Member, Play, Room } from '../state.ts';

/** Moves all that is the person's to the new id, so that nothing of theirs still answers to the old one. */
export function changeId(ctx: EventContext, room: Room, play: Play, member: Member, playerId: string): void {
  const { playerId: oldId, token } = member;
  const peer = peerOf(ctx, oldId);
  Object.assign(member, { playerId, firstId: member.firstId ?? oldId, watch: null });
  for (const waiting of room.waitingResults.flatMap(({ players }) => players)) {
    if (waiting.token === token) Object.assign(waiting, { playerId, playedAs: waiting.playedAs ?? oldId });
  }

  const { [oldId]: pausesUsed, ...ofOthers } = play.pausesUsed;
  if (pausesUsed) play.pausesUsed = { ...ofOthers, [playerId]: pausesUsed };
  if (play.pause?.by === oldId) play.pause.by = playerId;

  if (!peer) return;
  const session = sessionOf(member);
  Object.assign(peer.attachment, { session, watch: null, shown: NOTHING_SHOWN });
  peer.resync = [...room.seats, ...room.spectators].includes(member);
  // What the event has queued so far was meant for the old id.
  peer.before.push(...peer.after.splice(0), welcome(ctx, peer, session, peer.resync));
}
