// One battle, run for its pictures alone. Its result comes from a job, like that of any battle with no authority.
import { countLayers, type LayersGained, type VisualEvent } from '#sim/battle/output/frames.ts';
import {
  advanceBattle,
  battleProgress,
  createBattle,
  drainEvents,
  fieldMeta,
  leaderState,
  meterRows,
  snapshot,
  unitStats,
  type Battle,
} from '#sim/battle/index.ts';
import { AttackPauses } from '#sim/battle/output/attack-pauses.ts';
import type { BattleSpec } from '#sim/battle/spec.ts';
import type { Content } from '#sim/content.ts';
import type { ServerMessage } from '#protocol/index.ts';

const STATS_EVERY_MS = 1000;

export class Stream {
  readonly #battle: Battle;
  readonly #attackPauses: ReadonlyMap<string, AttackPauses>;
  readonly #layers: LayersGained = {};
  /** Of the last call to `runTo`, by field. */
  readonly #events = new Map<string, VisualEvent[]>();
  #statsSentAt = -Infinity;
  #statsAreDue = false;

  constructor(spec: BattleSpec, content: Content) {
    this.#battle = createBattle(spec, content, { visual: true });
    this.#attackPauses = new Map(this.#battle.fields.map((field) => [field.id, new AttackPauses(field)]));
  }

  get hasEnded(): boolean {
    return this.#battle.reason !== null;
  }

  isBehind(tick: number): boolean {
    return !this.hasEnded && this.#battle.tick < tick;
  }

  /** Returns the ticks that it used. */
  runTo(tick: number, maxTicks: number, now: number): number {
    const battle = this.#battle;
    let ticks = 0;
    for (; ticks < maxTicks && this.isBehind(tick); ticks++) {
      advanceBattle(battle, 1);
      for (const attackPauses of this.#attackPauses.values()) attackPauses.observe();
    }
    for (const { id } of battle.fields) {
      const events = drainEvents(battle, id);
      countLayers(this.#layers, events);
      this.#events.set(id, battle.tick === 0 ? [...(this.#events.get(id) ?? []), ...events] : events);
    }
    this.#statsAreDue = this.hasEnded || now - this.#statsSentAt >= STATS_EVERY_MS;
    if (this.#statsAreDue) this.#statsSentAt = now;
    return ticks;
  }

  /** For a viewer who has just come. One who is there from the first tick also sees the passive skills open. */
  opening(fieldId: string, speed: number): ServerMessage[] {
    const battle = this.#battle;
    const { spec } = battle;
    const layers = battle.tick === 0 ? {} : structuredClone(this.#layers);
    return [
      {
        t: 'm.field',
        prep: false,
        battleId: spec.battleId,
        ...fieldMeta(battle, fieldId),
        spec,
        speed,
        layers,
      },
      ...(battle.tick === 0 ? this.#happenings(fieldId) : []),
      this.#snap(fieldId),
      this.#stats(fieldId),
    ];
  }

  frame(fieldId: string): ServerMessage[] {
    const stats = this.#statsAreDue ? [this.#stats(fieldId)] : [];
    return [...this.#happenings(fieldId), this.#snap(fieldId), ...stats];
  }

  #happenings(fieldId: string): ServerMessage[] {
    const ev = this.#events.get(fieldId) ?? [];
    return ev.length > 0 ? [{ t: 'b.ev', fieldId, gt: battleProgress(this.#battle).gt, ev }] : [];
  }

  #snap(fieldId: string): ServerMessage {
    const battle = this.#battle;
    const pool = leaderState(battle);
    return {
      t: 'b.snap',
      ...snapshot(battle, fieldId),
      ...this.#attackPauses.get(fieldId)?.lists(),
      progress: battleProgress(battle),
      ...(pool && { pool }),
    };
  }

  #stats(fieldId: string): ServerMessage {
    return { t: 'b.stats', fieldId, units: unitStats(this.#battle, fieldId), meter: meterRows(this.#battle) };
  }
}
