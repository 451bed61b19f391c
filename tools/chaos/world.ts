// One room's runtime: a clock that jumps from event to event, an alarm, storage that can fail, and the sockets.
import type { DirectoryNotice } from '#protocol/directory.ts';
import type { RoomEventLoop } from '#room/runtime/event-loop.ts';
import { StorageFailure } from '#room/storage/outage.ts';
import { runBattle } from '#sim/battle/index.ts';
import type { BattleResult } from '#sim/battle/output/result-types.ts';
import type { BattleSpec } from '#sim/battle/spec.ts';
import type { Content } from '#sim/content.ts';
import { FakeRoom } from '#test/support/fake-room.ts';
import { Auditor } from './checks/auditor.ts';
import type { Client } from './client.ts';
import { contentOfBuild } from './content.ts';
import { Dice } from './dice.ts';
import { DirectoryLine } from './faults/directory-line.ts';
import type { Link } from './faults/link.ts';
import { drawPlan, type Fault, type Plan } from './plan.ts';

/** The runtime tries an alarm that throws again after 2 s, doubling, and then gives it up. */
const ALARM_RETRIES = { most: 6, firstMs: 2000 };

export class World extends FakeRoom {
  readonly dice: Dice;
  readonly plan: Plan;
  readonly auditor = new Auditor(this);
  readonly line = new DirectoryLine(this);
  readonly struck: Fault[] = [];
  readonly clients: Client[] = [];
  links: Link[] = [];
  isStormy = true;
  evictions = 0;
  /** An outage outlasted the alarm's retries, so only a visit wakes the room. */
  lostAlarm = false;
  /** The runtime has worked, and has rung on time, since then. */
  soundSince = this.now;
  /** By `rules`. */
  readonly #builds = new Map<string, Content>();
  /** Earliest first. */
  readonly #agenda: { at: number; run: () => void }[] = [];
  readonly #results = new Map<string, BattleResult>();
  /** Set while the runtime is behind with the alarm, or is retrying it. */
  #delayed: { alarm: number; until: number; retries: number } | null = null;
  #crashedAt = 0;

  constructor(seed: number) {
    const dice = new Dice(seed);
    const plan = drawPlan(dice);
    super(contentOfBuild(0), { VERIFY: plan.verify, MATCH_SEED: `secret-seed-${seed}` });
    this.dice = dice;
    this.plan = plan;
    this.#builds.set(this.env.rules, this.env.content);
  }

  /** Whether the fault strikes now. */
  suffers(fault: Fault, weight = 1): boolean {
    const { faults, faultRate } = this.plan;
    const strikes = this.isStormy && faults.includes(fault) && this.dice.chance(faultRate * weight);
    if (strikes) this.struck.push(fault);
    return strikes;
  }

  after(ms: number, run: () => void): void {
    const at = this.now + ms;
    this.#agenda.splice(this.#agenda.findLastIndex((event) => event.at <= at) + 1, 0, { at, run });
  }

  /** Runs the next event. False if there is none. */
  step(): boolean {
    const alarmAt = this.#delayed?.alarm === this.alarm ? this.#delayed.until : this.alarm;
    const [next] = this.#agenda;
    const at = Math.min(alarmAt ?? Infinity, next?.at ?? Infinity);
    if (at === Infinity) return false;
    this.now = Math.max(this.now, at);
    if (at === next?.at) this.#agenda.shift()?.run();
    else this.#ring();
    return true;
  }

  /** Gives the room one event. */
  handle(event: (host: RoomEventLoop) => void): void {
    if (this.writeError || this.lostAlarm || this.#delayed?.alarm === this.alarm) this.soundSince = this.now;
    this.auditor.beforeEvent();
    event(this.wake());
    this.auditor.afterEvent();
    this.line.check.compare();
  }

  /** The next wake runs the next build. */
  deploy(): void {
    const build = this.#builds.size;
    Object.assign(this.env, { rules: `rules-${build}`, content: contentOfBuild(build) });
    this.#builds.set(this.env.rules, this.env.content);
  }

  contentOf(rules: string): Content {
    const content = this.#builds.get(rules);
    if (!content) throw new Error(`No build had the rules "${rules}"`);
    return content;
  }

  truthOf(spec: BattleSpec): BattleResult {
    const key = `${spec.rules} ${spec.battleId}`;
    const result = this.#results.get(key) ?? runBattle(spec, this.contentOf(spec.rules));
    this.#results.set(key, result);
    return result;
  }

  override restart(): void {
    for (const link of this.links) link.sever();
    this.links = [];
    this.evict();
  }

  override evict(): void {
    super.evict();
    this.evictions++;
  }

  override tellDirectory(notices: DirectoryNotice[]): void {
    this.line.call(structuredClone(notices));
  }

  override sockets(): Link[] {
    return this.links;
  }

  override keptAliveAt({ silentSince }: Pick<Link, 'silentSince'>): number {
    return silentSince ?? this.now;
  }

  override transaction(writes: () => void): void {
    const before = this.writes;
    super.transaction(writes);
    if (this.writes > before) this.auditor.afterCommit();
  }

  override setAlarm(time: number): void {
    super.setAlarm(time);
    this.lostAlarm = false;
  }

  override deleteAll(): void {
    if (this.writeError) throw new Error(this.writeError);
    super.deleteAll();
    this.auditor.afterCommit();
  }

  #ring(): void {
    const alarm = this.alarm ?? this.now;
    const retries = this.#delayed?.alarm === alarm ? this.#delayed.retries : null;
    if (retries === null && this.suffers('lateAlarm', 2)) {
      const until = this.now + this.dice.pick([50, 2000, 20_000, 60_000]);
      this.#delayed = { alarm, until, retries: 0 };
      return;
    }
    // Three crashes in a row end a match by design, so they come far apart.
    if (
      this.auditor.phase !== 'LOBBY' &&
      this.#crashedAt !== this.auditor.matchStep &&
      this.suffers('crashedAlarm')
    ) {
      this.#crashedAt = this.auditor.matchStep;
      this.restart();
      return this.#retry(alarm, retries ?? 0);
    }
    if (this.#delayed) this.soundSince = this.now;
    this.#delayed = null;
    this.handle((host) => {
      this.alarm = null;
      try {
        host.alarm(this.now, Boolean(retries));
      } catch (error) {
        if (!(error instanceof StorageFailure)) throw error;
        this.#retry(alarm, retries ?? 0);
      }
    });
  }

  #retry(alarm: number, retries: number): void {
    this.lostAlarm = retries === ALARM_RETRIES.most;
    this.alarm = this.lostAlarm ? null : alarm;
    this.#delayed = { alarm, until: this.now + ALARM_RETRIES.firstMs * 2 ** retries, retries: retries + 1 };
  }
}
