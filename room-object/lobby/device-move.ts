// A place that moves to another device gets a new token, so that the old device cannot take it back as it wakes.
// The new device chooses that token: were it the room's, a lost `welcome` would lock both out.
import { moveLease } from '../budget/books.ts';
import { memberOf, membersOf, peerOf, type EventContext, type Peer } from '../runtime/event-context.ts';
import { formerPlayer } from '../match/waiting-results.ts';
import type { Room } from '../state.ts';
import { turnAway } from './closing.ts';

type Token = string | null | undefined;

export const hasMoved = (room: Room | null, token: Token): boolean =>
  membersOf(room).some(({ formerToken }) => formerToken !== undefined && formerToken === token);

const isInUse = (room: Room, token: string): boolean =>
  membersOf(room).some((member) => member.token === token || member.formerToken === token) ||
  formerPlayer(room, token) !== undefined;

/** Changes nothing unless `token` is a member's and `newToken` is nobody's, so a repeat is harmless. */
export function moveToDevice(ctx: EventContext, peer: Peer, token: Token, newToken: string): void {
  const { room } = ctx;
  const member = membersOf(room).find((each) => each.token === token);
  if (!room || !member || isInUse(room, newToken)) return;

  const holder = peerOf(ctx, member.playerId);
  if (holder && memberOf(room, peer) !== member) turnAway(holder, 'moved');
  moveLease(ctx, member.token, newToken);
  Object.assign(member, { token: newToken, formerToken: token });
  for (const waiting of room.waitingResults.flatMap(({ players }) => players)) {
    if (waiting.token === token) waiting.token = newToken;
  }
  const { lastHolders = {} } = room.play ?? {};
  for (const [seat, held] of Object.entries(lastHolders)) {
    if (held === token) lastHolders[Number(seat)] = newToken;
  }
}
