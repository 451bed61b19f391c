import { RULES } from '#data/rules.generated.ts';
import { PROTOCOL_VERSION, type ClosedReason, type RoomMode } from '#room/protocol/constants.ts';
import type { ClientMessage, RoomState, ServerMessageOf } from '#room/protocol/index.ts';
import type { Difficulty } from '#sim/content.ts';
import type { Intent } from '#sim/match/intents.ts';
import type { PrivateView, PublicView, ResultView } from '#sim/match/view-types.ts';
import { text } from '#sim/text.ts';
import type { BattleMessage } from '#web/battle/runner.ts';
import { Connection, type Push, type Reply } from '#web/net/connection.ts';
import { Mailbox } from '#web/net/mailbox.ts';
import { ServerClock } from '#web/net/server-clock.ts';
import { forgetSeat, keepSeat, tabSeat, type Seat } from './seats.ts';
import { toasts } from './toasts.svelte.ts';

/** `own`: this tab held the seat before. `ask`: only if no other tab has it. `take`: whoever has it. */
export type Claim = 'own' | 'ask' | 'take';

export type Entry = { name: string; mode: RoomMode; difficulty: Difficulty } | { seat: Seat; claim: Claim };

/** Why a session is over: the seat is in another tab, was given up or is no more, or its room is closed. */
export type Ending = 'elsewhere' | 'left' | 'gone' | 'refused' | ClosedReason;

/** One seat in one room, for as long as this tab holds it: what the server has said, and the way to answer. */
export class Session {
  link = $state<'connecting' | 'online' | 'dropped'>('connecting');
  latencyMs = $state<number | null>(null);
  ending = $state<Ending | null>(null);
  /** The server runs other rules or another protocol than this page. */
  outdated = $state(false);
  seat = $state.raw<Seat | null>(null);
  playerId = $state('');
  room = $state.raw<RoomState | null>(null);
  publicView = $state.raw<PublicView | null>(null);
  /** The server's view from before every `pending` intent, so that they can be shown on top of it. */
  privateView = $state.raw<PrivateView | null>(null);
  pending = $state.raw<readonly Intent[]>([]);
  result = $state.raw<ResultView | null>(null);
  ticker = $state.raw<readonly ServerMessageOf<'m.ticker'>[]>([]);

  readonly clock = new ServerClock();
  readonly battleMail = new Mailbox<BattleMessage>();
  readonly #connection: Connection;
  #entry: Entry;
  #welcome: ServerMessageOf<'welcome'> | null = null;
  #newestPrivateView: PrivateView | null = null;
  #dismissedResult = '';

