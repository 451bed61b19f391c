// A person at a browser: enters the room, comes back after every drop, plays, and runs battles.
import type { ClientMessage, RoomState, ServerMessage, ServerMessageOf } from '#protocol/index.ts';
import { BOT_LEVELS } from '#sim/ruleset/index.ts';
import type { PrivateView } from '#sim/match/views/view-types.ts';
import { scriptedIntent } from '#test/support/campaign.ts';
import { CODE } from '#test/support/fake-room.ts';
import { Link, type LinkOwner } from './faults/link.ts';
import { reportsOn } from './faults/reports.ts';
import { tradeStep, whim } from './faults/random-requests.ts';
import { seatRequest } from './faults/seat-requests.ts';
import type { World } from './world.ts';

export type Role = 'host' | 'guest' | 'spectator' | 'stranger';

type MatchView = ServerMessageOf<'m.public'>;

const WHIM_CHANCE = 0.25;
const TRADE_CHANCE = 0.7;
const PATIENCE_MS = [1000, 5000, 30_000, 11 * 60_000];
const MOST_RETRY_MS = 30 * 60_000;

export class Client implements LinkOwner {
  /** Has nothing more to do with the room. */
  isDone = false;
  isLeaving = false;
  link: Link | null = null;
  readonly role: Role;
  readonly #world: World;
  #token: string | undefined;
  #playerId = '';
  #room: RoomState | null = null;
  #match: MatchView | null = null;
  #own: PrivateView | null = null;
  #duty: ServerMessageOf<'b.start'> | null = null;
  #isGreeted = false;
  #wasIn = false;
  #nextRid = 1;
  #awaitedRid: number | null = null;
  #isThinking = false;
  #failedTries = 0;
  #awayUntil = 0;
  /** The pause that it has seen, and when it will try to end it. */
  #patience = { since: 0, until: 0 };

