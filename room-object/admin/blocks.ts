// Keeps blocked players out of public rooms and the daily challenge. A private room never asks, so it needs no directory.
import { turnAway } from '../lobby/closing.ts';
import { vacate } from '../lobby/membership.ts';
import { playIntent } from '../match/driver.ts';
import { markResultsSeen } from '../match/waiting-results.ts';
import { membersOf, peerOf, type EventContext } from '../runtime/event-context.ts';
import { leaveToAi } from '../seats/handover.ts';
import type { Member, Room } from '../state.ts';

const heedsBlocks = (room: Room | null): boolean => Boolean(room?.isPublic ?? room?.daily);

/** Of the players and spectators. A private room has none. */
export const publicKeyHashes = (room: Room | null): string[] =>
  heedsBlocks(room) ? membersOf(room).flatMap(({ keyHash }) => keyHash ?? []) : [];

/** The directory's answer says which of them are blocked. */
export function noteArrivals(ctx: EventContext, before: readonly string[]): void {
  const keyHashes = publicKeyHashes(ctx.room).filter((keyHash) => !before.includes(keyHash));
  if (keyHashes.length > 0) ctx.notices.push({ t: 'arrivals', keyHashes });
}

export function expelBlocked(ctx: EventContext, room: Room, keyHashes: readonly string[]): void {
  if (!heedsBlocks(room)) return;
  for (const member of membersOf(room)) {
    const isBlocked = member.keyHash !== undefined && keyHashes.includes(member.keyHash);
    // The room may have closed with the one before.
    if (isBlocked && ctx.room && membersOf(room).includes(member)) sendAway(ctx, room, member);
  }
}

/** In a match the AI takes the seat, so that the team loses no board. */
function sendAway(ctx: EventContext, room: Room, member: Member): void {
  const peer = peerOf(ctx, member.playerId);
  if (peer) turnAway(peer, 'blocked');
  const { play } = room;
  const seat = room.seats.find((taken) => taken === member);
  if (play && seat) {
    if (leaveToAi(ctx, room, play, seat)) return;
    playIntent(ctx, room, play, seat.playerId, { t: 'g.leave' });
  }
  markResultsSeen(ctx, room, member.playerId);
  vacate(ctx, room, member);
}
