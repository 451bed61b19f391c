// A player on a real socket who turns one operator round and round. It reads only the answers to its requests.
import { once } from 'node:events';
import { RULES } from '#data/rules.generated.ts';
import type { ClientMessage } from '#protocol/index.ts';
import { DIRS } from '#sim/grid.ts';
import type { Deployed } from '#sim/match/state.ts';

const PATIENCE_MS = 30_000;
const ANSWER = /"rid":(\d+)/;
/** Views are longer than this, and are not searched. */
const LONGEST_ANSWER = 400;

export class WireSeat {
  /** As the last confirmed move left it. */
  piece: Deployed;
  confirmed = 0;
  readonly #socket: WebSocket;
  readonly #waiting = new Map<number, (frame: string) => void>();
  #nextRid = 1;

  private constructor(socket: WebSocket, piece: Deployed) {
    this.#socket = socket;
    this.piece = piece;
    socket.addEventListener('message', ({ data }) => {
      const rid = data.length <= LONGEST_ANSWER && ANSWER.exec(data)?.[1];
      if (rid) this.#waiting.get(Number(rid))?.(data);
    });
  }

  static async resume(url: string, code: string, token: string, piece: Deployed): Promise<WireSeat> {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/ws?room=${code}`);
    const seat = new WireSeat(socket, piece);
    await once(socket, 'open', { signal: AbortSignal.timeout(PATIENCE_MS) });
    await seat.#ask({ t: 'hello', name: 'Player', token, version: 1, rules: RULES });
    return seat;
  }

  /** Resolves to the round trip in ms, and rejects if the move is refused or never answered. */
  async move(): Promise<number> {
    const { uid, row, col } = this.piece;
    const dir = DIRS[(DIRS.indexOf(this.piece.dir) + 1) % DIRS.length] ?? 'UP';
    const start = performance.now();
    await this.#ask({ t: 'g.move', uid, to: { area: 'board', row, col }, dir });
    const ms = performance.now() - start;
    this.piece = { ...this.piece, dir };
    this.confirmed++;
    return ms;
  }

  close(): void {
    this.#socket.close();
  }

  #ask(message: ClientMessage): Promise<void> {
    const rid = this.#nextRid++;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${message.t} got no answer`)), PATIENCE_MS);
      this.#waiting.set(rid, (frame) => {
        clearTimeout(timer);
        this.#waiting.delete(rid);
        if (frame.startsWith('{"t":"error"')) reject(new Error(`${message.t} was refused: ${frame}`));
        else resolve();
      });
      this.#socket.send(JSON.stringify({ ...message, rid }));
    });
  }
}
