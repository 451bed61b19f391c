export { advanceBattle, createBattle, forceEnd, leaderState, type Battle } from './battle.ts';
export { isUnderBox } from './combat/hit-box.ts';
export { Field } from './field.ts';
export { goalStatuses } from './goals.ts';
export type { Point } from './movement/cells.ts';
export { walkRoute } from './movement/pathing.ts';
export { rowKey, type Figures, type Leak, type Sample } from './output/analysis/recorder.ts';
export { buffsOf, type BuffView } from './output/buff-list.ts';
export type { Origin } from './output/buff-origins.ts';
export {
  ANIM,
  countLayers,
  DOWN_STATE,
  ELEMENTS,
  PROJECTILE_SPEEDS,
  UNIT_FLAGS,
  type DamageType,
  type Delivery,
  type Element,
  type ExitReason,
  type FieldMeta,
  type FxExtra,
  type FxKind,
  type LayersGained,
  type MarkFrame,
  type ShownStats,
  type Snapshot,
  type UnitFrame,
  type UnitInfo,
  type UnitStatsEntry,
  type VisualEvent,
} from './output/frames.ts';
export { DAMAGE_SOURCES, meterRows, TOTALS, type MeterRow } from './output/meter.ts';
export type { BattleProgress, BattleResult, GoalStatus, PlayerResult } from './output/result-types.ts';
export { battleProgress, battleResult, offspringOf, resultDigest, runBattle, sum } from './output/result.ts';
export { drainEvents, fieldMeta, snapshot, unitStats } from './output/snapshot.ts';
export {
  fieldsOf,
  MAX_LAYERS,
  OVERTIME,
  SAFETY_STOP_SECONDS,
  TICKS_PER_SECOND,
  type BattleSpec,
  type BondState,
  type GoalSpec,
  type LinkedSpec,
  type Multipliers,
  type PlayerSpec,
  type RouteSpec,
  type UnitSpec,
} from './spec.ts';
export type { Modifiers } from './units/modifiers.ts';
export type { SkillDef } from './units/skill-def.ts';
export * as FLAGS from './units/flags.ts';
export { clamp } from './units/stats.ts';
export { STATUSES, type StatusName } from './units/status-table.ts';
export type { Unit } from './units/unit.ts';
