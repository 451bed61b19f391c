// A battle as a recording. A battle cannot run backwards, so going back runs it again from its spec.
import { untrack } from 'svelte';
import { TICKS_PER_SECOND, type BattleResult, type BattleSpec, type VisualEvent } from '#sim/battle/index.ts';
import type { BattleRun, RulesModule } from '#sim/replay/index.ts';
import type { Text } from '#sim/text.ts';
import type { PastAttack } from '#web/board/types.ts';
import type { Frame, Inspected, Readout } from '#web/lib/battle/source.ts';
import { failureOf } from './failure.ts';
import { MarkFinder, type Mark } from './marks.ts';
import { Run } from './run.ts';

/** Game seconds to a real second. */
export const SPEEDS = [0.5, 1, 2, 4, 8, 16] as const;
export type Speed = (typeof SPEEDS)[number];

/** The longest that one call keeps the page waiting, for each of its two runs. */
const SLICE_MS = 12;
/** After a longer gap between frames, as in a hidden tab, it goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.5;
/** A longer leap starts the picture afresh, and what happened on the way is not shown. */
const LONGEST_SHOWN_LEAP = TICKS_PER_SECOND;

/** It has no timer and needs no disposal: all its work is done in calls, and `advance` is due every frame. */
export class Playback {
  readonly spec: BattleSpec;
  readonly fieldId: string;
  /** A match's own lowest speed. */
  speed: Speed = $state(2);
  readonly #rules: RulesModule;
  #playing = $state(false);
  #shown = $state.raw<{ run: Run; tick: number } | null>(null);
  #target = $state(0);
  /** The part of a tick that the clock is past the target. */
  #remainder = 0;
  /** On its way to the target, while the picture stays as it was. */
  #seeker: Run | null = null;
  #leaping = false;
  /** Null while the picture must start afresh. */
  #events: VisualEvent[] | null = null;
  /** Runs ahead to the end, for the marks and the result. */
  #scout: { run: Run; finder: MarkFinder } | null = null;
  #scouted = $state(0);
  #marks = $state.raw<readonly Mark[]>([]);
  #result = $state.raw<BattleResult | null>(null);
  #failure = $state.raw<Text | null>(null);

