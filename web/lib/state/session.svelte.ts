import { RULES } from '#data/rules.generated.ts';
import { PROTOCOL_VERSION, type BudgetLimit, type ClosedReason } from '#protocol/constants.ts';
import type { ClientMessage, RoomState, ServerMessageOf } from '#protocol/index.ts';
import type { SiteNotice } from '#protocol/site-notice.ts';
import type { Intent, Loadouts, MatchView, PrivateView, ResultView } from '#sim/match/index.ts';
import { text } from '#sim/text.ts';
import type { BattleMessage } from '#web/lib/battle/source.ts';
import {
  Connection,
  type Interruption,
  type Push,
  type Refusal,
  type Reply,
} from '#web/lib/net/connection.ts';
import { Mailbox } from '#web/lib/net/mailbox.ts';
import { ServerClock } from '#web/lib/net/server-clock.ts';
import { createKey } from './create-key.ts';
import { helloFor, seatRequest, socketPath, type Entry } from './entry.ts';
import { Feed } from './feed.svelte.ts';
import { LoadoutSync } from './loadout-sync.ts';
import { personOf } from './person.ts';
import { rememberCode } from './recent-codes.ts';
import { Results } from './results.svelte.ts';
import { forgetSeat, keepSeat, tabSeat, type SeatTicket } from './seats.ts';
import { isMuted, Talk } from './talk.svelte.ts';
import { toasts } from './toasts.svelte.ts';

/** Why a session is over: the seat is in another tab, was given up or is no more, or its room is closed. */
export type Ending = 'elsewhere' | 'left' | 'gone' | ClosedReason;

/** Awaited on each new socket. False if the page is about to go, and must not be let in first. */
export type BeforeHello = (isReturning: boolean) => Promise<boolean>;

const KEEPS_SEAT: readonly Ending[] = ['elsewhere', 'unreadable', 'newer'];

/** One seat in one room, for as long as this tab holds it: what the server has said, and the way to answer. */
export class Session {
  link = $state<'connecting' | 'online' | 'dropped'>('connecting');
  latencyMs = $state<number | null>(null);
  /** Why the server last sent this page away, until it is let in again. */
  outage = $state<Interruption | null>(null);
  /** The last limit of the day's budget that the room told of. */
  budgetLimit = $state<BudgetLimit | null>(null);
  ending = $state<Ending | null>(null);
  /** Why the room did not let this page in. */
  refusal = $state<Refusal | null>(null);
  /** The server runs other rules or another protocol than this page. */
  outdated = $state(false);
  seat = $state.raw<SeatTicket | null>(null);
  playerId = $state('');
  room = $state.raw<RoomState | null>(null);
  publicView = $state.raw<(ServerMessageOf<'m.public'> & MatchView) | null>(null);
  /** The server's view from before every `pending` intent, so that they can be shown on top of it. */
  privateView = $state.raw<PrivateView | null>(null);
  pending = $state.raw<readonly Intent[]>([]);
  /** Rises whenever what the page has seen of battles may be of another match than the room's. */
  matchCount = $state(0);
  /** The AI played the seat until this page came back, and the player has yet to take that in. */
  wasAbsent = $state(false);
  /** Undefined until the room has sent one, or said that it was cleared. */
  siteNotice = $state.raw<SiteNotice | null>();
  /** Once there is a seat, the way back to it. */
  entry: Entry;

