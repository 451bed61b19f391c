// What a release freezes of its rules. Frozen modules answer to these types for good, so they may only gain
// optional parts.
import type { Figures } from '../battle/output/analysis/recorder.ts';
import type { FieldMeta, Snapshot, UnitStatsEntry, VisualEvent } from '../battle/output/frames.ts';
import type { BattleProgress, BattleResult } from '../battle/output/result-types.ts';
import type { BattleSpec } from '../battle/spec.ts';
import type { LogEntry, MatchOptions } from '../match/state.ts';
import type { ResultView } from '../match/views/view-types.ts';
import type { StageDef } from '../stage.ts';
import type { ReplayRound, Standing } from './replay.ts';

export interface RulesModule {
  /** Both throw if the spec names what these rules lack. */
  runBattle(spec: BattleSpec, fieldId: string): BattleRun;
  analyseBattle(spec: BattleSpec, fieldId: string): BattleAnalysis;
  /** Or the path of an option with which no room would start a match. */
  startMatch(options: MatchOptions): MatchRun | { illegalOption: string };
  /** Takes over a match from other rules. Null if its state is too new. */
  resumeMatch(saved: SavedMatch): MatchRun | null;
}

/** By their hash. */
export type RulesFor = (rules: string) => RulesModule;

/** One field of a battle, as the frames that a stream would carry. */
export interface BattleRun {
  /** Without the players' changes to its terrain. */
  readonly stage: StageDef;
  readonly tick: number;
  /** It ends by then at the latest. */
  readonly lastTick: number;
  readonly ended: boolean;
  step(): void;
  /** What has happened since the last call. */
  takeEvents(): VisualEvent[];
  meta(): FieldMeta;
  snapshot(): Snapshot;
  unitStats(): UnitStatsEntry[];
  progress(): BattleProgress;
  leader(): { hp: number; max: number; teamLp: number } | null;
  hasPassiveSkill(unitId: number): boolean;
  /** Once it has ended. */
  result(): BattleResult;
}

export interface BattleAnalysis {
  readonly seconds: number;
  /** Runs one tick. False if the battle is over, or has reached `until` game seconds. */
  step(until?: number): boolean;
  figures(): Figures;
}

/** A match that is played again from its log. */
export interface MatchRun {
  /** The last is still open, unless the match has ended. */
  readonly rounds: ReplayRound[];
  readonly ruleset?: object;
  /** False, and nothing changes, if the match cannot have logged this now. */
  play(entry: LogEntry): boolean;
  standings(): Standing[];
  /** Null until the match has ended. */
  result(durationMs: number): ResultView | null;
  save(): SavedMatch;
}

export interface SavedMatch {
  /** Of the state, which is a match as JSON. */
  format: number;
  state: string;
  rounds: ReplayRound[];
}
