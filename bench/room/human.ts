// A person in a seat: the bot chooses the requests, and battles are run and reported as the site does it.
import { RULES } from '#data/rules.generated.ts';
import { PROTOCOL_VERSION, type ServerMessageOf } from '#protocol/index.ts';
import { advanceBattle, battleResult, createBattle, type Battle } from '#sim/battle/index.ts';
import { TICKS_PER_SECOND } from '#sim/battle/spec.ts';
import { nextIntent } from '#sim/bot/index.ts';
import type { Intent } from '#sim/match/intents.ts';
import type { PrivateView } from '#sim/match/views/view-types.ts';
import { botViewOf } from '#test/support/bot-view.ts';
import { ProgressReports } from '#web/lib/battle/progress-reports.ts';
import type { MeteredRoom, MeteredSocket } from './metered-room.ts';
import { kindOf, type Kind } from './mix.ts';
import { spareRequest } from './spare-requests.ts';

export const SITE_HELLO = {
  t: 'hello',
  name: 'Player',
  version: PROTOCOL_VERSION,
  rules: RULES,
  overview: true,
  patches: true,
} as const;

/** As often as a page that draws nothing steps its battle. */
const STEP_MS = 250;

export interface PrepRequest {
  /** Its place among the room's events. */
  event: number;
  intent: Intent;
  kind: Kind;
  /** What the room sent for it, to all. */
  bytes: number;
  cpuMs: number;
}

interface Duty {
  start: ServerMessageOf<'b.start'>;
  battle: Battle;
  reports: ProgressReports;
}

export interface Habits {
  thinkMs: number;
  /** Without it, a prep takes as many as the bot likes. */
  requestsPerPrep?: number;
  /** It asks for no patches, unlike the site. */
  wholeViews?: boolean;
}

export const USUAL_HABITS = { thinkMs: 3000, requestsPerPrep: 15 };

/** Of a prep's requests, these last ones are kept for placing and Ready. */
const PLACING_REQUESTS = 6;

const withNothingToBuy = (own: PrivateView): PrivateView => ({
  ...own,
  shop: { ...own.shop, slots: [], rewardOffer: null, upgradePrice: Infinity, refreshPrice: Infinity },
});

export class Human {
  /** When it next does something; Infinity while it waits for the room. */
  dueAt = Infinity;
  readonly prepRequests: PrepRequest[] = [];
  readonly socket: MeteredSocket;
  readonly #room: MeteredRoom;
  readonly #habits: Habits;
  #duty: Duty | null = null;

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
      const battle = createBattle(start.spec, env.content);
      this.#duty = { start, battle, reports: new ProgressReports(battle, now) };
      this.dueAt = now;
    }
    if (this.dueAt === Infinity && this.#nextIntent()) this.dueAt = now + this.#habits.thinkMs;
  }

  act(): void {
    this.dueAt = Infinity;
    if (this.#duty?.battle.reason === null) return this.#report(this.#duty);
    const intent = this.#nextIntent();
    if (!intent) return;
    const { meter } = this.#room;
    const isPrep = this.socket.last('m.public').phase === 'PREP';
    const kind = kindOf(intent, this.socket.last('m.private'));
    const [sentBefore, event] = [meter.bytesSent, meter.events.length];
    this.socket.ask(intent);
    const cpuMs = meter.events[event]?.cpuMs ?? NaN;
    if (isPrep) this.prepRequests.push({ event, intent, kind, bytes: meter.bytesSent - sentBefore, cpuMs });
  }

  #report({ start: { battleId, startAt, speed }, battle, reports }: Duty): void {
    const { now } = this.#room;
    advanceBattle(battle, Math.floor(((now - startAt) / 1000) * speed * TICKS_PER_SECOND) - battle.tick);
    const progress = !this.socket.timelines.get(battleId)?.replacesProgress && reports.next(now);
    if (progress) this.socket.tell(progress);
    if (battle.reason) this.socket.ask({ t: 'b.result', battleId, result: battleResult(battle) });
    else this.dueAt = now + STEP_MS;
  }

  #nextIntent(): Intent | null {
    const botView = botViewOf(this.socket, this.#room.env.content);
    const { match, own } = botView;
    const { requestsPerPrep } = this.#habits;
    if (!requestsPerPrep || match.phase !== 'PREP') return nextIntent(botView);

    const left = requestsPerPrep * match.round - this.prepRequests.length;
    const intent = nextIntent(left > PLACING_REQUESTS ? botView : { ...botView, own: withNothingToBuy(own) });
    if (intent && left <= 1 && own.canReady) return { t: 'g.ready', ready: true };
    return intent?.t === 'g.ready' && left > 1 ? spareRequest(botView, left - 1) : intent;
  }
}
