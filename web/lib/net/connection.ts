import ReconnectingWebSocket from 'partysocket/ws';
import {
  BUDGET_LIMITS,
  CLOSE_CODES,
  KEEPALIVE_EVERY_MS,
  KEEPALIVE_FRAME,
  KEEPALIVE_TIMEOUT_MS,
  OUTAGES,
  type BudgetLimit,
  type ErrorCode,
  type Outage,
} from '#protocol/constants.ts';
import type { HeldViews } from '#protocol/held-views.ts';
import type { ClientMessage } from '#protocol/index.ts';
import { serverMessage, type ServerMessage, type ServerMessageOf } from '#protocol/server.ts';

/** `BAD_NAME` is a `BAD_MSG` about the nickname, which a browser may have counted otherwise than the server. */
export type Refusal = ErrorCode | 'BAD_NAME';

/** `OFFLINE`: the link was down or dropped first, so the request may or may not have been applied. */
export type Reply = 'OK' | 'OFFLINE' | Refusal;

/** Why the server sent a socket away. `RATE` is the limit per address. */
export type Interruption = Outage | 'RATE';

export type Push = Exclude<ServerMessage, { t: 'ka' | 'ok' | 'error' | 'm.patch' | 'b.patch' }>;

export interface ConnectionOwner {
  url(): string;
  onOpen(): void;
  onPush(message: Push): void;
  /** A frame that this page's protocol does not describe. */
  onUnreadable(problem: string): void;
  onLatency(ms: number): void;
  /** The connection tries again by itself, unless another socket has `replaced` it. */
  onDrop(replaced: boolean): void;
  /** The server is about to close the socket. */
  onOutage(outage: Interruption): void;
  /** Unasked: the day's budget has called off a match, or halted this seat. */
  onBudgetLimit(limit: BudgetLimit): void;
}

const BACK_OFF = { firstMs: 500, mostMs: 10_000, jitter: 0.2 };
/** partysocket's own 4 s is less than a weak mobile link needs. A player can cut the wait short with Retry. */
const CONNECT_TIMEOUT_MS = 60_000;
/** A spent quota lasts for hours and an address's limit for a minute, and every try counts against them. */
const QUOTA_WAIT_MS = 60_000;

