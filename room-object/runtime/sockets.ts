// Between the runtime's sockets and the peers that the room's logic sees.
import type { Attachment } from './attachment.ts';
import type { Platform, Socket } from './platform.ts';
import { CLOSE_CODES, type ServerMessage } from '#protocol/index.ts';
import type { Peer } from './event-context.ts';

const OPEN = 1;

export const heardAt = (platform: Platform, socket: Socket, { lastMessageAt }: Attachment): number =>
  Math.max(lastMessageAt, platform.keptAliveAt(socket));

export function peersOf(platform: Platform): Map<Socket, Peer> {
  const peers = new Map<Socket, Peer>();
  for (const socket of platform.sockets()) {
    const attachment = socket.deserializeAttachment();
    if (!attachment) continue;
    peers.set(socket, {
      attachment,
      heardAt: heardAt(platform, socket, attachment),
      before: [],
      after: [],
      resync: false,
      refocus: false,
      closing: null,
    });
  }
  return peers;
}

export function send(socket: Socket, message: ServerMessage | string | null): void {
  if (!message || socket.readyState !== OPEN) return;
  socket.send(typeof message === 'string' ? message : JSON.stringify(message));
}

/** The attachment goes first, so that the socket is neither heard nor sent to while it closes. */
export function hangUp(socket: Socket, code: number, reason: string): void {
  socket.serializeAttachment(null);
  socket.close(code, reason);
}

/** A socket that sleeps through a deploy must say hello again, or its page would never learn of the new rules. */
export function hangUpOtherBuilds(platform: Platform, build: string): void {
  for (const socket of platform.sockets()) {
    const attachment = socket.deserializeAttachment();
    if (attachment && attachment.build !== build)
      hangUp(socket, CLOSE_CODES.updated, 'The server was updated');
  }
}

function deliver(socket: Socket, { attachment, before, after, closing }: Peer): void {
  for (const message of [...before, ...after]) send(socket, message);
  if (closing) hangUp(socket, closing.code, closing.reason);
  else socket.serializeAttachment(attachment);
}

/** The sender goes first, as the only one who is waiting. */
export function deliverAll(peers: Map<Socket, Peer>, sender?: Peer): void {
  for (const [socket, peer] of peers) if (peer === sender) deliver(socket, peer);
  for (const [socket, peer] of peers) if (peer !== sender) deliver(socket, peer);
}
