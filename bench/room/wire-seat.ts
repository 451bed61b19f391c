// A player on a real socket, who greets the room as the site does. It reads only the answers to its requests.
import { once } from 'node:events';
import type { ClientMessage } from '#protocol/index.ts';
import type { Intent } from '#sim/match/intents.ts';
import { SITE_HELLO } from './human.ts';

const PATIENCE_MS = 30_000;
const ANSWER = /"rid":(\d+)/;
/** A longer frame is no answer, and is not searched. */
const LONGEST_ANSWER = 400;

export class WireSeat {
  /** The intents that were answered with `ok`. */
  confirmed = 0;
  readonly #socket: WebSocket;
  readonly #waiting = new Map<number, (frame: string) => void>();
  #nextRid = 1;

  private constructor(socket: WebSocket) {
    this.#socket = socket;
    socket.addEventListener('message', ({ data }) => {
      const rid = data.length <= LONGEST_ANSWER && ANSWER.exec(data)?.[1];
      if (rid) this.#waiting.get(Number(rid))?.(data);
    });
  }

  static async resume(url: string, code: string, token: string): Promise<WireSeat> {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/ws?room=${code}`);
    const seat = new WireSeat(socket);
    await once(socket, 'open', { signal: AbortSignal.timeout(PATIENCE_MS) });
    await seat.#ask({ ...SITE_HELLO, token });
    return seat;
  }

  /** Resolves to the round trip in ms, and rejects if the intent is refused or never answered. */
  async play(intent: Intent): Promise<number> {
    const start = performance.now();
    await this.#ask(intent);
    this.confirmed++;
    return performance.now() - start;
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
