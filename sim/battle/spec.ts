import type { Tier } from '../content.ts';
import type { LastingRef } from '../effects/lasting.ts';
import type { Dir, FieldKind, Rect, Side, Tile } from '../grid.ts';
import type { TerrainChange } from '../terrain.ts';

export const TICKS_PER_SECOND = 30;
export const MAX_LAYERS = 999;
/** No battle runs longer, whatever its spec says. */
export const SAFETY_STOP_SECONDS = 3600;

/** All that a battle depends on besides the content. Plain JSON. */
export interface BattleSpec {
  v: 1;
  battleId: string;
  fieldId: string;
  kind: FieldKind;
  /** An unsigned 32-bit integer. */
  seed: number;
  modeId: string;
  round: number;
  stageId: string;
  rect: Rect;
  /** Game seconds; null in a leader round. */
  timeLimit: number | null;
  players: PlayerSpec[];
  spawns: SpawnSpec[];
  routes: RouteSpec[];
  flags: { layerGainsEnabled: boolean; dpInit: number; dpPerSec: number; dpMax: number };
  /** Base stats that replace an enemy's own, by enemy id. */
  enemyOverrides: Record<string, Partial<Record<keyof Multipliers, number>>>;
  waveId: string;
  bossId: string | null;
  rules: string;
  /** Enemies on unlit tiles cannot be targeted. Absent by day. */
  night?: true;
  boss?: { poolHp: number; poolMax: number; teamLp: number };
  /** The other pair's leader field, stepped after this one against the same pool and LP. */
  linked?: LinkedSpec;
}

export type LinkedSpec = Pick<BattleSpec, 'fieldId' | 'seed' | 'players' | 'spawns' | 'routes'>;

export const STANDARD_DP = { dpInit: 10, dpPerSec: 1, dpMax: 99 } as const;

export interface PlayerSpec {
  playerId: string;
  seat: number;
  side: Side;
  /** Columns by which a unite shifts this board; `boardToField` derives the same from `side`. */
  colOffset: number;
  bonds: BondState[];
  /** The strategy's id. */
  bandId: string | null;
  units: UnitSpec[];
  summons?: SummonSpec[];
  /** Lasting effects that act in battle, oldest first. */
  playerEffects?: LastingRef[];
  /** Changes to this player's half of the stage, oldest first. */
  terrain?: TerrainChange[];
  /** Pieces in the hand and temp as prep ended. */
  held?: number;
  /** In this round. */
  operatorsGained?: number;
  /** A match gives at most one. A rehearsal may judge several at once. */
  goals?: GoalSpec[];
}

/** A challenge, with the number and the target that were fitted to its round. */
export interface GoalSpec {
  id: string;
  amount: number;
  enemyKey?: string;
  operatorId?: string;
}

export interface BondState {
  bondId: string;
  count: number;
  active: boolean;
  /** Thresholds reached. */
  tier: number;
  layers: number;
}

/** An operator, at its place on its owner's board. */
export interface UnitSpec extends Tile {
  uid: number;
  id: string;
  golden: boolean;
  dir: Dir;
  skillIndex: number;
  items: { id: string; golden: boolean }[];
  /** An elite's module; none if absent. */
  moduleId?: string;
  /** From 1 to 6; 6 if absent. */
  potential?: number;
  /** From 0 to 3; 0 if absent. */
  cultivation?: number;
  /** It fights as its stand-in. */
  standIn?: boolean;
  /** That of its custom slot; its record's if absent. */
  tier?: Tier;
  /** The state that it brings into a unite. */
  carry?: { hpPct: number; sp: number; alive: boolean };
}

/** A summon that was placed during prep, on its owner's board. */
export interface SummonSpec extends Tile {
  uid: number;
  id: string;
  ownerUid: number;
  dir: Dir;
  carry?: { sp: number };
}

export interface Multipliers {
  hp: number;
  atk: number;
  def: number;
  res: number;
  speed: number;
}

export const UNSCALED: Multipliers = { hp: 1, atk: 1, def: 1, res: 1, speed: 1 };

export const SPAWN_TAGS = ['boss', 'part', 'bounty'] as const;
export type SpawnTag = (typeof SPAWN_TAGS)[number];

export interface SpawnSpec {
  /** Game seconds. Copy i spawns at `time + i * interval`. */
  time: number;
  enemyKey: string;
  routeIndex: number;
  count: number;
  interval: number;
  mods: Multipliers;
  tag?: SpawnTag;
  /** Funds paid for the kill, and to whom if no operator makes it. */
  bounty?: { coins: number; ownerId: string };
  /** In a unite, the player who let it through. */
  sourcePlayerId?: string;
}

/** In field coordinates. Walkers find their way between points; flyers go straight. */
export interface RouteSpec {
  start: Tile;
  steps: RouteStep[];
  /** Null for a route that repeats its steps for ever. */
  end: Tile | null;
}

export type RouteStep =
  ({ do: 'move' } & Tile) | { do: 'wait'; seconds: number } | { do: 'disappear' } | ({ do: 'appear' } & Tile);

/** The fields of a battle, in the order in which they step. */
export function fieldsOf(spec: BattleSpec): LinkedSpec[] {
  return spec.linked ? [spec, spec.linked] : [spec];
}

/** Overtime takes 1 team LP for every 2 game seconds past 300. */
export const OVERTIME = { after: 300, secondsPerLp: 2 } as const;

export const overtimeCost = (gameSeconds: number): number =>
  Math.floor(Math.max(0, gameSeconds - OVERTIME.after) / OVERTIME.secondsPerLp);
