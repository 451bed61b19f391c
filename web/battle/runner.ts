import { PROGRESS_EVERY_MS } from '#room/protocol/constants.ts';
import type { ClientMessage, ServerMessageOf } from '#room/protocol/index.ts';
import type { FieldMeta, Snapshot, UnitInfo, UnitStatsEntry, VisualEvent } from '#sim/battle/frames.ts';
import {
  advanceBattle,
  battleProgress,
  battleResult,
  createBattle,
  drainEvents,
  fieldMeta,
  forceEnd,
  leaderState,
  snapshot,
  unitStats,
} from '#sim/battle/index.ts';
import type { BattleProgress } from '#sim/battle/result-types.ts';
import { TICKS_PER_SECOND, type BattleSpec } from '#sim/battle/spec.ts';
import type { Content } from '#sim/content.ts';
import { isLeaderField } from '#sim/grid.ts';
import type { Phase } from '#sim/match/view-types.ts';
import type { Reply } from '#web/net/connection.ts';

export type BattleMessage = ServerMessageOf<'m.public' | 'b.start' | 'b.end'>;

export interface RunnerLink {
  /** The server's time in ms. */
  now(): number;
  tell(message: ClientMessage): void;
  request(message: ClientMessage): Promise<Reply>;
}

export interface Frame {
  /** Present when the picture must start afresh: a new battle, or one that has run on unseen. */
  meta: FieldMeta | null;
  snapshot: Snapshot;
  events: VisualEvent[];
  speed: number;
}

/** What the HUD shows of the battle. */
export interface Readout extends BattleProgress {
  spec: BattleSpec;
  speed: number;
  dp: Record<string, number>;
  leader: ReturnType<typeof leaderState>;
  /** Gained so far, by player and bond. */
  layers: Record<string, Record<string, number>>;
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
  progressSentAt: number;
  resultSent: boolean;
  /** Null until the first frame, and again once the picture has gone stale. */
  drawnTick: number | null;
  events: VisualEvent[];
  layers: Readout['layers'];
}

const PHASES_WITH_A_FIELD: readonly Phase[] = ['COMBAT', 'UNITE', 'SETTLE', 'FINAL_ASSAULT', 'HIDDEN_CORE'];
/** Keeps the page responsive while it catches up. */
const CATCH_UP_TICKS = 600;
/** Events that have waited this many real seconds for a frame are not worth showing. */
const STALE_SECONDS = 1;

/** Steps the battle on the server's clock, whether or not anyone draws it, and reports it if asked to. */
export class BattleRunner {
  readonly #content: Content;
  readonly #link: RunnerLink;
  #run: Run | null = null;
  #paused = false;

  constructor(content: Content, link: RunnerLink) {
    this.#content = content;
    this.#link = link;
  }

  receive(message: BattleMessage): void {
    if (message.t === 'b.start') return this.#start(message);
    const run = this.#run;
    if (message.t === 'm.public') {
      if (run && message.paused !== this.#paused) {
        run.clock = { elapsed: this.#elapsed(run, message.serverNow), at: message.serverNow };
      }
      this.#paused = message.paused;
      if (!PHASES_WITH_A_FIELD.includes(message.phase)) this.#run = null;
    } else if (run?.start.battleId === message.battleId) {
      if (message.reason === 'takeover') run.authoritative = false;
      else if (message.reason === 'forced') forceEnd(run.battle);
      else run.over = true;
    }
  }

  /** Steps towards the clock. Call it every frame, and a few times a second when there are no frames. */
  advance(): void {
    const run = this.#run;
    if (!run) return;
    const { battle, start } = run;
    const ticksPerRealSecond = start.speed * TICKS_PER_SECOND;
    const due = run.over ? Infinity : Math.floor(this.#elapsed(run, this.#link.now()) * TICKS_PER_SECOND);
    const ticks = Math.min(due - battle.tick, Math.max(CATCH_UP_TICKS, Math.ceil(ticksPerRealSecond)));
    if (ticks > 0 && battle.reason === null) advanceBattle(battle, ticks);
    run.behind = battle.reason === null && battle.tick < due;

    for (const event of drainEvents(battle, start.fieldId)) {
      if (event[0] === 'layer') countLayers(run.layers, event[1], event[2], event[3]);
      run.events.push(event);
    }
    if (run.drawnTick === null || battle.tick - run.drawnTick > ticksPerRealSecond * STALE_SECONDS) {
      run.drawnTick = null;
      run.events = [];
    }
    if (run.authoritative) this.#report(run);
  }

  /** What has happened since the last frame; null when there is no battle or it is still catching up. */
  takeFrame(): Frame | null {
    const run = this.#run;
    if (!run || run.behind) return null;
    const { battle, start } = run;
    const meta = run.drawnTick === null ? fieldMeta(battle, start.fieldId) : null;
    run.drawnTick = battle.tick;
    return {
      meta,
      snapshot: snapshot(battle, start.fieldId),
      events: run.events.splice(0),
      speed: start.speed,
    };
  }

  readout(): Readout | null {
    if (!this.#run) return null;
    const { battle, start, layers } = this.#run;
    return {
      ...battleProgress(battle),
      spec: start.spec,
      speed: start.speed,
      dp: snapshot(battle, start.fieldId).dp,
      leader: leaderState(battle),
      layers,
    };
  }

  inspect(unitId: number): { unit: UnitInfo; stats: UnitStatsEntry } | null {
    if (!this.#run) return null;
    const { battle, start } = this.#run;
    const unit = fieldMeta(battle, start.fieldId).units.find(({ id }) => id === unitId);
    const stats = unitStats(battle, start.fieldId).find(({ id }) => id === unitId);
    return unit && stats ? { unit, stats } : null;
  }

  #start(start: ServerMessageOf<'b.start'>): void {
    const told = {
      start,
      clock: { elapsed: start.elapsed, at: start.serverNow },
      authoritative: start.authoritative,
      over: start.done,
      behind: true,
    };
    if (this.#run?.start.battleId === start.battleId) {
      Object.assign(this.#run, told);
      return;
    }
    this.#run = {
      ...told,
      battle: createBattle(start.spec, this.#content, { visual: true }),
      progressSentAt: -Infinity,
      resultSent: false,
      drawnTick: null,
      events: [],
      layers: {},
    };
  }

  #elapsed({ clock, start }: Run, now: number): number {
    return clock.elapsed + (this.#paused ? 0 : ((now - clock.at) / 1000) * start.speed);
  }

  #report(run: Run): void {
    const { battleId, kind } = run.start;
    const ended = run.battle.reason !== null;
    if (run.resultSent || (this.#paused && !ended)) return;
    const now = this.#link.now();
    if (ended || now - run.progressSentAt >= PROGRESS_EVERY_MS[isLeaderField(kind) ? 'leader' : 'field']) {
      run.progressSentAt = now;
      this.#link.tell({ t: 'b.progress', battleId, ...battleProgress(run.battle) });
    }
    if (!ended) return;
    run.resultSent = true;
    void this.#link.request({ t: 'b.result', battleId, result: battleResult(run.battle) }).then((reply) => {
      // Only a result that was lost with the socket goes again: a refusal is final.
      if (reply === 'OFFLINE') run.resultSent = false;
    });
  }
}

function countLayers(layers: Readout['layers'], playerId: string, bondId: string, gained: number): void {
  const own = (layers[playerId] ??= {});
  own[bondId] = (own[bondId] ?? 0) + gained;
}
