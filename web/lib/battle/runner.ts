import type { ClientMessage, ServerMessageOf } from '#protocol/index.ts';
import {
  advanceBattle,
  battleProgress,
  battleResult,
  countLayers,
  createBattle,
  drainEvents,
  fieldMeta,
  fieldsOf,
  forceEnd,
  leaderState,
  meterRows,
  snapshot,
  TICKS_PER_SECOND,
  unitStats,
  type MeterRow,
  type VisualEvent,
} from '#sim/battle/index.ts';
import type { Content } from '#sim/content.ts';
import { stopwatch } from '#web/board/stopwatch.ts';
import type { Reply } from '#web/lib/net/connection.ts';
import { ProgressReports } from './progress-reports.ts';
import { isUnseen, PHASES_WITH_A_FIELD, STALE_SECONDS } from './source.ts';
import type { BattleMessage, BattleSource, Frame, Inspected, Readout } from './source.ts';

export interface RunnerLink {
  /** The server's time in ms. */
  now(): number;
  tell(message: ClientMessage): void;
  request(message: ClientMessage): Promise<Reply>;
}

interface Run {
  start: ServerMessageOf<'b.start'>;
  battle: ReturnType<typeof createBattle>;
  /** The field's clock read `elapsed` game seconds at the server's time `at`. */
  clock: { elapsed: number; at: number };
  authoritative: boolean;
  /** The server has ended it, so what is left runs at once. */
  over: boolean;
  behind: boolean;
  /** The server's last word on a leader round, for as long as this copy of the battle cannot tell. */
  pool: Readout['leader'];
  cutShort: boolean;
  /** From when it is first the authority. */
  reports: ProgressReports | null;
  reported: boolean;
  /** Null until the first frame, and again once the picture has gone stale. */
  drawnTick: number | null;
  events: VisualEvent[];
  layers: Readout['layers'];
}

/** Keeps the page responsive while it catches up. */
const CATCH_UP_TICKS = 600;

/**
 * Steps the battle on screen on the server's clock, whether or not anyone draws it. A battle that this page is to
 * report runs too, whichever is on screen.
 */
export class BattleRunner implements BattleSource {
  readonly #content: Content;
  readonly #rules: string;
  readonly #link: RunnerLink;
  /** Those of this round that have been started, by battle id. */
  readonly #runs = new Map<string, Run>();
  /** By battle id: whether the room has said that it needs no progress. */
  readonly #needsNoProgress = new Map<string, boolean>();
  /** The one on screen. */
  #run: Run | null = null;
  #paused = false;
  /** A result that has yet to reach the server. It outlives its battle, which another may replace on screen. */
  #unsent: ClientMessage | null = null;

  constructor(content: Content, rules: string, link: RunnerLink) {
    this.#rules = rules;
    this.#content = content;
    this.#link = link;
  }

