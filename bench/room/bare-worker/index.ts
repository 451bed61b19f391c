// The baseline: an object that writes each message to a row and echoes it. It has the room's class name, so that
// on the room's storage it can also plant a stored room, and read one back.
import { DurableObject } from 'cloudflare:workers';

interface Env {
  ROOM: DurableObjectNamespace;
}

export class RoomObject extends DurableObject<Env> {
  override async fetch(request: Request): Promise<Response> {
    const { sql } = this.ctx.storage;
    if (request.method === 'POST') {
      const statements = await request.json<[query: string, ...params: SqlStorageValue[]][]>();
      return Response.json(statements.flatMap((statement) => sql.exec(...statement).toArray()));
    }
    sql.exec('CREATE TABLE IF NOT EXISTS echo (id INTEGER PRIMARY KEY, frame TEXT)');
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, frame: string): void {
    this.ctx.storage.sql.exec('INSERT OR REPLACE INTO echo VALUES (1, ?)', frame);
    socket.send(frame);
  }

  /** A room may have left one set. */
  override alarm(): void {}
}

export default {
  fetch: (request, env) =>
    env.ROOM.getByName(new URL(request.url).searchParams.get('room') ?? '').fetch(request),
} satisfies ExportedHandler<Env>;

/** Only because the Worker's configuration binds one. */
export class DirectoryObject extends DurableObject {}