  constructor(rules: RulesModule, spec: BattleSpec, fieldId: string) {
    this.#rules = rules;
    this.spec = spec;
    this.fieldId = fieldId;
    this.#guarded(() => {
      const run = this.#newRun();
      this.#scout = { run, finder: new MarkFinder(run.battle) };
      this.#shown = { run: this.#newRun(), tick: 0 };
    });
  }

  get playing(): boolean {
    return this.#playing;
  }

  /** Of the battle that is shown. */
  get tick(): number {
    return this.#shown?.tick ?? 0;
  }

  /** Where it is heading. `tick` gets there at once, or after a few frames if the way is long. */
  get target(): number {
    return this.#target;
  }

  /** It grows until the playback has `settled`. */
  get totalTicks(): number {
    return this.#scouted;
  }

  /** Its own full run has ended, in a `result` or a `failure`. */
  get settled(): boolean {
    return this.#result !== null || this.#failure !== null;
  }

  get ended(): boolean {
    return this.settled && this.tick >= this.totalTicks;
  }

  get marks(): readonly Mark[] {
    return this.#marks;
  }

  get result(): BattleResult | null {
    return this.#result;
  }

  /** A battle that fails midway can still be played up to there. */
  get failure(): Text | null {
    return this.#failure;
  }

  /** Null if it cannot be set up. It changes in place, so derive figures from it and do not keep it. */
  get battle(): BattleRun | null {
    return this.#shown?.run.battle ?? null;
  }

  /** For a picture that starts afresh. */
  get recentAttacks(): readonly PastAttack[] {
    return this.#shown?.run.recentAttacks ?? [];
  }

  /** At the end, it starts again. Like the other commands, it ties no effect to what it reads. */
  play(): void {
    untrack(() => {
      if (this.ended) this.seek(0);
      this.#playing = this.battle !== null;
    });
  }

  pause(): void {
    this.#playing = false;
  }

  step(ticks: number): void {
    this.pause();
    this.seek(untrack(() => this.#target) + ticks);
  }

  seek(tick: number): void {
    untrack(() => {
      if (tick > this.totalTicks) this.#runAhead();
      const last = this.settled ? this.totalTicks : (this.battle?.lastTick ?? 0);
      this.#target = Math.max(0, Math.min(last, Math.round(tick)));
      this.#remainder = 0;
      this.#leaping = this.#target - this.tick > LONGEST_SHOWN_LEAP;
      this.#approach();
    });
  }

  /** Does one frame's work: runs ahead, and moves on by `realSeconds` if it is playing. */
  advance(realSeconds: number): void {
    this.#runAhead();
    if (this.#playing && this.#target === this.tick) {
      const ticks = Math.min(realSeconds, LONGEST_FRAME_SECONDS) * this.speed * TICKS_PER_SECOND;
      const due = this.#target + this.#remainder + ticks;
      this.#target = Math.floor(due);
      this.#remainder = due - this.#target;
    }
    if (this.settled) this.#target = Math.min(this.#target, this.totalTicks);
    this.#approach();
    if (this.ended && this.#target === this.tick) this.#playing = false;
  }

  /** What has happened since the last frame. `afresh` is for a board that has not shown this playback yet. */
  takeFrame(afresh = false): Frame | null {
    const { battle, speed } = this;
    if (!battle) return null;
    const events = afresh ? null : this.#events;
    this.#events = [];
    const meta = events ? null : battle.meta();
    return { meta, snapshot: battle.snapshot(), events: events ?? [], speed };
  }

  readout(): Readout | null {
    if (!this.#shown) return null;
    const { spec, fieldId, speed } = this;
    const { battle, layers } = this.#shown.run;
    const { dp, killed, resolved, total, moves } = battle.snapshot();
    return {
      ...battle.progress(),
      ...(spec.linked && { killed, resolved, total }),
      ...{ spec, fieldId, speed, dp, moves, leader: battle.leader(), layers: structuredClone(layers) },
    };
  }

  inspect(unitId: number): Inspected | null {
    const { battle } = this;
    if (!battle) return null;
    const unit = battle.meta().units.find(({ id }) => id === unitId);
    const stats = battle.unitStats().find(({ id }) => id === unitId);
    return unit && stats ? { unit, stats } : null;
  }

  #newRun(): Run {
    return new Run(this.#rules.runBattle(this.spec, this.fieldId));
  }

  #runAhead(): void {
    if (!this.#scout) return;
    const { run, finder } = this.#scout;
    let lastGoodTick = run.battle.tick;
    this.#guarded(() => {
      const ended = run.runTo(Infinity, performance.now() + SLICE_MS, (events) => {
        finder.read(events);
        lastGoodTick = run.battle.tick;
      });
      if (ended) this.#result = run.battle.result();
    });
    this.#scouted = lastGoodTick;
    if (finder.marks.length > this.#marks.length) this.#marks = [...finder.marks];
    if (this.settled) this.#scout = null;
  }

  /** It never passes the scout, so it runs only ticks that are known not to throw. */
  #approach(): void {
    if (!this.#shown) return;
    if (this.#target >= this.tick) this.#seeker = null;
    else if (!this.#seeker || this.#seeker.battle.tick > this.#target) this.#seeker = this.#newRun();
    const run = this.#seeker ?? this.#shown.run;
    const arrived = run.runTo(
      Math.min(this.#target, this.#scouted),
      performance.now() + SLICE_MS,
      (events) => {
        if (!this.#seeker) for (const event of events) this.#events?.push(event);
      },
    );
    if (this.#leaping) this.#events = null;
    if (arrived) this.#leaping = false;
    if (this.#seeker) {
      if (!arrived) return;
      this.#seeker = this.#events = null;
    }
    if (run !== this.#shown.run || run.battle.tick !== this.tick)
      this.#shown = { run, tick: run.battle.tick };
  }

  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#failure = failureOf(error);
      this.#scout = null;
    }
  }
}
