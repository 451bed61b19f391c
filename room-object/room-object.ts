// The Durable Object: it hands each event, with the time, to a `RoomEventLoop`.
import { DurableObject } from 'cloudflare:workers';
import { content as shippedContent } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import type { Content } from '#sim/content.ts';
import { lineTo } from './directory/line.ts';
import { within } from './directory/patience.ts';
import type { SocketTerms } from './runtime/attachment.ts';
import { RoomEventLoop } from './runtime/event-loop.ts';
import type { RoomProblem } from './storage/load.ts';
import type { Platform, SqlValue } from './runtime/platform.ts';
import { KEEPALIVE_FRAME, STREAM_EVERY_MS, type RoomInfo } from '#protocol/index.ts';
import type { HostOrder } from '#protocol/admin-orders.ts';
import {
  DIRECTORY_NAME,
  type DirectoryAnswer,
  type DirectoryNotice,
  type QuickChoice,
} from '#protocol/directory.ts';
import { readVariables, settingsSchema } from '#protocol/variables.ts';

/** The status with which an object turns down a minted code. */
export const CODE_TAKEN = 409;

/** Built afresh by the Worker, so that no client can claim that its code was minted. */
export function socketRequest(code: string, minted: boolean, terms: SocketTerms): Request {
  const query = new URLSearchParams({ code, minted: String(minted), terms: JSON.stringify(terms) });
  return new Request(`https://room/?${query}`, { headers: { Upgrade: 'websocket' } });
}

/** Less than a page waits for its socket to open. */
export const VACANT_PATIENCE_MS = 3000;

interface RoomBindings {
  DIRECTORY: {
    getByName(name: string): {
      hear(notices: DirectoryNotice[]): Promise<DirectoryAnswer>;
      foundVacant(code: string): Promise<QuickChoice | null>;
    };
  };
}

interface Callbacks {
  pulse(): void;
  ringOn(): void;
  answered(answer: DirectoryAnswer): void;
}

const log: Platform['log'] = (line) => console.log(JSON.stringify(line));

function platformOf(
  ctx: DurableObjectState,
  env: RoomBindings,
  { pulse, ringOn, answered }: Callbacks,
): Platform {
  const { storage } = ctx;
  let interval: ReturnType<typeof setInterval> | null = null;
  return {
    sql: <Row extends Record<string, SqlValue>>(query: string, ...params: SqlValue[]) =>
      storage.sql.exec<Row>(query, ...params).toArray(),
    transaction: (writes) => storage.transactionSync(writes),
    // The output gate holds back every message until this write is durable too.
    setAlarm: (time) => storage.setAlarm(time),
    ringOn,
    deleteAll() {
      // Begun here, since the callback runs only after the event's messages have left.
      const deleted = storage.deleteAll();
      void ctx.blockConcurrencyWhile(() => deleted);
    },
    setPulse(on) {
      if (!on && interval !== null) clearInterval(interval);
      // eslint-disable-next-line no-restricted-globals -- A streamed battle needs the object awake while it runs.
      interval = on ? (interval ?? setInterval(pulse, STREAM_EVERY_MS)) : null;
    },
    sockets: () => ctx.getWebSockets(),
    keptAliveAt: (socket: WebSocket) => ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0,
    tellDirectory: lineTo(env.DIRECTORY, answered, log),
    log,
  };
}

export class RoomObject extends DurableObject<RoomBindings> {
  readonly #loop: RoomEventLoop;
  #ringsOn = false;

  constructor(ctx: DurableObjectState, env: RoomBindings, content: Content = shippedContent) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(KEEPALIVE_FRAME, KEEPALIVE_FRAME));
    const platform = platformOf(ctx, env, {
      pulse: () => this.#loop.pulse(Date.now()),
      ringOn: () => (this.#ringsOn = true),
      answered: (answer) => this.#loop.answered(answer, Date.now()),
    });
    this.#loop = new RoomEventLoop(platform, {
      content,
      rules: RULES,
      settings: readVariables(settingsSchema, env),
      randomBytes: (length) => crypto.getRandomValues(new Uint8Array(length)),
    });
    void ctx.blockConcurrencyWhile(async () => this.#loop.foundAlarm(await ctx.storage.getAlarm()));
  }

  override async fetch(request: Request): Promise<Response> {
    const query = new URL(request.url).searchParams;
    const minted = query.get('minted') === 'true';
    if (minted && !this.#loop.isVacant(Date.now())) return new Response(null, { status: CODE_TAKEN });
    const code = String(query.get('code'));
    const mayOpen = minted ? undefined : await this.#quickLobbyAt(code);
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    const terms: SocketTerms = JSON.parse(query.get('terms') ?? '{}');
    this.#loop.open(server, code, minted, Date.now(), mayOpen, terms);
    return new Response(null, { status: 101, webSocket: client });
  }

  /** Only a socket to a code with no room waits for the directory. */
  async #quickLobbyAt(code: string): Promise<QuickChoice | undefined> {
    try {
      if (!this.#loop.isVacant(Date.now())) return undefined;
      const asked = this.env.DIRECTORY.getByName(DIRECTORY_NAME).foundVacant(code);
      return (await within(VACANT_PATIENCE_MS, asked)) ?? undefined;
    } catch (error) {
      log({ event: 'directory.failed', error: String(error) });
      return undefined;
    }
  }

  info(): RoomInfo | RoomProblem | null {
    return this.#loop.info(Date.now());
  }

  knowsPass(pass: string): boolean {
    return this.#loop.knowsPass(pass, Date.now());
  }

  nudge(): boolean {
    return this.#loop.nudge(Date.now());
  }

  order(order: HostOrder): boolean {
    return this.#loop.order(order, Date.now());
  }

  override webSocketMessage(socket: WebSocket, frame: string | ArrayBuffer): void {
    this.#loop.message(socket, frame, Date.now());
  }

  override webSocketClose(socket: WebSocket): void {
    this.#loop.close(socket, Date.now());
  }

  override webSocketError(socket: WebSocket): void {
    this.#loop.close(socket, Date.now());
  }

  override async alarm(info?: AlarmInvocationInfo): Promise<void> {
    this.#ringsOn = false;
    this.#loop.alarm(Date.now(), info?.isRetry ?? false);
    while (this.#ringsOn) {
      this.#ringsOn = false;
      // The wait lets messages in, and the slice's own out.
      await scheduler.wait(1);
      this.#loop.alarm(Date.now(), false);
    }
    await this.#loop.alarmSettled();
  }
}
