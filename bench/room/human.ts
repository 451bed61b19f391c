// A person in a seat: the bot chooses the requests, and battles are run and reported as the site does it.
import { PROGRESS_EVERY_MS, type ServerMessageOf } from '#protocol/index.ts';
import { advanceBattle, battleProgress, battleResult, createBattle, type Battle } from '#sim/battle/index.ts';
import { TICKS_PER_SECOND } from '#sim/battle/spec.ts';
import { nextIntent } from '#sim/bot/index.ts';
import type { Intent } from '#sim/match/intents.ts';
import type { PrivateView } from '#sim/match/views/view-types.ts';
import { botViewOf } from '#test/support/bot-view.ts';
import type { MeteredRoom, MeteredSocket } from './metered-room.ts';

export interface Habits {
  thinkMs: number;
  /** Without it, a prep takes as many as the bot likes. */
  requestsPerPrep?: number;
}

/** Of a prep's requests, these last ones are kept for placing and Ready. */
const PLACING_REQUESTS = 6;

const withNothingToBuy = (own: PrivateView): PrivateView => ({
  ...own,
  shop: { ...own.shop, slots: [], rewardOffer: null, upgradePrice: Infinity, refreshPrice: Infinity },
});

export class Human {
  /** When it next does something; Infinity while it waits for the room. */
  dueAt = Infinity;
  prepRequests = 0;
  readonly socket: MeteredSocket;
  readonly #room: MeteredRoom;
  readonly #habits: Habits;
  #duty: { start: ServerMessageOf<'b.start'>; battle: Battle } | null = null;

  constructor(room: MeteredRoom, socket: MeteredSocket, habits: Habits) {
    this.#room = room;
    this.socket = socket;
    this.#habits = habits;
  }

  /** Looks at what the room has sent, and plans when to act on it. */
  notice(): void {
    const { now, env } = this.#room;
    const start = this.socket.find('b.start');
    if (start?.authoritative && start.battleId !== this.#duty?.start.battleId) {
      this.#duty = { start, battle: createBattle(start.spec, env.content) };
      this.dueAt = now;
    }
    if (this.dueAt === Infinity && this.#nextIntent()) this.dueAt = now + this.#habits.thinkMs;
  }

  act(): void {
    this.dueAt = Infinity;
    if (this.#duty?.battle.reason === null) return this.#report(this.#duty.start, this.#duty.battle);
    const intent = this.#nextIntent();
    if (!intent) return;
    if (this.socket.last('m.public').phase === 'PREP') this.prepRequests++;
    this.socket.ask(intent);
  }

  #report({ battleId, startAt, speed, spec }: ServerMessageOf<'b.start'>, battle: Battle): void {
    const { now } = this.#room;
    advanceBattle(battle, Math.floor(((now - startAt) / 1000) * speed * TICKS_PER_SECOND) - battle.tick);
    this.socket.tell({ t: 'b.progress', battleId, ...battleProgress(battle) });
    if (battle.reason) this.socket.ask({ t: 'b.result', battleId, result: battleResult(battle) });
    else this.dueAt = now + PROGRESS_EVERY_MS[spec.boss ? 'leader' : 'field'];
  }

  #nextIntent(): Intent | null {
    const botView = botViewOf(this.socket, this.#room.env.content);
    const { match, own } = botView;
    const { requestsPerPrep } = this.#habits;
    if (!requestsPerPrep || match.phase !== 'PREP') return nextIntent(botView);

    const left = requestsPerPrep * match.round - this.prepRequests;
    const intent = nextIntent(left > PLACING_REQUESTS ? botView : { ...botView, own: withNothingToBuy(own) });
    if (intent && left <= 1 && own.canReady) return { t: 'g.ready', ready: true };
    return intent?.t === 'g.ready' && left > 1 ? { t: 'g.freeze' } : intent;
  }
}