  receive(message: BattleMessage): void {
    if (message.t === 'b.start') return this.#start(message);
    if (message.t === 'm.public') {
      for (const run of message.paused === this.#paused ? [] : this.#runs.values()) {
        run.clock = { elapsed: this.#elapsed(run, message.serverNow), at: message.serverNow };
      }
      this.#paused = message.paused;
      if (!PHASES_WITH_A_FIELD.includes(message.phase)) this.#forgetRuns();
    } else if (message.t === 'b.timeline') {
      this.#needsNoProgress.set(message.battleId, message.replacesProgress ?? false);
    } else if (message.t === 'b.pool') {
      if (this.#run) this.#run.pool = { hp: message.hp, max: message.max, teamLp: message.teamLp };
    } else if (message.t === 'b.end') {
      const run = this.#runs.get(message.battleId);
      if (!run) return;
      if (message.reason === 'takeover') run.authoritative = false;
      else if (message.reason !== 'forced') run.over = true;
      else if (run.battle.reason === null) {
        forceEnd(run.battle);
        run.cutShort = true;
      }
    }
  }

  advance(): void {
    for (const run of this.#runs.values()) {
      if (run === this.#run || (run.authoritative && !run.reported))
        stopwatch.time('simulation', () => this.#step(run));
    }
    this.#sendResult();
  }

  takeFrame(): Frame | null {
    const run = this.#run;
    if (!run || run.behind) return null;
    const { battle, start } = run;
    const meta = run.drawnTick === null ? fieldMeta(battle, start.fieldId) : null;
    run.drawnTick = battle.tick;
    return {
      meta,
      snapshot: stopwatch.time('simulation', () => snapshot(battle, start.fieldId)),
      events: run.events.splice(0),
      speed: start.speed,
    };
  }

  readout(): Readout | null {
    if (!this.#run) return null;
    const { battle, start, layers, pool, behind, cutShort } = this.#run;
    const { dp, resolved, total, stagger, moves } = snapshot(battle, start.fieldId);
    const own = leaderState(battle);
    return {
      ...battleProgress(battle),
      ...(start.spec.linked && { resolved, total }),
      spec: start.spec,
      fieldId: start.fieldId,
      speed: start.speed,
      dp,
      leader: own && pool && (behind || cutShort) ? pool : own,
      stagger,
      moves,
      layers,
    };
  }

  meter(): MeterRow[] {
    return this.#run ? meterRows(this.#run.battle) : [];
  }

  inspect(unitId: number): Inspected | null {
    if (!this.#run) return null;
    const { battle, start } = this.#run;
    if (start.spec.night && isUnseen(snapshot(battle, start.fieldId), unitId)) return null;
    const unit = fieldMeta(battle, start.fieldId).units.find(({ id }) => id === unitId);
    const stats = unitStats(battle, start.fieldId).find(({ id }) => id === unitId);
    return unit && stats ? { unit, stats } : null;
  }

  #start(start: ServerMessageOf<'b.start'>): void {
    // Under this page's rules it would be another battle than the one that counts.
    if (start.spec.rules !== this.#rules) {
      this.#unsent = null;
      return this.#forgetRuns();
    }
    const told = {
      start,
      clock: { elapsed: start.elapsed, at: start.serverNow },
      authoritative: start.authoritative,
      over: start.done,
      behind: true,
    };
    // A page that was away from one round's battles to the next has seen no phase between them.
    for (const [battleId, { start: earlier }] of this.#runs) {
      if (earlier.spec.round !== start.spec.round || earlier.kind !== start.kind) this.#runs.delete(battleId);
    }
    const run: Run = this.#runs.get(start.battleId) ?? {
      ...told,
      battle: createBattle(start.spec, this.#content, { visual: true }),
      pool: null,
      cutShort: false,
      reports: null,
      reported: false,
      drawnTick: null,
      events: [],
      layers: {},
    };
    if (run !== this.#run || run.start.fieldId !== start.fieldId)
      Object.assign(run, { drawnTick: null, events: [] });
    this.#runs.set(start.battleId, Object.assign(run, told));
    if (!start.offscreen) this.#run = run;
  }

  #forgetRuns(): void {
    this.#runs.clear();
    this.#needsNoProgress.clear();
    this.#run = null;
  }

  #step(run: Run): void {
    const { battle, start } = run;
    const ticksPerRealSecond = start.speed * TICKS_PER_SECOND;
    const due = run.over ? Infinity : Math.floor(this.#elapsed(run, this.#link.now()) * TICKS_PER_SECOND);
    const ticks = Math.min(due - battle.tick, Math.max(CATCH_UP_TICKS, Math.ceil(ticksPerRealSecond)));
    if (ticks > 0 && battle.reason === null) advanceBattle(battle, ticks);
    run.behind = battle.reason === null && battle.tick < due;

    for (const { fieldId } of fieldsOf(start.spec)) {
      const events = drainEvents(battle, fieldId);
      countLayers(run.layers, events);
      if (fieldId === start.fieldId) run.events = run.events.concat(events);
    }
    // The first frame keeps the opening, in which passive skills show.
    if (battle.tick - (run.drawnTick ?? 0) > ticksPerRealSecond * STALE_SECONDS) {
      run.drawnTick = null;
      run.events = [];
    }
    if (run.authoritative) this.#report(run);
  }

  #elapsed({ clock, start }: Run, now: number): number {
    return clock.elapsed + (this.#paused ? 0 : ((now - clock.at) / 1000) * start.speed);
  }

  #report(run: Run): void {
    const { battleId } = run.start;
    const ended = run.battle.reason !== null;
    if (run.reported || (this.#paused && !ended)) return;
    const now = this.#link.now();
    run.reports ??= new ProgressReports(run.battle, now);
    const progress = !this.#needsNoProgress.get(battleId) && run.reports.next(now);
    if (progress) this.#link.tell(progress);
    if (!ended) return;
    run.reported = true;
    this.#unsent = { t: 'b.result', battleId, result: battleResult(run.battle) };
  }

  #sendResult(): void {
    const result = this.#unsent;
    if (!result) return;
    this.#unsent = null;
    void this.#link.request(result).then((reply) => {
      // Only a result that was lost with the socket goes again: a refusal is final.
      if (reply === 'OFFLINE') this.#unsent ??= result;
    });
  }
}
