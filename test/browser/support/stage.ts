// The built site against the real room logic in this process, where a test can set a scene and skip time.
import type { BrowserContextOptions, WebSocketRoute } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { RULES } from '#data/rules.generated.ts';
import { KEEPALIVE_FRAME } from '#protocol/constants.ts';
import type { Content } from '#sim/content.ts';
import type { MatchState } from '#sim/match/index.ts';
import type { Phase } from '#sim/match/views/view-types.ts';
import { STANDARD_HOUSE, type Difficulty, type House } from '#sim/ruleset/index.ts';
import { botTurn, emptyRoom, must, startMatch } from '#test/room-object/table.ts';
import { CODE, type FakeClient, type FakeRoom } from '#test/support/fake-room.ts';
import type { Player } from './player.ts';
import { DESKTOP, siteOf, STEADY, visitSite, type Build } from './rig.ts';

const PUMP_MS = 100;
/** It has the site's storage, and takes no time to draw. */
const IDLE_PAGE = '/favicon.svg';

export interface Cast {
  /** By seat. */
  humans: string[];
  bots?: number;
  difficulty?: Difficulty;
  house?: Partial<House>;
  build?: Build;
  /** Stops before the strategies are picked. */
  until?: 'INFO_CHECK' | 'BAND_DRAFT';
}

export interface Seating {
  /** The first human, unless another or the onlooker is named. */
  as?: FakeClient;
  device?: BrowserContextOptions;
  /** Runs before the page loads the match. */
  prepare?(player: Player): Promise<unknown>;
}

export class Stage {
  readonly room: FakeRoom;
  /** They run their own battles, and so report only when a test does. */
  readonly humans: FakeClient[];
  readonly onlooker: FakeClient;
  readonly #build: Build;
  readonly #sockets = new Map<Player, { socket: WebSocketRoute; client: FakeClient }>();
  readonly #offline = new Set<Player>();
  #syncedAt: number | null = null;

  /** A match whose strategies have been picked, unless `until` stops it sooner. */
  constructor({ humans, bots = 0, difficulty = 'NORMAL', house, build = STEADY, until }: Cast) {
    // Unchecked, so that a test may choose the result of a battle that it reports.
    const room = emptyRoom({ WAIT_SCALE: '0.2', VERIFY: 'off' }, build.content);
    this.room = room;
    this.#build = build;
    Object.assign(room.env, { rules: RULES });
    this.humans = humans.map((name, seat) => {
      const client = this.#greet(name, seat === 0);
      must(
        client,
        seat === 0 ? { t: 'room.create', mode: 'coop', difficulty } : { t: 'room.join', code: CODE },
      );
      return client;
    });
    const table = { room, host: this.humans[0]!, players: this.humans };
    for (let count = 0; count < bots; count++) must(table.host, { t: 'room.addBot' });
    if (house) must(table.host, { t: 'room.setHouse', house: { ...STANDARD_HOUSE, ...house } });
    this.onlooker = this.#greet('Onlooker');
    must(this.onlooker, { t: 'room.spectate', code: CODE });
    startMatch(table);
    if (until === 'BAND_DRAFT') for (const human of this.humans) must(human, { t: 'g.infoReady' });
    if (!until) for (botTurn(table); this.phase !== 'BATTLE_CHECK'; botTurn(table)) room.fireAlarm();

    const pump = setInterval(() => this.#sync(), PUMP_MS);
    onTestFinished(() => clearInterval(pump));
  }

  get match(): MatchState {
    return this.room.stored.play!.match;
  }

  get phase(): Phase {
    return this.match.phase;
  }

  edit(change: (match: MatchState, content: Content) => void): void {
    this.room.edit((stored) => change(stored.play!.match, this.#build.content));
  }

  skipTo(phase: Phase): void {
    this.#sync();
    this.room.advanceUntil(() => this.phase === phase);
  }

  /** Stops the room's clock, so that no deadline passes however slow the machine is. */
  async whileHeld(action: () => Promise<void>): Promise<void> {
    const heldAt = this.#syncedAt;
    this.#syncedAt = null;
    await action();
    this.#syncedAt = heldAt;
  }

  /** Gives a seat to a tab, as a reload would. From now on the room keeps real time. */
  async seat({ as = this.humans[0]!, device = DESKTOP, prepare }: Seating = {}): Promise<Player> {
    const site = await siteOf(this.#build);
    const player = await (await visitSite(site, device, this.#build.content, IDLE_PAGE)).openTab();
    const { page, wire } = player;
    const { token, name } = as.last('welcome');
    await page.routeWebSocket(/\/ws/, (socket) => {
      if (this.#offline.has(player)) return socket.close();
      const client = this.room.connect();
      this.#sockets.set(player, { socket, client });
      client.send = (frame) => {
        wire.receive(frame);
        socket.send(frame);
      };
      client.close = (code) => void socket.close({ code });
      socket.onClose(() => client.drop());
      socket.onMessage((frame) => {
        if (frame === KEEPALIVE_FRAME) return socket.send(frame);
        wire.sent.push(JSON.parse(String(frame)));
        this.#sync();
        client.raw(String(frame));
      });
    });
    const record = JSON.stringify({ format: 1, value: { code: CODE, token, name, claimAt: 0 } });
    await page.evaluate((value) => sessionStorage.setItem('redoubt.seat', value), record);
    await prepare?.(player);
    this.#syncedAt = performance.now();
    await page.goto(site);
    return player;
  }

  /** Drops the page's socket, and lets no other through until the action is over. */
  async whileOffline(player: Player, action: () => unknown = () => {}): Promise<void> {
    const { socket, client } = this.#sockets.get(player)!;
    this.#offline.add(player);
    client.drop();
    await socket.close();
    await action();
    this.#offline.delete(player);
  }

  #greet(name: string, minted = false): FakeClient {
    const client = this.room.connect({ minted });
    must(client, { t: 'hello', name, rules: RULES });
    return client;
  }

  #sync(): void {
    if (this.#syncedAt === null) return;
    const ms = Math.floor(performance.now() - this.#syncedAt);
    this.#syncedAt += ms;
    this.room.advance(ms);
  }
}
