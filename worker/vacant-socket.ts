// A socket to a code that has no room, served with no object. A room's own logic answers it, over empty storage.
import { content } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import type { Settings } from '#protocol/variables.ts';
import type { Attachment } from '#room/runtime/attachment.ts';
import { RoomEventLoop } from '#room/runtime/event-loop.ts';
import type { Platform, Socket } from '#room/runtime/platform.ts';

function cannotStore(): never {
  throw new Error('A socket that was not minted cannot create a room');
}

function emptyPlatform(socket: Socket): Platform {
  return {
    sql: () => [],
    transaction: cannotStore,
    setAlarm: cannotStore,
    ringOn: cannotStore,
    deleteAll: cannotStore,
    tellDirectory: cannotStore,
    setPulse: () => {},
    sockets: () => [socket],
    // Keepalives come as messages here.
    keptAliveAt: () => 0,
    log: (line) => console.log(JSON.stringify(line)),
  };
}

export function openVacantSocket(code: string, settings: Settings): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  let attachment: Attachment | null = null;
  const socket: Socket = {
    get readyState() {
      return server.readyState;
    },
    serializeAttachment: (value) => void (attachment = value),
    deserializeAttachment: () => structuredClone(attachment),
    send: (frame) => server.send(frame),
    close: (closeCode, reason) => server.close(closeCode, reason),
  };
  const randomBytes = (length: number): Uint8Array => crypto.getRandomValues(new Uint8Array(length));
  const loop = new RoomEventLoop(emptyPlatform(socket), { content, rules: RULES, settings, randomBytes });
  // So that the answer to a close is the one that a room gives.
  server.accept({ allowHalfOpen: true });
  server.addEventListener('message', ({ data }) => loop.message(socket, data, Date.now()));
  server.addEventListener('close', () => loop.close(socket, Date.now()));
  loop.open(socket, code, false, Date.now());
  return new Response(null, { status: 101, webSocket: client });
}