  constructor(world: World, role: Role) {
    this.#world = world;
    this.role = role;
    // A stranger guesses a token.
    if (role === 'stranger') this.#token = '0'.repeat(32);
    world.after(0, () => this.#connect());
  }

  /** Closes the page. */
  quit(): void {
    this.isDone = true;
    const { link } = this;
    this.#world.after(0, () => link?.silentSince === null && link.drop());
  }

  /** Closes the tab, or pockets the phone and so leaves the socket to die. */
  stayAway(ms: number, isSilent: boolean): void {
    this.#awayUntil = this.#world.now + ms;
    if (isSilent) this.link?.goSilent();
    else this.link?.drop();
  }

  receive(message: ServerMessage): void {
    switch (message.t) {
      case 'welcome':
        this.#token = message.token;
        if (message.playerId !== this.#playerId) this.#own = this.#duty = null;
        this.#playerId = message.playerId;
        this.#isGreeted = true;
        this.#failedTries = 0;
        if (this.#wasIn && !message.resumed) this.quit();
        break;
      case 'room.state':
        this.#room = message;
        this.#wasIn = true;
        if (!message.inMatch) this.#match = this.#own = null;
        break;
      case 'room.closed':
        return this.quit();
      case 'm.public':
        this.#match = message;
        break;
      case 'm.private':
        this.#own = message;
        break;
      case 'b.start':
        return this.#runBattle(message);
      case 'b.end':
        this.#duty = null;
        break;
      case 'ok':
      case 'error':
        if (message.rid === this.#awaitedRid) this.#awaitedRid = null;
        if (message.t === 'error' && !this.#wasIn && message.code.startsWith('ROOM_')) this.quit();
    }
    this.think();
  }

  lose(): void {
    const world = this.#world;
    this.link = this.#room = this.#match = this.#own = this.#duty = this.#awaitedRid = null;
    this.#isGreeted = false;
    const away = Math.max(0, this.#awayUntil - world.now);
    if (!this.isDone)
      world.after(away + Math.min(MOST_RETRY_MS, 500 * 3 ** this.#failedTries++), () => this.#connect());
  }

  think(): void {
    if (this.#isThinking || this.#awaitedRid !== null || this.isDone) return;
    this.#isThinking = true;
    this.#world.after(this.#world.dice.between(100, 900), () => {
      this.#isThinking = false;
      if (this.link && this.#awaitedRid === null && !this.isDone) this.#ask(this.#nextRequest());
    });
  }

  #connect(): void {
    if (this.isDone) return;
    const world = this.#world;
    const minted = this.role === 'host' && !world.auditor.hasExisted;
    this.link = new Link(world, this, minted);
    const overview = world.dice.chance(0.5);
    const patches = world.dice.chance(0.5);
    this.#ask({ t: 'hello', name: this.role, token: this.#token, rules: world.env.rules, overview, patches });
  }

  #ask(request: ClientMessage | null): void {
    if (!request) return;
    this.#awaitedRid = this.#nextRid++;
    this.link?.post({ ...request, rid: this.#awaitedRid });
    if (request.t === 'room.leave') this.#world.after(1000, () => this.link?.drop());
  }

  #nextRequest(): ClientMessage | null {
    const { dice, plan, isStormy } = this.#world;
    const [room, match, own] = [this.#room, this.#match, this.#own];
    if (!this.#isGreeted) return null;
    if (!room) return this.#entry();
    if (this.isLeaving) return { t: 'room.leave' };
    const forSeat = isStormy && seatRequest(dice, room, this.#playerId);
    if (forSeat) return forSeat;
    if (isStormy && dice.chance(WHIM_CHANCE)) return whim(dice, room, match, own);
    if (!room.inMatch) return this.#lobbyRequest(room);
    if (match?.pause) return own && this.#hasWaited(match.pause) ? { t: 'g.pause', on: false } : null;
    if (!match || !own) return null;
    const step = isStormy && tradeStep(match, own);
    if (step && dice.chance(TRADE_CHANCE)) return step;
    const [overflow] = own.temp.filter((piece) => piece !== null);
    if (overflow && match.phase === 'PREP')
      return { t: overflow.kind === 'item' ? 'g.destroy' : 'g.sell', uid: overflow.uid };
    const intent = scriptedIntent(match, own, plan);
    const card = own.shop.slots[0];
    const cannotBuy = !card || card.sold || card.price > own.funds || !own.hand.includes(null);
    return intent?.t === 'g.buy' && cannotBuy ? { t: 'g.ready', ready: true } : intent;
  }

  /** It may try too early, and then tries again when anyone may. */
  #hasWaited({ since, anyoneAt }: NonNullable<MatchView['pause']>): boolean {
    const world = this.#world;
    const isNew = this.#patience.since !== since;
    const hasWaited = !isNew && world.now >= this.#patience.until;
    if (isNew || hasWaited) {
      const ms = isNew ? world.dice.pick(PATIENCE_MS) : Math.max(0, anyoneAt - world.now);
      this.#patience = { since, until: world.now + ms };
      world.after(ms, () => this.think());
    }
    return hasWaited;
  }

  #entry(): ClientMessage | null {
    const { mode, difficulty } = this.#world.plan;
    switch (this.role) {
      case 'host':
        return this.#world.auditor.hasExisted
          ? { t: 'room.join', code: CODE }
          : { t: 'room.create', mode, difficulty };
      case 'guest':
        return { t: 'room.join', code: CODE };
      case 'spectator':
        return { t: 'room.spectate', code: CODE };
      case 'stranger':
        this.#world.after(5000, () => this.quit());
        this.#isGreeted = false;
        return { t: 'g.ready', ready: true };
    }
  }

  #lobbyRequest({ seats, hostId, house }: RoomState): ClientMessage | null {
    const { plan, auditor, isStormy } = this.#world;
    const taken = seats.filter((seat) => seat !== null);
    const own = taken.find(({ playerId }) => playerId === this.#playerId);
    if (!own || (!isStormy && auditor.matchesEnded > 0)) return null;
    if (own.playerId !== hostId) return own.ready ? null : { t: 'room.ready', ready: true };
    if (house.format !== plan.format) return { t: 'room.setHouse', house: { ...house, format: plan.format } };
    const bots = taken.filter(({ isBot }) => isBot).length;
    if (bots < plan.bots && seats.includes(null))
      return { t: 'room.addBot', level: BOT_LEVELS[(bots + plan.humans) % BOT_LEVELS.length] };
    return taken.every((seat) => seat === own || (seat.ready && seat.connected)) ? { t: 'room.start' } : null;
  }

  #runBattle(start: ServerMessageOf<'b.start'>): void {
    this.#duty = start.authoritative ? start : null;
    if (!this.#duty) return;
    const world = this.#world;
    for (const { gameSeconds, report } of reportsOn(world, start)) {
      const ms = Math.max(0, Math.ceil(((gameSeconds - start.elapsed) / start.speed) * 1000));
      world.after(ms, () => this.#duty === start && this.link?.post(report));
    }
  }
}
