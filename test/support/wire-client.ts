import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS, type ClientMessage } from '#protocol/index.ts';
import { Inbox } from './inbox.ts';

const PATIENCE_MS = 60_000;

/** A player on a real socket. */
export class WireClient extends Inbox {
  /** Runs ahead of each request. */
  beforeRequest: () => Promise<void> = async () => {};
  readonly #socket: WebSocket;
  readonly #events = new EventEmitter();
  #fault: unknown = null;
  #nextRid = 1;
  #nextSendAt = 0;

  private constructor(socket: WebSocket) {
    super();
    this.#socket = socket;
    socket.addEventListener('message', ({ data }) => {
      try {
        this.receive(data);
      } catch (error) {
        this.#fault = error;
      }
      this.#events.emit('change');
    });
    socket.addEventListener('close', ({ code }) => {
      this.closeCode = code;
      this.#events.emit('change');
    });
  }

  /** Without a code, the Worker mints one. */
  static async connect(serverUrl: string, code?: string, pass?: string): Promise<WireClient> {
    const query = code === undefined ? '' : `?${new URLSearchParams({ room: code, ...(pass && { pass }) })}`;
    const socket = new WebSocket(`${serverUrl.replace('http', 'ws')}/ws${query}`);
    const client = new WireClient(socket);
    await once(socket, 'open', { signal: AbortSignal.timeout(PATIENCE_MS) });
    return client;
  }

  /** Sends a frame as it is, and at once. */
  raw(frame: string | Uint8Array<ArrayBuffer>): void {
    this.#socket.send(frame);
  }

  /** Keeps to the rate limit, and resolves to `OK` or the error's code. */
  async ask(message: ClientMessage | Record<string, unknown>): Promise<string | undefined> {
    await this.beforeRequest();
    await this.#pace();
    const rid = this.#nextRid++;
    this.raw(this.frameOf({ ...message, rid }));
    await this.until(() => this.answerTo(rid) !== undefined);
    return this.answerTo(rid);
  }

  async until(done: () => boolean): Promise<void> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!this.#fault && !done()) {
      if (this.closeCode !== null) throw new Error(`The socket closed with ${this.closeCode}`);
      await once(this.#events, 'change', { signal });
    }
    if (this.#fault) throw this.#fault;
  }

  async closed(): Promise<number | null> {
    await this.until(() => this.closeCode !== null);
    return this.closeCode;
  }

  close(): void {
    this.#socket.close();
  }

  async #pace(): Promise<void> {
    const halfBurstMs = 500;
    const now = performance.now();
    this.#nextSendAt = Math.max(this.#nextSendAt, now - halfBurstMs) + 1000 / LIMITS.messagesPerSecond;
    if (this.#nextSendAt > now) await sleep(this.#nextSendAt - now);
  }
}
