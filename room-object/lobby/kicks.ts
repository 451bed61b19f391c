// Whoever the host removes stays out of the room.
import { LIMITS } from '#protocol/index.ts';
import type { Session } from '../runtime/attachment.ts';
import { deny, type Denial } from '../runtime/denial.ts';
import type { EventContext } from '../runtime/event-context.ts';
import type { Member, Room } from '../state.ts';
import { expel } from './membership.ts';

export function kickOut(ctx: EventContext, room: Room, member: Member): null {
  const { playerId, token, keyHash } = member;
  // A second tab of the host's own browser has the host's key.
  const hostKey = room.seats.find((seat) => seat.playerId === room.hostId)?.keyHash;
  const entry = { playerId, token, ...(keyHash !== hostKey && { keyHash }) };
  room.kicked = [...(room.kicked ?? []), entry].slice(-LIMITS.kicked);
  return expel(ctx, room, member, 'kicked');
}

/** `hello` gives such a token its old session, or merely saying it again would shake the kick off. */
export function kickedSession(room: Room | null, token: unknown, name: string): Session | undefined {
  const entry = room?.kicked?.find((kicked) => kicked.token === token);
  return entry && { ...entry, name };
}

export function kickDenial({ kicked = [], seats }: Room, { token, keyHash }: Session): Denial | null {
  if (seats.some((seat) => seat.token === token)) return null;
  return kicked.some((entry) => entry.token === token || (keyHash !== undefined && entry.keyHash === keyHash))
    ? deny('KICKED', 'The host has removed this player from the room.')
    : null;
}
