import type { FieldMeta, Snapshot, UnitStatsEntry, VisualEvent } from '../battle/output/frames.ts';
import {
  advanceBattle,
  battleProgress,
  battleResult,
  createBattle,
  drainEvents,
  fieldMeta,
  leaderState,
  snapshot,
  unitStats,
  type Battle,
} from '../battle/index.ts';
import type { BattleProgress, BattleResult } from '../battle/output/result-types.ts';
import type { BattleSpec } from '../battle/spec.ts';
import type { Content } from '../content.ts';
import { stageOf } from '../custom-stage.ts';
import type { StageDef } from '../stage.ts';
import type { BattleRun } from './rules-module.ts';

/** A battle under this build's rules. The lab also looks inside its `battle`. */
export class EngineRun implements BattleRun {
  readonly battle: Battle;
  readonly stage: StageDef;
  readonly #fieldId: string;

  constructor(spec: BattleSpec, fieldId: string, content: Content) {
    this.battle = createBattle(spec, content, { visual: true });
    this.stage = stageOf(content, spec.stageId);
    this.#fieldId = fieldId;
  }

  get tick(): number {
    return this.battle.tick;
  }

  get lastTick(): number {
    return this.battle.lastTick;
  }

  get ended(): boolean {
    return this.battle.reason !== null;
  }

  step(): void {
    advanceBattle(this.battle, 1);
  }

  takeEvents(): VisualEvent[] {
    const own = drainEvents(this.battle, this.#fieldId);
    // The other field's events would pile up unread.
    for (const { id } of this.battle.fields) drainEvents(this.battle, id);
    return own;
  }

  meta(): FieldMeta {
    return fieldMeta(this.battle, this.#fieldId);
  }

  snapshot(): Snapshot {
    return snapshot(this.battle, this.#fieldId);
  }

  unitStats(): UnitStatsEntry[] {
    return unitStats(this.battle, this.#fieldId);
  }

  progress(): BattleProgress {
    return battleProgress(this.battle);
  }

  leader(): ReturnType<BattleRun['leader']> {
    return leaderState(this.battle);
  }

  hasPassiveSkill(unitId: number): boolean {
    const field = this.battle.fields.find(({ id }) => id === this.#fieldId);
    return field?.allies.find(({ id }) => id === unitId)?.skill?.def.kind === 'passive';
  }

  result(): BattleResult {
    return battleResult(this.battle);
  }
}