/** A socket that comes back after a drop, with requests matched to their replies. */
export class Connection {
  /** The title does without the code for patches. If that fails to load, whole views will do. */
  takesPatches: Promise<boolean> = import('#protocol/held-views.ts').then(
    ({ HeldViews }) => Boolean((this.#views = new HeldViews())),
    () => false,
  );
  #views: HeldViews | null = null;
  readonly #owner: ConnectionOwner;
  readonly #awaiting = new Map<number, (reply: Reply) => void>();
  readonly #keepalive = setInterval(() => this.#checkAlive(), KEEPALIVE_EVERY_MS);
  #socket: ReconnectingWebSocket;
  #quotaWait: ReturnType<typeof setTimeout> | undefined;
  #nextRid = 1;
  /** When the keepalive that is still unanswered went out. */
  #keepaliveSentAt: number | null = null;

  constructor(owner: ConnectionOwner) {
    this.#owner = owner;
    this.#socket = this.#dial();
  }

  request(message: ClientMessage): Promise<Reply> {
    const rid = this.#nextRid++;
    if (!this.#socket.send(JSON.stringify({ ...message, rid }))) return Promise.resolve('OFFLINE');
    return new Promise((resolve) => this.#awaiting.set(rid, resolve));
  }

  /** For a message that needs no answer. It is dropped while the link is down. */
  tell(message: ClientMessage): void {
    this.#socket.send(JSON.stringify(message));
  }

  /** Takes a new socket, since partysocket's own `reconnect` sits out a wait that has begun. */
  retryNow(): void {
    this.#hangUp();
    this.#socket = this.#dial();
  }

  close(): void {
    clearInterval(this.#keepalive);
    this.#hangUp();
  }

  #dial(): ReconnectingWebSocket {
    const jitter = 1 + BACK_OFF.jitter * (2 * Math.random() - 1);
    const socket = new ReconnectingWebSocket(() => this.#owner.url(), null, {
      minReconnectionDelay: BACK_OFF.firstMs * jitter,
      maxReconnectionDelay: BACK_OFF.mostMs * jitter,
      reconnectionDelayGrowFactor: 2,
      connectionTimeout: CONNECT_TIMEOUT_MS,
      maxEnqueuedMessages: 0,
      shouldReconnectOnClose: ({ code }) => code !== CLOSE_CODES.replaced,
    });
    socket.onopen = () => {
      this.#owner.onOpen();
      this.#checkAlive();
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => this.#receive(data);
    socket.onclose = ({ code }) => {
      this.#forgetUnanswered();
      this.#owner.onDrop(code === CLOSE_CODES.replaced);
    };
    return socket;
  }

  #hangUp(): void {
    clearTimeout(this.#quotaWait);
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#forgetUnanswered();
  }

  #forgetUnanswered(): void {
    this.#keepaliveSentAt = null;
    for (const resolve of this.#awaiting.values()) resolve('OFFLINE');
    this.#awaiting.clear();
  }

  /** Counts from the keepalive, not from the last echo, because a hidden tab's timers run late. */
  #checkAlive(): void {
    if (this.#socket.readyState !== ReconnectingWebSocket.OPEN) return;
    if (this.#keepaliveSentAt === null) {
      this.#keepaliveSentAt = performance.now();
      this.#socket.send(KEEPALIVE_FRAME);
    } else if (performance.now() - this.#keepaliveSentAt >= KEEPALIVE_TIMEOUT_MS) {
      this.#socket.reconnect();
    }
  }

  #receive(frame: string): void {
    const json: { t: string } = JSON.parse(frame);
    let whole: typeof json;
    try {
      whole = this.#views?.resolve(json) ?? json;
    } catch (error) {
      return this.#startAfresh(error);
    }
    const parsed = serverMessage.safeParse(whole);
    if (!parsed.success) {
      return whole === json
        ? this.#owner.onUnreadable(parsed.error.message)
        : this.#startAfresh(parsed.error);
    }
    const message = parsed.data;
    switch (message.t) {
      case 'ka':
        if (this.#keepaliveSentAt !== null) this.#owner.onLatency(performance.now() - this.#keepaliveSentAt);
        this.#keepaliveSentAt = null;
        return;
      case 'm.patch':
      case 'b.patch':
        return this.#startAfresh('it was not asked for');
      case 'ok':
        return this.#settle(message.rid, 'OK');
      case 'error':
        return this.#takeError(message);
      default:
        return this.#owner.onPush(message);
    }
  }

  /** A new socket is sent every view whole. It asks for no patches, so that the fault cannot repeat. */
  #startAfresh(cause: unknown): void {
    console.warn('A patch has failed:', cause);
    this.takesPatches = Promise.resolve(false);
    this.#socket.reconnect();
  }

  #takeError({ rid, code, msg, detail, retryAt }: ServerMessageOf<'error'>): void {
    const outage = code === 'RATE' && retryAt ? code : OUTAGES.find((known) => known === code);
    const limit = BUDGET_LIMITS.find((known) => known === code);
    if (rid !== undefined) this.#settle(rid, code === 'BAD_MSG' && detail === 'name' ? 'BAD_NAME' : code);
    else if (limit) this.#owner.onBudgetLimit(limit);
    else if (!outage) console.warn(`The server answered ${code}: ${msg}`);
    if (outage) this.#owner.onOutage(outage);
    if (outage !== 'QUOTA' && outage !== 'RATE') return;
    this.#hangUp();
    this.#quotaWait = setTimeout(() => this.retryNow(), QUOTA_WAIT_MS);
    this.#owner.onDrop(false);
  }

  #settle(rid: number, reply: Reply): void {
    this.#awaiting.get(rid)?.(reply);
    this.#awaiting.delete(rid);
  }
}