  readonly results = new Results();
  readonly feed = new Feed();
  readonly talk = new Talk();
  readonly clock = new ServerClock();
  readonly battleMail = new Mailbox<BattleMessage>();
  readonly #connection: Connection;
  readonly #loadoutSync = new LoadoutSync(
    (message) => this.request(message),
    () => toasts.show('warn', text('ui.room.loadoutRefused')),
  );
  #welcome: ServerMessageOf<'welcome'> | null = null;
  #newestPrivateView: PrivateView | null = null;
  #history: ServerMessageOf<'m.history'> | null = null;
  #socketsOpened = 0;
  #keptId = '';

  constructor(entry: Entry, beforeHello: BeforeHello) {
    this.entry = entry;
    this.seat = 'seat' in entry ? entry.seat : null;
    this.#connection = new Connection({
      url: () => location.origin.replace('http', 'ws') + socketPath(this.entry, this.outage === 'RATE'),
      onOpen: async () => {
        const socketNo = ++this.#socketsOpened;
        const [goesOn, patches] = await Promise.all([
          beforeHello(socketNo > 1),
          this.#connection.takesPatches,
        ]);
        if (goesOn && socketNo === this.#socketsOpened) await this.#enter(patches);
      },
      onPush: (message) => this.#receive(message),
      onUnreadable: (problem) => {
        if (!this.outdated) console.error(`The server sent a message that this page cannot read: ${problem}`);
        this.outdated = true;
      },
      onLatency: (ms) => (this.latencyMs = Math.round(ms)),
      onOutage: (outage) => {
        const refusedPath = socketPath(this.entry, this.outage === 'RATE');
        this.outage = outage;
        // A kept seat's pass need not wait for the limit to end.
        if (socketPath(this.entry, outage === 'RATE') !== refusedPath) queueMicrotask(() => this.retry());
      },
      onBudgetLimit: (limit) => {
        this.budgetLimit = limit;
        if (!this.isHalted) toasts.show('warn', text(`ui.error.${limit}`));
      },
      onDrop: (replaced) => {
        this.link = 'dropped';
        this.latencyMs = null;
        if (replaced) this.#end('elsewhere');
      },
    });
  }

  get result(): ResultView | null {
    return this.results.shown?.result ?? null;
  }

  /** The server's time, as a match's countdowns read it: a pause stops it. */
  matchTime(): number {
    return this.publicView?.pause?.since ?? this.clock.now();
  }

  get isHost(): boolean {
    return this.room?.hostId === this.playerId;
  }

  get spectating(): boolean {
    return this.room?.spectators.some(({ playerId }) => playerId === this.playerId) ?? false;
  }

  /** The room counts this page as offline, since its share of the budget is spent. */
  get isHalted(): boolean {
    const members = [...(this.room?.seats ?? []), ...(this.room?.spectators ?? [])];
    return (
      this.budgetLimit !== null && members.some((one) => one?.playerId === this.playerId && !one.connected)
    );
  }

  get canTalk(): boolean {
    return this.room?.mode === 'coop' && !this.ending;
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

  async act(intent: Intent): Promise<boolean> {
    this.wasAbsent = false;
    this.pending = [...this.pending, intent];
    const accepted = await this.ask(intent);
    this.pending = this.pending.filter((other) => other !== intent);
    this.privateView = this.#newestPrivateView;
    return accepted;
  }

  /** For an effect, which then runs again whenever the room may take more of them. */
  offerLoadouts(loadouts: Loadouts): void {
    if (this.link !== 'online' || !this.room || this.spectating) return;
    const inBriefing = this.publicView?.phase === 'INFO_CHECK';
    void this.#loadoutSync.update(loadouts, !this.room.inMatch ? 'lobby' : inBriefing ? 'briefing' : null);
  }

  /** Null if the room does not give it. */
  async fetchHistory(round: number): Promise<ServerMessageOf<'m.history'> | null> {
    return (await this.request({ t: 'room.history', round })) === 'OK' ? this.#history : null;
  }

  /** With `toAi` the AI plays the seat on. */
  async leave({ toAi = false } = {}): Promise<void> {
    const plain = { t: this.room?.inMatch ? 'g.leave' : 'room.leave' } as const;
    if (await this.ask(toAi ? { t: 'room.leave', toAi } : plain)) this.#end('left');
  }

  retry(): void {
    if (this.link === 'dropped' && !this.ending && !this.refusal) this.#connection.retryNow();
  }

  /** Stops without giving up the seat, which the title goes on offering. */
  close(): void {
    this.link = 'dropped';
    this.#connection.close();
    tabSeat.write(null);
  }

  async #enter(patches: boolean): Promise<void> {
    const forSeat = seatRequest(this.entry);
    let reply = await this.#connection.request({ ...helloFor(this.entry, this.#welcome?.token), patches });
    const kept = this.seat ?? ('kept' in this.entry ? this.entry.kept : null);
    // Not at the welcome, since the results that the player has missed come after it.
    if (reply === 'OK' && kept && !this.#welcome?.resumed) {
      if (this.seat) return this.#end(this.#welcome?.wasKicked ? 'kicked' : 'gone');
      forgetSeat(kept);
    }
    if (reply === 'OK' && forSeat && !this.seat) reply = await this.#connection.request(forSeat);
    else if (forSeat?.t === 'room.askSeat' && this.spectating) void this.ask(forSeat);
    if (reply === 'OK' || reply === 'OFFLINE' || reply === this.outage || this.ending) return;
    if (reply === 'SESSION_IN_USE') {
      this.seat = kept ?? null;
      return this.#end('elsewhere');
    }
    // A hello that was right before can only be wrong for another version of the protocol.
    if (reply === 'BAD_MSG' && this.seat) return void (this.outdated = true);
    if (reply === 'ROOM_NOT_FOUND' && this.seat) return this.#end('gone');
    this.refusal = reply;
    this.close();
  }

  #end(ending: Ending): void {
    this.ending = ending;
    this.close();
    const held = this.seat ?? ('kept' in this.entry ? this.entry.kept : null);
    if (held && !KEEPS_SEAT.includes(ending)) forgetSeat(held);
  }

  #receive(message: Push): void {
    if (message.t === 'm.emote' && isMuted(personOf(this.room, message.playerId))) return;
    this.feed.receive(message);
    switch (message.t) {
      case 'welcome':
        if (this.playerId && this.playerId !== message.playerId) this.#dropSeatViews();
        this.#welcome = message;
        if (this.outage === 'RATE') this.outage = null;
        this.playerId = message.playerId;
        this.clock.set(message.serverNow);
        this.outdated = message.rules !== RULES || message.version !== PROTOCOL_VERSION;
        this.wasAbsent ||= message.wasAbsent ?? false;
        this.results.expectMissed(message.missedResults ?? 0);
        return;
      case 'room.state':
        return this.#adoptRoom(message);
      case 'room.closed':
        return this.#end(message.reason);
      case 'site.notice':
        this.siteNotice = message.notice;
        return;
      case 'm.public':
        this.clock.refine(message.serverNow);
        if (this.room?.ruleset) this.publicView = { ...message, ruleset: this.room.ruleset };
        return this.battleMail.post(message);
      case 'm.private':
        this.#newestPrivateView = message;
        // A view arrives just before the reply to the intent that caused it, and is adopted with that reply.
        if (this.pending.length === 0) this.privateView = message;
        return;
      case 'm.result':
        // One that comes with the match's last view is of the match that the page has been showing.
        if (this.results.receive(message, this.playerId) && this.publicView?.phase !== 'RESULT')
          this.matchCount++;
        return;
      case 'm.chat':
      case 'm.phrase':
      case 'm.ping':
        if (this.room) this.talk.receive(message, this.room, this.playerId);
        return;
      case 'm.toast':
        return toasts.show(message.kind, message.text);
      case 'm.field':
        if (!message.prep) this.battleMail.post(message);
        return;
      case 'm.replay':
        return this.results.receiveReplay(message.file);
      case 'm.history':
        this.#history = message;
        return;
      case 'b.snap':
      case 'b.ev':
      case 'b.stats':
      case 'b.start':
      case 'b.timeline':
      case 'b.pool':
      case 'b.end':
        return this.battleMail.post(message);
    }
  }

  #adoptRoom(room: RoomState): void {
    const { spectating: wasSpectating, room: before } = this;
    const hasNewId = this.#keptId !== this.playerId;
    const isEntering = this.link !== 'online';
    this.#announceHost(room);
    this.room = room;
    if (room.inMatch && !before?.inMatch) this.matchCount++;
    if (room.inMatch) this.results.closeLast();
    else this.#clearMatch();
    if (isEntering && this.#welcome) this.#takeSeat(this.#welcome, room);
    if (isEntering || hasNewId || wasSpectating !== this.spectating || before?.difficulty !== room.difficulty)
      this.#keepSeat(room);
  }

  #announceHost({ hostId, seats }: RoomState): void {
    if (!this.room || this.room.hostId === hostId) return;
    const name = seats.find((seat) => seat?.playerId === hostId)?.name ?? '';
    toasts.show('info', text(hostId === this.playerId ? 'ui.room.youHost' : 'ui.room.newHost', { name }));
  }

  #takeSeat({ code, token, pass, name, serverNow }: ServerMessageOf<'welcome'>, { mode }: RoomState): void {
    if (this.entry.way === 'create' && this.entry.key) createKey.write(this.entry.key);
    const held = this.entry.way === 'resume' && this.entry.claim === 'own' ? this.entry.seat : null;
    this.seat = { ...(held ?? { code, token, name, claimAt: serverNow }), pass };
    this.entry = { way: 'resume', seat: this.seat, claim: 'own' };
    this.link = 'online';
    this.outage = null;
    if (mode === 'coop') rememberCode(code);
  }

  #keepSeat({ mode, difficulty }: RoomState): void {
    if (!this.seat) return;
    this.#keptId = this.playerId;
    const role = this.spectating ? 'spectator' : 'player';
    keepSeat({
      ...this.seat,
      role,
      heldAt: this.clock.now(),
      room: { mode, difficulty, playerId: this.playerId },
    });
  }

  /** Another id means that the player has taken or lost a seat. The room sends its views again. */
  #dropSeatViews(): void {
    this.#clearMatch();
    this.#loadoutSync.forget();
  }

  #clearMatch(): void {
    this.wasAbsent = false;
    this.publicView = this.privateView = this.#newestPrivateView = null;
    this.feed.clear();
    this.battleMail.clear();
  }
}
