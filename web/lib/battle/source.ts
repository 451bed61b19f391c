// The battle on screen, whether this page runs it or the room streams it.
import type { ServerMessageOf } from '#protocol/index.ts';
import {
  UNIT_FLAGS,
  type BattleProgress,
  type BattleSpec,
  type FieldMeta,
  type LayersGained,
  type MeterRow,
  type Snapshot,
  type UnitInfo,
  type UnitStatsEntry,
  type VisualEvent,
} from '#sim/battle/index.ts';
import type { Phase } from '#sim/match/index.ts';

export type BattleMessage =
  | ServerMessageOf<
      'm.public' | 'b.start' | 'b.timeline' | 'b.pool' | 'b.end' | 'b.snap' | 'b.ev' | 'b.stats'
    >
  | Extract<ServerMessageOf<'m.field'>, { prep: false }>;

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
  /** The field on screen. */
  fieldId: string;
  speed: number;
  dp: Record<string, number>;
  leader: { hp: number; max: number; teamLp: number } | null;
  stagger?: Snapshot['stagger'];
  moves?: Snapshot['moves'];
  layers: LayersGained;
}

export interface Inspected {
  unit: UnitInfo;
  stats: UnitStatsEntry;
}

export interface BattleSource {
  receive(message: BattleMessage): void;
  /** Steps towards the clock. Call it every frame, and a few times a second when there are no frames. */
  advance(): void;
  /** What has happened since the last frame; null when there is no battle or it is still catching up. */
  takeFrame(): Frame | null;
  readout(): Readout | null;
  meter(): MeterRow[];
  inspect(unitId: number): Inspected | null;
}

/** An enemy in the dark has no card. */
export const isUnseen = ({ units }: Snapshot, unitId: number): boolean =>
  units.some(([id, , , , , , , flags]) => id === unitId && (flags & UNIT_FLAGS.dark) !== 0);

export const PHASES_WITH_A_FIELD: readonly Phase[] = [
  'COMBAT',
  'UNITE',
  'SETTLE',
  'FINAL_ASSAULT',
  'HIDDEN_CORE',
];
/** Events that have waited this many real seconds for a frame are not worth showing. */
export const STALE_SECONDS = 1;
