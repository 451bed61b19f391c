import type { Multipliers, SpawnTag } from '../spec.ts';

export const END_REASONS = ['cleared', 'timeout', 'forced'] as const;
export type EndReason = (typeof END_REASONS)[number];

/** The most that a result lists, so that it always fits a message. The engine keeps to these. */
export const RESULT_LIMITS = {
  players: 4,
  unspawned: 400,
  leaks: 400,
  unitsEnd: 64,
  unitStats: 160,
  layerGains: 40,
  goals: 8,
} as const;

/** One result covers every field of a battle. */
export interface BattleResult {
  /** Game seconds. */
  time: number;
  reason: EndReason;
  /** Counted kills, offspring included, so it may exceed `total`. */
  killed: number;
  /** Scheduled enemies that count, and how many of them died or leaked. */
  total: number;
  resolved: number;
  unspawned: Unspawned[];
  /** In a leader round, the pool and the team's LP at the end; otherwise null. */
  bossHpLeft: number | null;
  teamLpLeft: number | null;
  perPlayer: Record<string, PlayerResult>;
}

export interface Unspawned {
  enemyKey: string;
  sourcePlayerId?: string;
}

export interface PlayerResult {
  /** Counted enemies that its units killed, and those that fell to nobody on its half. */
  killed: number;
  total: number;
  resolved: number;
  perfect: boolean;
  leaked: Leak[];
  /** By bond id; only bonds that gained. */
  layerGains: Record<string, number>;
  coins: number;
  /** Whole numbers. */
  damageDealt: number;
  bossDamage: number;
  healingDone: number;
  deaths: number;
  unitsEnd: UnitEnd[];
  unitStats: UnitTotals[];
  /** In the order of the spec's, and absent if it has none. */
  goals?: GoalStatus[];
}

export const GOAL_STATES = ['running', 'completed', 'failed'] as const;

export interface GoalStatus {
  /** The challenge's. */
  id: string;
  state: (typeof GOAL_STATES)[number];
  /** What is held against the goal's `amount`. */
  figure: number;
}

export interface Leak {
  enemyKey: string;
  mods: Multipliers;
  /** The leaks that it counts as, and so its LP cost. */
  lpr: number;
  counted: boolean;
  tag?: SpawnTag;
  sourcePlayerId?: string;
}

export interface UnitEnd {
  uid: number;
  hpPct: number;
  sp: number;
  alive: boolean;
}

/** What an operator did, its summons' deeds included. Whole numbers. */
export interface UnitTotals {
  uid: number;
  dealt: number;
  taken: number;
  healed: number;
  kills: number;
}

/** A running battle in figures, all cumulative. */
export interface BattleProgress {
  gt: number;
  killed: number;
  total: number;
  resolved: number;
  /** Counted leaks, each by its `lpr`; in a leader round, the LP that leaks and leaders have cost. */
  leaks: number;
  /** Damage to the leader pool, in all and by player. */
  bossDmg: number;
  by: Record<string, number>;
  /** In a leader round, the LP that each player's leaks have cost. */
  leaksBy?: Record<string, number>;
  /** In a unite, each leaker's leaks that are still to come, alive or through, each by its `lpr`. */
  left?: Record<string, number>;
  /** By player, for those who have any. */
  goals?: Record<string, GoalStatus[]>;
  done: boolean;
}