  constructor(entry: Entry) {
    this.#entry = entry;
    this.seat = 'seat' in entry ? entry.seat : null;
    this.#connection = new Connection({
      url: () => `${location.origin.replace('http', 'ws')}/ws${this.seat ? `?room=${this.seat.code}` : ''}`,
      onOpen: () => void this.#enter(),
      onPush: (message) => this.#receive(message),
      onUnreadable: (problem) => {
        if (!this.outdated) console.error(`The server sent a message that this page cannot read: ${problem}`);
        this.outdated = true;
      },
      onLatency: (ms) => (this.latencyMs = Math.round(ms)),
      onDrop: (replaced) => {
        this.link = 'dropped';
        this.latencyMs = null;
        if (replaced) this.#end('elsewhere');
      },
    });
  }

  request(message: ClientMessage): Promise<Reply> {
    return this.link === 'online' ? this.#connection.request(message) : Promise.resolve('OFFLINE');
  }

  tell(message: ClientMessage): void {
    if (this.link === 'online') this.#connection.tell(message);
  }

  /** A request that the player made, who is told if it is refused. */
  async ask(message: ClientMessage): Promise<boolean> {
    const reply = await this.request(message);
    if (reply !== 'OK' && !this.ending) toasts.show('warn', text(`ui.error.${reply}`));
    return reply === 'OK';
  }

  async act(intent: Intent): Promise<void> {
    this.pending = [...this.pending, intent];
    await this.ask(intent);
    this.pending = this.pending.filter((other) => other !== intent);
    this.privateView = this.#newestPrivateView;
  }

  async leave(): Promise<void> {
    if (await this.ask({ t: this.room?.inMatch ? 'g.leave' : 'room.leave' })) this.#end('left');
  }

  retry(): void {
    if (this.link === 'dropped' && !this.ending) this.#connection.retryNow();
  }

  dismissResult(): void {
    this.#dismissedResult = JSON.stringify(this.result);
    this.result = null;
  }

  /** Stops without giving up the seat, which the title goes on offering. */
  close(): void {
    this.link = 'dropped';
    this.#connection.close();
    tabSeat.write(null);
  }

  async #enter(): Promise<void> {
    const entry = this.#entry;
    let reply = await this.#connection.request(helloFor(entry));
    if (reply === 'OK' && 'mode' in entry) {
      reply = await this.#connection.request({
        t: 'room.create',
        mode: entry.mode,
        difficulty: entry.difficulty,
      });
    }
    if (reply === 'OK' || reply === 'OFFLINE' || this.ending) return;
    if (reply === 'SESSION_IN_USE') return this.#end('elsewhere');
    if (reply === 'ROOM_NOT_FOUND') return this.#end('gone');
    toasts.show('warn', text(`ui.error.${reply}`));
    this.#end('refused');
  }

  #end(ending: Ending): void {
    this.ending = ending;
    this.close();
    if (this.seat && (ending === 'left' || ending === 'gone' || ending === 'timeout')) forgetSeat(this.seat);
  }

  #receive(message: Push): void {
    switch (message.t) {
      case 'welcome':
        this.#welcome = message;
        this.playerId = message.playerId;
        this.clock.set(message.serverNow);
        this.outdated = message.rules !== RULES || message.version !== PROTOCOL_VERSION;
        if (this.seat && !message.resumed) this.#end('gone');
        return;
      case 'room.state':
        this.room = message;
        if (message.inMatch) this.result = null;
        else this.#clearMatch();
        if (this.link !== 'online' && this.#welcome) this.#takeSeat(this.#welcome);
        return;
      case 'room.closed':
        return this.#end(message.reason);
      case 'm.public':
        this.clock.refine(message.serverNow);
        this.publicView = message;
        return this.battleMail.post(message);
      case 'm.private':
        this.#newestPrivateView = message;
        // A view arrives just before the reply to the intent that caused it, and is adopted with that reply.
        if (this.pending.length === 0) this.privateView = message;
        return;
      case 'm.result':
        // Every resume in the room repeats the last result.
        if (JSON.stringify(message) !== this.#dismissedResult) this.result = message;
        return;
      case 'm.toast':
        return toasts.show(message.kind, message.text);
      case 'm.ticker':
        this.ticker = [...this.ticker, message];
        return;
      case 'b.start':
      case 'b.end':
        return this.battleMail.post(message);
    }
  }

  #takeSeat({ code, token, name, serverNow }: ServerMessageOf<'welcome'>): void {
    const held = 'seat' in this.#entry && this.#entry.claim === 'own' ? this.#entry.seat : null;
    this.seat = held ?? { code, token, name, claimAt: serverNow };
    this.#entry = { seat: this.seat, claim: 'own' };
    this.link = 'online';
    keepSeat(this.seat);
  }

  #clearMatch(): void {
    this.publicView = this.privateView = this.#newestPrivateView = null;
    this.ticker = [];
    this.battleMail.clear();
  }
}

function helloFor(entry: Entry): ClientMessage {
  const hello = { t: 'hello', version: PROTOCOL_VERSION, rules: RULES } as const;
  if ('mode' in entry) return { ...hello, name: entry.name };
  const { name, token, claimAt } = entry.seat;
  const hints = { own: { claimAt }, ask: { noReplace: true }, take: {} };
  return { ...hello, name, token, ...hints[entry.claim] };
}
